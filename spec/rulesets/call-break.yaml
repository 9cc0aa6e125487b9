# What the source does not state is inherited from classic.
name: call-break
description: The South Asian game of five hands, with its scores written in tenths.
source: https://callbreak.xyz/callbreak-rules.html
extends: classic
table: {sides: 4, direction: anticlockwise}
# The first bidder leads, so an engine may not choose the two seats apart.
bidding: {first: after_dealer, zero: illegal, min: 1, max: 8}
play: {first_lead: after_dealer, spade_lead: any_time, must_beat: true, must_trump: true}
contract: {points: 10, overtrick_points: 1}
bags: {limit: null}
end: {hands: 5, target: null, floor: null}

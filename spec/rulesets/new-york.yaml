# What the source does not state is inherited from pagat.
name: new-york
description: Jokers and two twos on top, one bid a side, ten for 200, and no bags.
source: https://www.pagat.com/auctionwhist/spades.html, New York City rules
extends: pagat
deck: {top_trumps: [BJ, LJ, 2D, 2S], removed: [2C, 2H]}
bidding: {form: side, zero: illegal, min: 4, max: 10, first_hand: unbid}
play: {spades_free_from: 4}
contract: {overtrick_points: 0, overtrick_limit: 2, overtrick_limit_spares: [big_bid, blind_bid]}
big_bid: {from: 10, made: 200, set: 200}
boston: {min_bid: 10, wins: true}
blind_bid: {min: 6, behind_by: 100, made_times: 2, set_times: 1}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}
bags: {limit: null}
end: {sets_in_a_row: 2}

# What the source does not state is inherited from classic.
name: bicycle
description: Four players without partners or nil, where a set scores nothing.
source: https://bicyclecards.com/how-to-play/spades
extends: classic
table: {sides: 4}
bidding: {first: after_dealer, zero: illegal, min: 1}
play: {first_lead: after_dealer, broken_by: any_spade}
contract: {set: zero}
end: {floor: null}
open:
  bags.limit: [null, 10]

# What the source does not state is inherited from classic.
name: bicycle
description: Four players without partners or nil, where a set scores nothing.
source: https://bicyclecards.com/how-to-play/spades
extends: classic
table: {sides: 4}
bidding: {zero: illegal, min: 1}
play: {broken_by: any_spade}
contract: {set: zero}
end: {floor: null}
open:
  bags.limit: [null, 10]

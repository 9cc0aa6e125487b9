# What the source does not state is inherited from classic.
name: trickster
description: Trickster Cards' defaults, where a set scores nothing.
source: https://www.trickstercards.com/help/spades/
extends: classic
play: {broken_by: any_spade}
contract: {set: zero}
blind_nil: {points: 200}
end: {floor: null}

# What the source does not state is inherited from pagat.
name: six-player
description: Three pairs with two packs.
source: https://www.pagat.com/auctionwhist/spades.html
extends: pagat
table: {players: 6, sides: 3}
deck: {packs: 2, removed: [2C]}
play: {duplicate_winner: later}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}

# What the source does not state is inherited from pagat.
name: two-player
description: Two players, who draw their hands from the deck.
source: https://www.pagat.com/auctionwhist/spades.html
extends: pagat
table: {players: 2, sides: 2}
deal: {method: draw}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}

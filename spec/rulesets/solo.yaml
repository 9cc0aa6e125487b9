# What the source does not state is inherited from pagat.
name: solo
description: Four players without partners, who must beat and must trump.
source: https://www.pagat.com/auctionwhist/spades.html
extends: pagat
table: {sides: 4}
play: {must_beat: true, must_trump: true}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}

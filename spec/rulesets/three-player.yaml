# What the source does not state is inherited from pagat.
name: three-player
description: Three players with 17 cards each, where overtricks cost points.
source: https://www.pagat.com/auctionwhist/spades.html
extends: pagat
table: {players: 3, sides: 3}
bidding: {zero: plain}
play: {first_lead: lowest_club}
contract: {overtrick_points: -10}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}
bags: {limit: null}

# What the source does not state is inherited from classic.
name: pagat
description: Pagat's main rules, with blind nil and no floor.
source: https://www.pagat.com/auctionwhist/spades.html
extends: classic
bidding: {first: after_dealer}
play: {first_lead: after_dealer}
nil: {exchange_optional: true}
blind_nil: {points: 200, behind_by: 100, exchange: 2}
end: {floor: null}

# What the source does not state is inherited from pagat.
name: jokers
description: Two jokers and the two of spades on top, one bid a side, and no nil.
source: https://www.pagat.com/auctionwhist/spades.html, Dennis J Barmore's rules
extends: pagat
deck: {top_trumps: [BJ, LJ, 2S], removed: [2C, 2H]}
bidding: {form: side, zero: illegal}
play: {first_lead: dealer, spade_lead: any_time}
blind_bid: {min: 7}
nil: {exchange_optional: false}
blind_nil: {points: null, behind_by: 0, exchange: 0}

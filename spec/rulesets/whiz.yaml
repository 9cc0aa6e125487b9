# What the source does not state is inherited from msn.
name: whiz
description: Each seat bids the number of spades that it holds, or nil.
source: MSN Games' page on Whiz; Wikipedia for having no blind nil
extends: msn
bidding: {mode: whiz}
blind_nil: {points: null}

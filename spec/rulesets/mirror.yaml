# What the source does not state is inherited from msn.
name: mirror
description: Each seat bids the number of spades that it holds.
source: MSN Games' page on Mirror
extends: msn
bidding: {mode: mirror}
blind_nil: {points: null}

# What the source does not state is inherited from msn.
name: suicide
description: One partner of each side must bid nil.
source: MSN Games' page on Suicide; Spades Royale for having no blind nil
extends: msn
bidding: {mode: suicide}
blind_nil: {points: null}

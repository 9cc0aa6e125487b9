# What the source does not state is inherited from classic.
name: msn
description: MSN Games' rules, with blind nil.
source: http://zone.msn.com/en/spades/article/shvllearntoplay3.htm
extends: classic
nil: {bag_points: false}
blind_nil: {points: 200}
open:
  bags.after_penalty: [reset, carry]

# What the source does not state is inherited from classic.
name: relaxed
description: Played to 250, with no penalty for bags.
source: Deal Circle, "How to play Spades"
extends: classic
bags: {limit: null}
end: {target: 250}
open:
  end.floor: [null, -200]

name:
  en: Block party
  ar: حفلة الحي
description:
  en: Jokers and two twos on top, blind bids, and a clock.
  ar: جوكران وورقتا اثنين في القمة، ومزايدات عمياء، ووقت محدد.
source: https://clarksvillejuneteenth.com/spades-tournament
words: [books]

deck:
  top_trumps: [BJ, LJ, 2D, 2S]
  removed: [2C, 2H]     # Assumed: the other twos make room for the jokers.
deal:
  redeal: []
bidding:
  zero: plain           # Assumed: the source has no nil.
contract:
  overtrick_points: 0
bags:
  limit: null           # Assumed: overtricks cost nothing either.
blind_bid:
  behind_by: 100
  min: 6                # Assumed, as is the doubling of what it wins or loses.
end:
  # The source ends a game at a target or a time limit. Both figures are assumed.
  target: 500
  minutes: 30
  floor: null           # Assumed: the source has no losing score.
penalties:
  # Whichever side loses a challenge pays. Assumed: the books do not go to the other side.
  renege: {tricks: 3}
  false_call: {tricks: 3}

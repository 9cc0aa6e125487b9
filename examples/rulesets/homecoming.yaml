name:
  en: Homecoming
  ar: لقاء الخريجين
description:
  en: Jokers on top, redeals, and a first hand that can lose the game.
  ar: جوكران في القمة، وإعادة للتوزيع، وجولة أولى قد تُخسر بها اللعبة.
source: https://homecoming.sl.ua.edu
words: [books, board]

deck:
  top_trumps: [BJ, LJ]
  removed: [2D, 2H]
deal:
  redeal: [no_spades, no_honours]   # Assumed: a joker is a spade here, and the same dealer deals again.
bidding:
  team_min: 4
  team_max: 13
  total_min: 11         # A total of ten or less is thrown in.
  zero: plain           # Assumed: the source has no nil.
play:
  first_lead: lowest_club   # Every card is dealt, so this is always the two of clubs.
big_bid:
  from: 10
  made: 200
  set: 100
bags:
  limit: null           # Assumed: the source has no bags. An overtrick scores its usual point.
end:
  first_hand_min: 4
  target: 500           # Assumed: the usual target.
  floor: null           # Assumed: the source has no losing score.
penalties:
  renege: {tricks: 3}   # Assumed: the books do not go to the other side.

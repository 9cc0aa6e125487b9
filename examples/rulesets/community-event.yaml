name:
  en: Community event
  ar: ملتقى الأهالي
description:
  en: Jokers and two twos on top, to 300 or for half an hour.
  ar: جوكران وورقتا اثنين في القمة، حتى 300 نقطة أو نصف ساعة.
source: The listing of a tournament in Elmira, on https://allevents.in
words: [books, board]

deck:
  top_trumps: [BJ, LJ, 2S, 2D]
  removed: [2C, 2H]     # Assumed: the other twos make room for the jokers.
bidding:
  team_min: 4
  zero: plain           # Assumed: the source has no nil.
contract:
  overtrick_points: 0
bags:
  limit: null           # Assumed: overtricks cost nothing either.
end:
  target: 300
  minutes: 30           # Assumed: the hand under way is finished.
  tie: play_on          # One more hand. Assumed: and another, if that ties too.
  floor: null           # Assumed: the source has no losing score.
penalties:
  renege: {tricks: 3}   # Assumed: the books do not go to the other side.
  table_talk: {result: loses}

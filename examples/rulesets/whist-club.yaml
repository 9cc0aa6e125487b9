name:
  en: Whist club
  ar: نادي الويست
description:
  en: Four hands, unless a side takes all thirteen books.
  ar: أربع جولات، ما لم يأخذ فريق اللمّات الثلاث عشرة كلها.
source: https://columbuswhist.com/rules/spades-tournament-rules
words: [books, board]

bidding:
  form: second_binds    # The first partner's bid only advises the second.
  team_min: 4
  zero: plain           # Assumed: the source has no nil.
play:
  spade_lead: any_time
contract:
  overtrick_points: 0
bags:
  limit: null           # Assumed: overtricks cost nothing either.
big_bid:
  from: 10              # Assumed: a higher bid scores as ten does.
  made: 200
  set: 100
boston:
  min_bid: 1            # Thirteen books win, whatever was bid.
  wins: true
end:
  hands: 4              # Assumed: a tie gets another hand.
  target: null
  floor: null
penalties:
  renege: {result: set_and_made}
  out_of_turn: {result: set_and_made}
  table_talk: {tricks: 3}   # Assumed: the books do not go to the other side.

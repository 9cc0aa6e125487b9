name:
  en: Cash tournament
  ar: بطولة الجوائز
description:
  en: Longer games in the later rounds, where two sets or one renege lose.
  ar: لعبات أطول في المراحل المتقدمة، وتُخسر اللعبة بهزيمتين أو بترك النوع مرة واحدة.
source: https://cookoutspades.com/pages/nola-spades-tournament
words: [books, board]

bidding:
  form: second_binds    # The first partner's bid only advises the second.
  team_min: 4
  zero: plain           # Assumed: the source has no nil.
play:
  spade_lead: any_time
big_bid:
  from: 10              # Assumed: eleven and twelve score as ten does.
  made: 150
  set: 150              # Assumed: a failed thirteen loses this too.
boston:
  points: 200           # Thirteen bid and made.
bags:
  limit: null           # Assumed: the source has no bags. An overtrick scores its usual point.
end:
  target: 300
  sets: 2               # Assumed: in the whole game, whether or not they come in a row.
  floor: null           # Assumed: the source has no losing score.
penalties:
  renege: {result: loses}
  false_call: {result: set}
  table_talk: {tricks: 3}   # Assumed: the books do not go to the other side.

stages:
  Play-offs:
    end: {target: 350}
  Final:
    end: {target: 500}

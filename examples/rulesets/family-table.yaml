name: Family table
description: A short game, where a failed nil costs only its bags.
source: https://github.com/bacontime/games-mirror

nil:
  points: 100
  lost: 0
  failed_tricks: bags
bags:
  limit: 7
  penalty: 100
boston:
  points: 200           # Thirteen bid and made, in place of 130. Assumed: a failed thirteen is an ordinary set.
end:
  target: 300
  floor: null           # Assumed: the source has no losing score.

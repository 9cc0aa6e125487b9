name:
  en: Family table
  ar: طاولة العائلة
description:
  en: A short game, where a failed nil costs only its bags.
  ar: لعبة قصيرة، لا يكلّف النيل الفاشل فيها غير أكياسه.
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

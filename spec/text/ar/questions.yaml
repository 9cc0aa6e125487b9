# What `spadespec web` asks about each option, model-written. An option that is not here is asked by its description.

end.target:
  ask: عند أي رصيد تُكسب اللعبة؟
  empty: بلا هدف.
end.floor: عند أي رصيد منخفض تُخسر اللعبة؟
end.hands:
  ask: بعد كم جولة تنتهي اللعبة؟
  empty: بلا حد.
end.sets: كم هزيمة تُخسر الفريق اللعبة؟
end.sets_in_a_row: كم هزيمة متتالية تُخسر الفريق اللعبة؟
end.first_hand_min: كم لمّة يلزم الفريق في الجولة الأولى وإلا خسر اللعبة؟
end.minutes:
  ask: بعد كم دقيقة ينتهي الوقت؟
  empty: بلا وقت محدد.
end.min_hands: كم جولة لا بد من لعبها ولو انتهى الوقت؟
end.tie:
  ask: ماذا يحدث إن انتهت اللعبة بالتساوي؟
  play_on: تُلعب جولة أخرى
  draw: تعادل
table.players: كم عدد اللاعبين؟
table.sides: كم عدد الفرق؟ إن لم يكن شركاء فكل لاعب فريق.
table.direction:
  ask: في أي اتجاه يدور اللعب؟
  clockwise: مع عقارب الساعة
  anticlockwise: عكس عقارب الساعة
deck.packs: بكم رزمة تلعبون؟
deck.top_trumps:
  ask: هل يعلو الجوكر أو الاثنان على آص البستوني؟ اذكرها من الأعلى.
  none: لا
  BJ LJ: الجوكران
  BJ LJ 2S: الجوكران واثنان البستوني
  BJ LJ 2D 2S: الجوكران واثنان الديناري ثم البستوني
  BJ LJ 2S 2D: الجوكران واثنان البستوني ثم الديناري
deck.removed:
  ask: أي الأوراق تُخرج من الرزمة، كما يُفعل لإدخال الجوكر؟
  none: لا شيء
  2C 2H: اثنان السباتي والكبة
  2C 2D: اثنان السباتي والديناري
  2D 2H: الاثنان الأحمران
deal.method:
  ask: كيف يأخذ اللاعبون أوراقهم؟
  even: بالتوزيع
  draw: يسحبها لاعبان بالتناوب
deal.redeal:
  ask: بأي أوراق يحق طلب إعادة التوزيع؟
  no_spades: بلا بستوني
  one_spade: بستوني واحد على الأكثر
  no_court_cards: بلا ولد ولا بنت ولا شايب
  no_honours: بلا آص ولا شايب ولا بنت ولا ولد
deal.after_redeal:
  ask: من يوزّع بعد إلغاء الجولة؟
  same_dealer: الموزّع نفسه
  next_dealer: الموزّع التالي
deal.kitty:
  ask: من يأخذ الأوراق الباقية من التوزيع؟
  none: لا أحد
  dealer: الموزّع
  lowest_club: صاحب أصغر سباتي
  highest_bidder: صاحب أعلى مزايدة
bidding.first:
  ask: من يزايد أولًا؟
  after_dealer: من يلي الموزّع
  dealer: الموزّع
bidding.form:
  ask: كيف يزايد الشركاء؟
  each: يزايد كل منهم وتُجمع المزايدات
  second_binds: الشريك الثاني يعلن مزايدة الفريق
  side: يتشاورون ويعلنون مزايدة واحدة
bidding.zero:
  ask: هل تلعبون النيل، وهو التعهد بعدم أخذ أي لمّة؟
  nil: نعم
  plain: لا، الصفر مزايدة عادية
  illegal: لا، ولا تجوز مزايدة الصفر
bidding.min: ما أقل مزايدة للاعب غير الصفر؟
bidding.max:
  ask: ما أعلى مزايدة للاعب؟
  empty: بلا حد.
bidding.team_min: ما أقل مزايدة للفريق؟
bidding.team_max:
  ask: ما أعلى مزايدة للفريق؟
  empty: بلا حد.
bidding.total_not_all: هل يُمنع آخر مزايد من جعل مجموع المزايدات مساويًا لعدد اللمّات؟
bidding.total_min: ما أقل مجموع للمزايدات حتى لا تُلغى الجولة؟
bidding.mode:
  ask: هل يزايد اللاعب بما يشاء؟
  free: نعم
  mirror: 'المرآة: بعدد ما معه من البستوني'
  whiz: 'ويز: بذلك العدد أو نيل'
  suicide: النيل إجباري على أحد الشريكين
bidding.first_hand:
  ask: هل تُلعب الجولة الأولى بلا مزايدة؟
  bid: لا، فيها مزايدة كغيرها
  unbid: نعم، وتُحسب كل لمّة
play.first_lead:
  ask: من يبدأ اللمّة الأولى؟
  after_dealer: من يلي الموزّع
  dealer: الموزّع
  highest_bidder: صاحب أعلى مزايدة
  lowest_club: صاحب أصغر سباتي، ويبدأ به
  all_lowest_clubs: يلعب كل لاعب أصغر سباتي معه
play.spade_lead:
  ask: متى يجوز البدء بالبستوني؟
  once_broken: بعد كسر البستوني
  any_time: في أي وقت
play.broken_by:
  ask: ما الذي يكسر البستوني؟
  trumping: لعبه على نوع آخر
  any_spade: أي بستوني يُلعب
play.first_trick_breaks: هل يُكسر البستوني في اللمّة الأولى؟
play.spades_free_from: من أي لمّة يجوز البدء بالبستوني ولو لم يُكسر؟
play.trump_first_trick: هل يجوز القطع بالبستوني في اللمّة الأولى؟
play.must_beat: هل يجب عند اتباع النوع أن تعلو على أقوى ورقة إن استطعت؟
play.must_trump: هل يجب على من ليس معه النوع أن يلعب بستوني يكسب به؟
play.duplicate_winner:
  ask: أي الورقتين المتطابقتين تكسب؟
  later: المتأخرة
  earlier: السابقة
contract.points: كم نقطة لكل لمّة من المزايدة؟
contract.scored:
  ask: هل تُحسب لمّات الشركاء معًا؟
  together: نعم
  alone: لا، على كل منهم مزايدته
contract.set:
  ask: ماذا يخسر من لم يحقق مزايدته؟
  minus_bid: نقاط المزايدة كلها
  zero: لا شيء
  minus_shortfall: نقاط اللمّات الناقصة
contract.overtrick_points: كم نقطة لكل لمّة فوق المزايدة؟
contract.overtrick_limit:
  ask: كم لمّة زائدة يُسمح بها قبل أن يُهزم الفريق؟
  empty: بلا حد.
contract.overtrick_limit_spares:
  ask: أي المزايدات تُعفى من حد اللمّات الزائدة؟
  big_bid: الكبيرة
  blind_bid: العمياء
big_bid.from:
  ask: من أي عدد تُعدّ المزايدة كبيرة، كعشر لمّات بمئتين؟
  empty: لا مزايدة كبيرة.
big_bid.made: كم نقطة تكسب المزايدة الكبيرة؟
big_bid.set:
  ask: كم نقطة تخسر المزايدة الكبيرة إن فشلت؟
  empty: الخسارة المعتادة.
big_bid.bonus: إن كانت للمزايدة الكبيرة مكافأة فوق نقاطها المعتادة فكم هي؟
big_bid.exact: هل يجب تحقيق المزايدة الكبيرة بلا زيادة؟
boston.wins: هل يكسب اللعبة من يأخذ اللمّات كلها (بوسطن)؟
boston.min_bid:
  ask: ما أقل مزايدة يُحتسب معها البوسطن؟ اكتب 1 لأي مزايدة.
  empty: المزايدة باللمّات كلها.
boston.bonus: كم نقطة مكافأة للبوسطن؟
boston.points:
  ask: إن كانت للبوسطن نقاط ثابتة فكم هي؟
  empty: النقاط المعتادة.
boston.scored: هل تُحسب نقاط الجولة التي تُكسب بالبوسطن؟
blind_bid.min:
  ask: ما أقل مزايدة عمياء، أي قبل رؤية الأوراق؟
  empty: لا مزايدة عمياء.
blind_bid.max:
  ask: ما أعلى مزايدة عمياء؟
  empty: بلا حد.
blind_bid.form:
  ask: لمن تكون المزايدة العمياء؟
  side: للفريق كله
  seat: لصاحبها وحده
blind_bid.unseen_by:
  ask: من يجب ألا يكون قد رأى أوراقه قبل المزايدة العمياء؟
  side: الشركاء كلهم
  bidder: المزايد وحده
blind_bid.behind_by: بكم نقطة يجب أن يتأخر الفريق ليزايد مزايدة عمياء؟
blind_bid.made_times: كم ضعفًا تكسب المزايدة العمياء؟
blind_bid.set_times: كم ضعفًا تخسر المزايدة العمياء؟
nil.points: كم نقطة للنيل؟
nil.lost:
  ask: كم نقطة يخسر النيل الفاشل؟
  empty: بقدر ما كان سيكسب.
nil.failure:
  ask: ماذا يترتب أيضًا على فشل النيل؟
  alone: لا شيء
  counts_as_set: يُعدّ هزيمة
  sets_contract: يُهزم الشريك أيضًا
nil.failed_tricks:
  ask: ما حكم لمّات النيل الفاشل؟
  bags: أكياس
  help_partner: تُحسب للشريك
  ignored: لا تُحسب
nil.bag_points: هل لأكياس النيل الفاشل نقاط؟
nil.bags_when_set: هل تُحسب أكياس النيل الفاشل إن هُزم الشريك؟
nil.both:
  ask: هل يجوز أن يزايد الشريكان نيل معًا؟
  separate: نعم، ويُحسب كل منهما وحده
  illegal: لا
  together: نعم، ويُحسبان معًا
nil.both_points: كم نقطة يكسب النيل المزدوج؟
nil.both_lost:
  ask: كم نقطة يخسر النيل المزدوج الفاشل؟
  empty: بقدر ما كان سيكسب.
nil.exchange: كم ورقة يتبادل صاحب النيل مع شريكه؟
nil.exchange_order:
  ask: هل يرى الشريك الأوراق قبل أن يردّ مثلها؟
  in_turn: نعم
  at_once: لا
nil.exchange_optional: هل لصاحب النيل أن يترك التبادل؟
nil.exchange_both: هل يتبادل الشريكان إن زايدا نيل معًا؟
blind_nil.points:
  ask: كم نقطة للنيل الأعمى؟
  empty: لا نيل أعمى.
blind_nil.behind_by: بكم نقطة يجب أن يتأخر الفريق ليزايد نيل أعمى؟
blind_nil.per_side:
  ask: كم شريكًا يجوز له النيل الأعمى في الجولة؟
  empty: بلا حد.
blind_nil.exchange: كم ورقة يتبادل صاحب النيل الأعمى مع شريكه؟
bags.limit:
  ask: كم كيسًا يجلب العقوبة؟
  empty: لا عقوبة.
bags.penalty: كم نقطة عقوبة الأكياس؟
bags.after_penalty:
  ask: ما حكم الأكياس الزائدة على الحد؟
  carry: تبقى
  reset: تُمحى
bags.paid_to_opponents: هل تُضاف عقوبة الأكياس إلى الخصوم بدل أن تُخصم من الفريق؟
penalties.any.tricks: كم لمّة تُخصم؟
penalties.any.to_opponents: هل تُعطى تلك اللمّات للخصم؟
penalties.any.points: كم نقطة تُخصم؟
penalties.any.result:
  ask: هل تحسم الجولة أو اللعبة؟
  none: لا
  set: يُهزم الفريق
  set_and_made: يُهزم ويُحسب للخصم ما زايد به
  loses: يخسر اللعبة
penalties.any.second:
  ask: ما عقوبة تكرارها؟
  same: العقوبة نفسها
  loses: خسارة اللعبة

# Why two answers clash, by the English.
clashes:
  the sides must divide the players: يجب أن ينقسم اللاعبون على الفرق بالتساوي
  the draw is for two players: السحب للاعبَين فقط
  '{} is both removed and a top trump': الورقة {} مُخرجة من الرزمة وهي من أعلى الأوراق
  '{} is not in the deck to be removed': الورقة {} ليست في الرزمة أصلًا
  too few cards are left to play with: الأوراق الباقية لا تكفي للعب
  solo play has no partners: لا شركاء في اللعب الفردي
  a hand has only {} tricks: عدد لمّات الجولة {} فقط
  that mode needs sides of two: هذه الطريقة تحتاج إلى فرق من لاعبَين
  the least is above the greatest: الحد الأدنى أكبر من الحد الأعلى
  where a side makes one bid, no seat can bid nil: لا نيل حين يزايد الفريق مزايدة واحدة
  that mode needs a bid from each seat: هذه الطريقة تحتاج إلى مزايدة من كل لاعب
  that mode needs nil: هذه الطريقة تحتاج إلى النيل
  a side that is over has no shortfall: من زاد على مزايدته فلا لمّات ناقصة عليه
  there is no one other side: الخصوم أكثر من فريق واحد
  the game can never end: لن تنتهي اللعبة أبدًا
  no bids can meet both: لا مزايدات تحقق الشرطين معًا
  every hand would be thrown in, so the game can never end: ستُلغى كل جولة، فلن تنتهي اللعبة

# Everything in a rulebook but the clauses, model-written. docs/contributing.md describes the format.

title:
  book: دليل لعبة البستوني
  summary: البستوني باختصار
  sheet: ورقة نقاط البستوني
source: "مصدر هذه القواعد: {source}"

heading:
  differences: ما يختلف عن {base}
  aim: الهدف
  deal: الورق والتوزيع
  bidding: المزايدة
  play: لعب الجولة
  legal: ما يجوز لعبه
  trick: من يأخذ اللمّة
  scoring: حساب النقاط
  contracts: العقود
  nil: النيل
  bags: الأكياس
  scores: جدول النقاط
  penalties: العقوبات
  winning: الفوز
  stages: مراحل البطولة
  conduct: اللعب النزيه
  notes: ملاحظات هذه الطاولة
  glossary: المصطلحات
  sheet: ورقة النقاط

differences: إن كنت تعرف تلك القواعد فهذا ما تغيّر منها، وإن كنت جديدًا على اللعبة فابدأ من القسم التالي. تدل العلامة ◆ على كل موضع مختلف.
rule: القاعدة {number}
card_footer:
  - الأرقام هي أرقام القواعد في الدليل الكامل.
  - has_marks = true: وتدل العلامة ◆ على ما يختلف عن {base}.
aim:
  - البستوني لعبة ورق يلعبها {table.players:players}
  - partners = true: في {table.sides:sides}.
    otherwise: بلا شركاء.
  - تتألف اللعبة من **جولات**.
  - bid_as_one = true or partners = true and bidding.form = second_binds: في كل جولة **يزايد** فريقك أولًا بعدد **اللمّات** التي سيأخذها، ثم تلعبون أوراقكم لتأخذوها.
    otherwise: في كل جولة **تزايد** أولًا بعدد **اللمّات** التي ستأخذها، ثم تلعب أوراقك لتأخذها.
  - واللمّة ورقة واحدة من كل لاعب، يأخذها صاحب أقوى ورقة فيها.
goal:
  - من وفى بمزايدته كسب نقاطًا.
  - contract.set != zero: ومن قصّر عنها خسر نقاطًا.
  - end.target != null: ويفوز أسبق {a_side} إلى {end.target:points}.
    end.hands != null: ويفوز صاحب أعلى رصيد بعد {end.hands:hands}.
    end.minutes != null: ويفوز صاحب أعلى رصيد بعد {end.minutes:minutes}.
    otherwise: ويبيّن قسم الفوز كيف تنتهي اللعبة.
  - end.minutes != null and end.target != null or end.minutes != null and end.hands != null: وقد ينتهي الوقت قبل ذلك.
  - has_stages = true: وتتغير بعض القواعد من مرحلة إلى أخرى، كما في قسم مراحل البطولة.
first_dealer: اختاروا الموزّع الأول بالطريقة التي تناسبكم.
trumps: أوراق البستوني من الأقوى إلى الأضعف. وأضعفها يغلب أي ورقة من الأنواع الأخرى.
bidding:
  - bid_as_one = true: المزايدة إعلان لعدد اللمّات التي ينوي الفريق أخذها.
    otherwise: المزايدة إعلان لعدد اللمّات التي تنوي أخذها.
  - blind-nil = true or blind-bid = true: تفحّص أوراقك قبل أن تزايد، إلا إذا نويت المزايدة دون رؤيتها كما سيأتي.
    otherwise: تفحّص أوراقك قبل أن تزايد.
bidding_hint:
  - bidding.mode = free or bidding.mode = suicide: "**بكم تزايد؟** احسب لمّة لكل آص ولكل ورقة بستوني قوية، ونحو نصف لمّة لكل شايب. وزد لمّة إن كثر البستوني في يدك، أو كان معك بعضه وكادت يدك تخلو من نوع آخر."
  - bid_as_one = true: ثم اجمعوا ما قدّره كل شريك.
    partners = true and bidding.form = second_binds and bidding.mode = free: وإن كنت آخر من يزايد من فريقك فأضف ما أعلنه شريكك.
leading: "**البدء** هو لعب أول ورقة في اللمّة."

stages:
  about: تسري القواعد السابقة على البطولة كلها، إلا ما تغيّره كل مرحلة هنا.
  change: ["{told}", number != null: "(وهذا تعديل للقاعدة {number}.)"]
  same: لا يتغير شيء.

offence:
  told:
    - meaning != null: "{offence} ({meaning}): {side} المخالف {costs}."
      otherwise: "{offence}: {side} المخالف {costs}."
    - result = set_and_made: وتُحسب للخصوم مزايداتهم محقَّقة بالضبط.
    - result != loses and second = loses: وإن كرّرها في اللعبة نفسها خسر اللعبة.
  costs:
    - lost_tricks != 0 and to_opponents = true: يعطي خصمه {lost_tricks:tricks}
      lost_tricks != 0: يخسر {lost_tricks:tricks}
    - lost_points != 0: يخسر {lost_points:points}
    - result = set or result = set_and_made: يُعدّ مهزومًا في عقده
      result = loses: يخسر اللعبة
  no_cost: لا يخسر شيئًا

trick:
  player: اللاعب {number}
  leads: يبدأ
  wins: يفوز
  leads_and_wins: يبدأ ويفوز
  story:
    - يبدأ اللاعب 1 بورقة {led}.
    - lacking != null: وليس مع اللاعب {lacking} شيء من هذا النوع.
    - trumped = true: أقوى بستوني في اللمّة {best}، فيأخذها اللاعب {winner}.
      otherwise: لا بستوني في اللمّة، فيأخذها اللاعب {winner} بورقة {best}، لأنها أقوى ورقة من نوع البداية.
  lowest_clubs:
    - "**لمّة أولى.** مع اللاعب 1 أصغر ورقة سباتي، وهي {led}، فيبدأ بها."
    - lacking != null: وليس مع اللاعب {lacking} سباتي.
    - أقوى سباتي في اللمّة {best}، فيأخذها اللاعب {winner}.
  breaks_nothing: "**مثال:** تُبدأ اللمّة الأولى بورقة {led} وتُقطع بورقة {best}. يبقى البستوني غير مفتوح، ولو لُعبت الورقتان في لمّة لاحقة لفُتح."

table_example:
  redeal: "**لصاحب هذه الأوراق أن يطلب إعادة التوزيع.** فإن كان الموزّع هو اللاعب {table.players} تولّى التوزيع الجديد اللاعب {dealer}."
  kitty:
    - deal.kitty = dealer: "**مثال:** يوزّع اللاعب {table.players}."
      deal.kitty = lowest_club: "**مثال:** تصل أصغر ورقة سباتي إلى اللاعب 2."
      otherwise: "**مثال:** أعلى مزايدة هي مزايدة اللاعب 2."
    - فيأخذ اللاعب {taker} الفَضْلة، ويحمل بذلك {held:cards}، ثم يرمي حتى يعود عدد أوراقه إلى {tricks}.
  blind:
    - blind_bid.behind_by = 0: "**مثال:** لأول المزايدين أن يزايد مزايدة عمياء من {least} إلى {most}."
      otherwise: "**مثال:** إذا كان رصيد أول المزايدين صفرًا ورصيد خصمه {blind_bid.behind_by} فله أن يزايد مزايدة عمياء من {least} إلى {most}."
    - partners = true and after_look = true: ويبقى له ذلك وإن رأى شريكه أوراقه.
      partners = true: فإن رأى شريكه أوراقه فاتت الفرصة.
  blind_nil:
    - "**مثال:** يعلن اللاعب 1 النيل الأعمى."
    - may = true: ولشريكه اللاعب {partner} أن يعلنه أيضًا.
      otherwise: فليس لشريكه اللاعب {partner} أن يعلنه أيضًا.
  exchange:
    - blind = true: "**مثال:** يعلن اللاعب 1 النيل الأعمى."
      otherwise: "**مثال:** يزايد اللاعب 1 بنيل."
    - both = true: ويزايد شريكه اللاعب {partner} بنيل أيضًا.
    - فيمرّر اللاعب 1 إلى اللاعب {partner} {passed:cards}،
    - seen = true: ويرى هذا ما وصله ثم يردّ {passed:cards}.
      otherwise: ويردّ هذا {passed:cards} قبل أن يرى ما وصله.
    - may_decline = true: وكان للاعب 1 أن يُبقي أوراقه كما هي.

example:
  made: "**عقد محقَّق.** {story}"
  set: "**هزيمة.** {story}"
  nil_made: "**نيل ناجح.** {story}"
  nil_failed: "**نيل فاشل.** {story}"
  bags: "**عقوبة الأكياس.** {story}"
  alone: "**كل مزايدة وحدها.** {story}"
  big_made: "**عقد كبير محقَّق.** {story}"
  big_over: "**عقد كبير مع لمّة زائدة.** {story}"
  boston: "**بوسطن.** {story}"
  blind_made: "**مزايدة عمياء محقَّقة.** {story}"
  blind_set: "**هزيمة في مزايدة عمياء.** {story}"
  both_nil: "**نيلان يفشل أحدهما.** {story}"
  story:
    - carried != 0: يدخل {side} الجولة برصيد من {carried:bags}.
    - bidder_count != 1 and scored_alone = true or bidder_count != 1 and contract = 0: مزايدات الفريق {bids}، ولمّات لاعبيه {taken}.
      bidder_count = 2: مزايدتا الشريكين {bids}، فالعقد {contract}، ولمّاتهما {taken}.
      bidder_count != 1: مزايدات الشركاء {bids}، فالعقد {contract}، ولمّاتهم {taken}.
      contract = 0 and total = 0: يزايد اللاعب بنيل، ولا يأخذ أي لمّة.
      contract = 0: يزايد اللاعب بنيل، ويأخذ {total:tricks}.
      total = 0: العقد {contract}، ولا يأخذ صاحبه أي لمّة.
      otherwise: العقد {contract}، ويأخذ صاحبه {total:tricks}.
    - blind = true and bidder_count != 1: والمزايدة الأولى عمياء.
  result:
    - bags.limit != null and bags_left != 0: ويخرج {side} من الجولة برصيد من {bags_left:bags}.
      carried != 0: ويخرج {side} من الجولة بلا أكياس.
    - set_by_nil = true and nil.failure = counts_as_set: وتُحسب الجولة هزيمة.
    - wins = true: وبذلك يفوز باللعبة.
  total: نقاط الجولة
  line:
    contract-made: تحقيق العقد
    contract-set: الهزيمة
    overtricks: اللمّات الزائدة
    overtrick-limit: هزيمة لكثرة اللمّات الزائدة
    big-bid: العقد الكبير
    boston: {boston.wins = true and boston.scored = false: لا تُحسب الجولة, otherwise: بوسطن}
    blind-bid: المزايدة العمياء
    blind-nil: النيل الأعمى
    unbid-hand: لمّات الجولة التي لا مزايدة فيها
    bags-paid: عقوبة أكياس الخصوم
    nil-sets: هزيمة بسبب فشل النيل
    nil-made: نجاح النيل
    nil-failed: فشل النيل
    nil-bags: لمّات صاحب النيل
    both-nil: نيل الشريكين
    bag-penalty:
      bags.paid_to_opponents = true: عقوبة الأكياس، وتُدفع للخصوم
      otherwise: عقوبة الأكياس

penalty_line:
  lost: "{offence}: خسارة {moved:tricks}"
  gained: "{offence} من الخصم: كسب {moved:tricks}"
  set: هزيمة بسبب مخالفة
  given: حُسبت المزايدة محقَّقة بسبب مخالفة الخصم

offence_example:
  about: "**ثمن كل مخالفة.** {side} 1: {ours} {side} 2: {theirs} وهذه نقاط الجولة إذا خالف {side} 1."
  offence: المخالفة
  side: "{side} {number}"
  none: لا مخالفة
  again: "{offence}، في المرة الثانية"
  loses: يخسر اللعبة

ending_example:
  first_hand:
    - "**مثال:** لمّات الجولة الأولى بالترتيب {taken}."
    - over = true: لمّات {side} 1 أقل من الحد، فتنتهي اللعبة.
      otherwise: فيستمر اللعب.
  clock:
    - "**مثال:** يُعلَن انتهاء الوقت في الجولة رقم {hand}، والأرصدة بعد حسابها {totals}."
    - winner != null: فيفوز {side} {winner}.
      over = true: فتنتهي اللعبة بالتعادل.
      otherwise: فيستمر اللعب.

scores:
  about:
    - ابحث عن سطر العقد، ثم عن عمود اللمّات المأخوذة.
    - bags.limit != null: لا يشمل الجدول عقوبات الأكياس.
    - bidding.zero = nil: وتُحسب نقاط النيل فوق ذلك.
    - scored_alone = true: وابحث عن مزايدة كل شريك وحدها.
    - blind-bid = true: وهذه الأرقام لغير المزايدة العمياء.
  contract: العقد
  short: نقص {number}
  exact: بالضبط
  over: زيادة {number}

sheet:
  side: "{side} {number}:"
  hand: الجولة
  bid: المزايدة
  bids: المزايدات
  tricks: اللمّات
  score: النقاط
  bags: الأكياس
  sets: الهزائم
  penalty: العقوبة
  total: الرصيد
  time: انتهى الوقت
  nil: بعد النيل اكتب مزايدتي الشريكين ولمّاتهما بالترتيب نفسه، مثل نيل+4 ثم 0+5.
  stage: "**المرحلة:** {stages}"
  clock:
    - minutes != null: "**ينتهي الوقت بعد** {minutes:minutes}."
      otherwise: "**ينتهي الوقت بعد** {blank}"
    - "**وقت البدء:** {blank} **انتهى الوقت في الجولة:** {blank}"

glossary:
  - "**اتباع النوع**: لعب ورقة من النوع الذي بُدئت به اللمّة."
  - "**أتو**: النوع الأقوى من سائر الأنواع، وهو هنا البستوني."
  - "**بدء**: لعب أول ورقة في اللمّة."
  - boston = true and boston_on_any_bid = true: "**بوسطن**: أخذ لمّات الجولة كلها."
    boston = true and boston_bids_all = true: "**بوسطن**: المزايدة بلمّات الجولة كلها وأخذها."
    boston = true: "**بوسطن**: أخذ لمّات الجولة كلها بعقد يبلغ {boston_bid} فأكثر."
  - "**جولة**: توزيعة واحدة تُلعب إلى آخر لمّة فيها."
  - "**عقد**: عدد اللمّات التي على {side} أخذها."
  - play.spade_lead = once_broken: "**فتح البستوني**: أن يصير البدء به جائزًا."
  - kitty = true: "**فَضْلة**: ما يبقى من الورق بعد التوزيع."
  - bags.limit != null: "**كيس**: لمّة زائدة تُسجَّل على صاحبها وتقرّبه من العقوبة."
  - "**لمّة**: ورقة من كل لاعب، يأخذها صاحب أقواها."
  - "**لمّة زائدة**: ما يؤخذ من اللمّات بعد تمام العقد."
  - "**مزايدة**: عدد اللمّات التي تتعهد بأخذها."
  - blind-bid = true or blind-nil = true: "**مزايدة عمياء**: مزايدة تُعلن قبل رؤية الأوراق."
  - "**نوع**: البستوني ♠ أو الكبّة ♥ أو الديناري ♦ أو السباتي ♣."
  - bidding.zero = nil: "**نيل**: تعهّد بإنهاء الجولة بلا لمّات."
  - "**هزيمة**: الإخفاق في العقد."

# For spec/RULES.md and its twins.
specification:
  title: قواعد البستوني
  about: >-
    هذه قواعد البستوني الكلاسيكية، تليها القواعد الخاصة التي تلعب بها طاولات أخرى. تسمّى كل قاعدة بندًا، ويأتي بعدها
    معرّفها الثابت الذي يقود إلى السيناريوهات التي تختبرها، ثم كلمة عن مصدرها.
    تُولَّد هذه الصفحة من `spec/clauses.yaml` ومن `spec/text/ar` بواسطة `tools/make_pages.py`.
  terms: >-
    *الفريق* هم اللاعبون الذين تُحسب نقاطهم معًا. و*الجولة* توزيعة واحدة تُلعب وتُحسب نقاطها، وفي *اللمّة* يلعب كل لاعب ورقة.
    *يزايد* اللاعب بعدد اللمّات التي ينوي أخذها، والمزايدة بلا شيء هي *النيل*. ومجموع مزايدات الفريق هو *عقده*،
    وكل لمّة فوق العقد تُعدّ *كيسًا*.
  sources: مصدر القواعد
  about_standings: >-
    الكلمة التي تلي معرّف البند هي *منزلته*، وتبيّن إلى أي حد تؤيد القواعد الأساسية صياغته. والبند الذي غيّرت صياغتَه
    قاعدةٌ خاصة تكون منزلته في التقرير «قاعدة خاصة».
  house_rules: القواعد الخاصة
  about_house_rules: >-
    في كل سطر بعض الإعدادات، ثم نص البند معها. والأرقام في الإعدادات أمثلة.
  credit: >-
    القواعد الأساسية هي قواعد Deal Circle، وقد أُكمل ما سكتت عنه من
    [Pagat](https://www.pagat.com/auctionwhist/spades.html). أما الصياغة فخاصة بهذا المشروع، وقد كتب نصَّها العربي نموذج لغوي.
  language: العربية
  standing: المنزلة
  meaning: معناها
  otherwise: وإلا
  open: للمحرّك أن يختار
  options: الخيارات
  standings: {stated: منصوص عليه, conventional: متعارف عليه, open: متروك للاتفاق, house: قاعدة خاصة}
  meanings:
    stated: تنص عليه القواعد الأساسية.
    conventional: تسكت عنه القواعد الأساسية أو تلمّح إليه، وتتفق عليه أكثر القواعد المنشورة، فيُلزَم به المحرّك.
    open: تسكت عنه القواعد الأساسية وتختلف فيه الطاولات. للمحرّك أن يختار أي قيمة مذكورة، ثم يُلزَم بها.
    house: لا يسري إلا بقاعدة خاصة.
  areas: {deal: التوزيع, bidding: المزايدة, play: اللعب, scoring: حساب النقاط, ending: نهاية اللعبة, conduct: سير اللعب}

# Words that the other files use, model-written. docs/contributing.md describes the format.

comma: "، "
and: " و"
or: "، أو "

# A number with its noun, by CLDR plural category. "#" is the number.
# "players" is a subject; "bags" and "sides" follow a preposition; the rest are objects or follow one.
counts:
  bags: {zero: "# من الأكياس", one: كيس واحد, two: كيسين, few: "# أكياس", many: "# كيسًا", other: "# كيس"}
  cards: {zero: "# من الأوراق", one: ورقة واحدة, two: ورقتين, few: "# أوراق", many: "# ورقة", other: "# ورقة"}
  hands: {zero: "# من الجولات", one: جولة واحدة, two: جولتين, few: "# جولات", many: "# جولة", other: "# جولة"}
  minutes: {one: دقيقة واحدة, two: دقيقتين, few: "# دقائق", many: "# دقيقة", other: "# دقيقة"}
  players: {one: لاعب واحد, two: لاعبان, few: "# لاعبين", many: "# لاعبًا", other: "# لاعب"}
  points: {zero: "# من النقاط", one: نقطة واحدة, two: نقطتين, few: "# نقاط", many: "# نقطة", other: "# نقطة"}
  sides: {one: فريق واحد, two: فريقين, few: "# فرق", many: "# فريقًا", other: "# فريق"}
  times: {one: مرة واحدة, two: مرتين, few: "# مرات", many: "# مرة", other: "# مرة"}
  tricks: {zero: "# من اللمّات", one: لمّة واحدة, two: لمّتين, few: "# لمّات", many: "# لمّة", other: "# لمّة"}

# Phrases that a passage names in {braces}.
terms:
  side: {partners = true: الفريق, otherwise: اللاعب}
  a_side: {partners = true: فريق, otherwise: لاعب}
  the_partner: {side_size = 2: شريكه, otherwise: شريكه التالي في الدور}
  direction: {table.direction = clockwise: باتجاه عقارب الساعة, otherwise: بعكس اتجاه عقارب الساعة}
  after_dealer:
    table.players = 2: خصم الموزّع
    table.direction = clockwise: اللاعب الجالس عن يسار الموزّع
    otherwise: اللاعب الجالس عن يمين الموزّع
  set_out:
    table.sides = 2: وإن وقع ذلك للطرفين معًا فاز أعلاهما رصيدًا.
    otherwise: ويفوز أعلى الباقين رصيدًا، أو أعلى الجميع إن لم يبقَ أحد.
  bidder: {scored_alone = true: اللاعب, otherwise: "{side}"}
  dealt_again:
    deal.after_redeal = next_dealer: فينتقل التوزيع إلى اللاعب التالي
    otherwise: فيوزّع الموزّع نفسه من جديد

# The items of an option that is a list of choices.
choices:
  no_spades: خلت أوراقك من البستوني
  one_spade: لم يكن معك من البستوني أكثر من ورقة واحدة
  no_court_cards: خلت أوراقك من الشايب والبنت والولد
  no_honours: خلت أوراقك من الآص والشايب والبنت والولد

# The usual offences. Any other is printed as the table named it.
offences:
  renege: {name: ترك النوع, meaning: ألا تتبع النوع وأنت قادر على ذلك}
  false_call: {name: الاتهام الباطل, meaning: أن تتهم لاعبًا بترك النوع ولم يتركه}
  table_talk: {name: التلميح, meaning: أن تكشف شيئًا عن أوراقك بكلام أو إشارة}
  out_of_turn: {name: مخالفة الدور, meaning: أن تزايد أو تلعب في غير دورك}

# A ruleset's `words` are English ones, and change nothing here.
table_words: {}

# The usual names of stages, in small letters and run together. Any other is printed as the table named it.
stages:
  heats: التصفيات
  qualifiers: التصفيات
  groupstage: دور المجموعات
  playoffs: الأدوار الإقصائية
  quarterfinal: ربع النهائي
  quarterfinals: ربع النهائي
  semifinal: نصف النهائي
  semifinals: نصف النهائي
  final: النهائي
  finals: النهائي

jokers: {BJ: الجوكر الكبير, LJ: الجوكر الصغير}

rulesets:
  bicycle: قواعد بايسكل
  call-break: قواعد كول بريك
  classic: القواعد الكلاسيكية
  jokers: قواعد الجوكر
  mirror: قواعد المرآة
  msn: قواعد إم إس إن
  new-york: قواعد نيويورك
  pagat: قواعد باغات
  relaxed: القواعد المريحة
  six-player: قواعد اللاعبين الستة
  solo: قواعد اللعب الفردي
  suicide: قواعد النيل الإجباري
  three-player: قواعد اللاعبين الثلاثة
  trickster: قواعد تريكستر
  two-player: قواعد اللاعبَين
  whiz: قواعد ويز

# Each clause of ../../clauses.yaml in Arabic, model-written. docs/contributing.md describes the format.
# A count stands after a verb or a preposition, since words.yaml gives the dual in that case.

partners:
  partners = false: يشترك في اللعبة {table.players:players}، ويلعب كلٌّ لحسابه.
  table.players = 4: ينقسم اللاعبون الأربعة إلى **فريقين**، ويجلس كل شريك قبالة شريكه.
  otherwise: يشترك في اللعبة {table.players:players} موزّعين على {table.sides:sides}، ويجلس الشركاء على مسافات متساوية حول الطاولة.
deck:
  - deck.packs = 2: اخلطوا شدّتين عاديتين معًا.
    otherwise: استعملوا شدّة ورق عادية.
  - deck.removed != [] and deck.packs = 2: أخرجوا من كلٍّ منهما {deck.removed}.
    deck.removed != []: أخرجوا منها {deck.removed}.
  - jokers != [] and deck.packs = 2: أضيفوا إلى كلٍّ منهما {jokers}.
    jokers != []: أضيفوا إليها {jokers}.
  - يتألف ورق اللعب من {deck_size:cards}. أقوى ورقة في كل نوع هي الآص (A)، يليه الشايب (K) فالبنت (Q) فالولد (J)، ثم الأرقام من 10 إلى 2.
top-trumps:
  top_trump_count = 1: "ورقة واحدة تعلو على أوراق البستوني العادية كلها: {deck.top_trumps}. وهي تُعدّ من البستوني في كل شيء، ولا تنتمي إلى نوع آخر."
  otherwise: "تعلو الأوراق التالية على أوراق البستوني العادية كلها، والأقوى أولًا: {deck.top_trumps}. وهي تُعدّ من البستوني في كل شيء، ولا تنتمي إلى نوع آخر."
deal:
  - deal.method = draw: يخلط الموزّع الورق ويضعه مقلوبًا دون توزيع، ثم يجمع كل لاعب {tricks:cards} بالسحب.
    otherwise: يخلط الموزّع الورق ويعطي كل لاعب {tricks:cards} دون كشف.
  - kitty = true: ويضع جانبًا {left_over:cards}.
    left_over != 0: ويضع جانبًا {left_over:cards} دون أن يطّلع أحد على ما بقي.
fair-deal: تُخلط الأوراق جيدًا قبل كل جولة، حتى تتساوى فرص اللاعبين في الحصول على أي ورقة.
draw: >-
  يسحب اللاعبان بالتناوب، ويبدأ خصم الموزّع. انظر إلى الورقة العليا، فإما أن تحتفظ بها وترمي التي تليها،
  وإما أن ترميها وتحتفظ بالتي تليها. تُرمى الأوراق مقلوبة، ويستمر السحب حتى تكتمل أوراق اللاعبَين.
redeal: إذا {deal.redeal} فلك أن تطلب إعادة التوزيع حين يأتي دورك في المزايدة، {dealt_again}.
kitty:
  - ما يبقى من الورق بعد التوزيع يُسمّى **الفَضْلة**.
  - deal.kitty = dealer: يأخذها الموزّع قبل المزايدة، ثم يرمي {left_over:cards} دون كشف.
    deal.kitty = lowest_club: يأخذها قبل المزايدة صاحب أصغر ورقة سباتي موزّعة، ثم يرمي {left_over:cards} دون كشف.
    otherwise:
      - يأخذها بعد المزايدة صاحب أعلى مزايدة، وعند التساوي أسبقهم إليها، ثم يرمي {left_over:cards} دون كشف.
      - unbid-hand = true: وفي الجولة التي لا مزايدة فيها يأخذها {after_dealer}.
      - nil-exchange = true: ويسبق ذلك أي تمرير للأوراق.
  - deal.kitty != highest_bidder:
      blind-bid = true or blind-nil = true: ويُعدّ آخذها ممن رأوا أوراقهم.
dealer-rotates:
  table.players = 2: يتناوب اللاعبان على التوزيع.
  otherwise: بعد كل جولة ينتقل التوزيع إلى {after_dealer}.

bid-order:
  - bid_as_one = true and bidding.first = dealer: يفتتح المزايدةَ فريق الموزّع.
    bid_as_one = true and table.sides = 2: يفتتح المزايدةَ الفريق المنافس للموزّع.
    bid_as_one = true: يفتتح المزايدةَ فريق {after_dealer}.
    bidding.first = dealer: يفتتح الموزّع المزايدة.
    otherwise: يفتتح المزايدةَ {after_dealer}.
  - table.sides != 2 or partners = true and bid_as_one = false: وتدور المزايدة {direction}.
bid-once:
  bidding.form = side: لكل فريق مزايدة واحدة، ولا تُلعب أي ورقة قبل انتهاء المزايدة.
  otherwise: لكل لاعب مزايدة واحدة، ولا تُلعب أي ورقة قبل انتهاء المزايدة.
bid-range:
  - bidding.mode = mirror or bidding.mode = whiz: المزايدة عدد صحيح لا يزيد على {tricks}.
    bid_as_one = true and contract-min = true and bidding.min = 1:
      bidding.team_max != null and bidding.max = null: المزايدة عدد صحيح.
      otherwise: المزايدة عدد صحيح لا يزيد على {highest_bid}.
    bidding.min = 1 and bidding.zero != illegal: لك أن تزايد بأي عدد صحيح من 0 إلى {highest_bid}.
    bidding.zero != illegal: لك أن تزايد بصفر، أو بأي عدد صحيح من {bidding.min} إلى {highest_bid}.
    otherwise: لك أن تزايد بأي عدد صحيح من {bidding.min} إلى {highest_bid}.
  - bid_as_one = true and contract-min = true: []
    bidding.zero = nil: تُسمّى المزايدة بصفر **نيل**، وهي تعهّد بأن تنهي الجولة بلا لمّات.
    bidding.zero = plain or bidding.mode = mirror: المزايدة بصفر مزايدة عادية، لا مكافأة خاصة بها ولا عقوبة.
    otherwise: ولا تجوز المزايدة بصفر.
bid-mode:
  bidding.mode = mirror: لا خيار لك في المزايدة، فهي عدد أوراق البستوني التي في يدك.
  bidding.mode = whiz: "أمامك مزايدتان لا غير: عدد أوراق البستوني التي في يدك، أو نيل."
  otherwise: يجب أن يزايد بنيل أحد الشريكين دون الآخر. يختار أسبقهما، ويأخذ الثاني الدور الباقي.
contract:
  partners = false: مزايدتك هي **عقدك**، أي عدد اللمّات التي عليك أخذها.
  bidding.form = side: يزايد الفريق مزايدة واحدة. لكل لاعب أن يخبر فريقه بعدد اللمّات التي يتوقعها دون أن يذكر أوراقه، ثم يعلن الفريق رقمًا واحدًا. وهذا الرقم هو **العقد**، أي عدد اللمّات التي على الفريق أخذها.
  scored_alone = true:
    - لا تُجمع مزايدات الفريق. مزايدتك هي **عقدك** وحدك، أي عدد اللمّات التي عليك أخذها بنفسك، وللفريق مجموع نقاط لاعبيه.
    - bidding.team_min != null or bidding.team_max != null: أما الحدود التالية فتسري على مجموع مزايدات الفريق.
  bidding.form = second_binds:
    - لا تُجمع مزايدات الفريق.
    - side_size = 2: يعلن الشريك الأول عدد اللمّات التي يتوقعها ليسترشد به شريكه، ثم يزايد الثاني عن الفريق كله.
      otherwise: يعلن كل شريك قبل الأخير عدد اللمّات التي يتوقعها للاسترشاد، ثم يزايد الأخير عن الفريق كله.
    - وهذه المزايدة هي **العقد**، أي عدد اللمّات التي على الفريق أخذها.
    - bidding.zero = nil: فإن كانت نيلًا فالعقد آخر مزايدة للفريق غير النيل.
  otherwise: مجموع مزايدات الفريق هو **عقده**، أي عدد اللمّات التي عليه أخذها.
contract-cap:
  bidding.team_max = null and scored_alone = true: ويجوز أن يزيد مجموع مزايدات الفريق على {tricks}.
  bidding.team_max = null: لا سقف للعقد، فيجوز أن يزيد على {tricks} وإن استحال تحقيقه.
  bidding.form = side: لا يجوز أن يزيد العقد على {bidding.team_max}.
  otherwise: لا يجوز أن يزيد العقد على {bidding.team_max}، ولا أن تزايد بما لا يترك لشريكك مزايدة جائزة.
contract-min:
  - لا يجوز أن يقل عقد الفريق عن {bidding.team_min}.
  - bid_as_one = false:
      - bidding.max != null or bidding.mode != free: ولا تجوز مزايدة تمنع الشريك من بلوغ ذلك.
      - bidding.zero = nil: ويسري هذا على شريك صاحب النيل أيضًا.
total-not-all: لا يجوز لآخر المزايدين أن يجعل مجموع العقود كلها {tricks} بالضبط، إلا إذا لم تبقَ له مزايدة أخرى.
total-min: إذا قلّ مجموع العقود كلها عن {bidding.total_min} أُلغيت الجولة بلا نقاط، {dealt_again}.
unbid-hand: تُلعب الجولة الأولى من اللعبة بلا مزايدة. كل لمّة فيها تُكسب صاحبها {contract.points:points}، ولا يُحسب فيها شيء آخر.
blind-bid:
  - blind_bid.behind_by = 0: يجوز لأي {a_side} أن يزايد **مزايدة عمياء**.
    otherwise: إذا تأخر {side} عن المتصدّر بما لا يقل عن {blind_bid.behind_by:points} جاز له أن يزايد **مزايدة عمياء**.
  - blind_by_seat = true: فيعلن اللاعب مزايدته هو في دوره قبل أن يرى أوراقه، على ألا تقل عن {blind_bid.min}. ولكل شريك مزايدته، عمياء كانت أو لا.
    partners = true and blind_bid.unseen_by = bidder:
      - فيعلن اللاعب عقد فريقه كاملًا في دوره قبل أن يرى أوراقه، وإن رأى شريكه أوراقه، على ألا يقل العقد عن {blind_bid.min}.
      - bidding.form != side and bidding.zero = nil: ويحلّ هذا العقد محلّ أي مزايدة سابقة للفريق غير النيل.
        bidding.form != side: ويحلّ هذا العقد محلّ أي مزايدة سابقة للفريق.
    partners = true: فيعلن عقده كاملًا في أول دور له، قبل أن يرى أيٌّ من لاعبيه أوراقه، على ألا يقل العقد عن {blind_bid.min}.
    otherwise: فيعلن عقده في دوره قبل أن يرى أوراقه، على ألا يقل العقد عن {blind_bid.min}.
  - blind_bid.max != null: ولا تزيد المزايدة العمياء على {blind_bid.max}.
  - bidding.min != 1 or bidding.team_min != null or bidding.team_max != null or bidding.max != null and bidding.form = side or bidding.max != null and partners = false: وتسري عليه الحدود المعتادة.
  - blind_bid.made_times = 1: إن حققه حُسبت نقاطه كالمعتاد.
    blind_by_seat = true: إن تحقق العقد ضُربت نقاط لمّات المزايدة العمياء وحدها في {blind_bid.made_times}.
    otherwise: إن حققه ضُربت نقاط العقد وحده في {blind_bid.made_times}.
  - blind_by_seat = true and contract.set = minus_bid and blind_bid.set_times != 1: وعند الهزيمة تُضرب خسارة تلك اللمّات في {blind_bid.set_times}.
    blind_bid.set_times = 0: وإن أخفق لم يخسر شيئًا.
    blind_bid.set_times = 1: وإن أخفق لم تزد خسارته على المعتاد.
    otherwise: وإن أخفق ضُربت خسارته في {blind_bid.set_times}.
  - blind_by_seat = true and big-bid = true: أما نقاط العقد الكبير فتُضرب كلها.
blind-nil:
  - blind_nil.behind_by = 0: إذا لم تكن قد رأيت أوراقك فلك أن تعلن في دورك **النيل الأعمى**.
    partners = true: إذا تأخر فريقك عن المتصدّر بما لا يقل عن {blind_nil.behind_by:points} ولم تكن قد رأيت أوراقك، فلك أن تعلن في دورك **النيل الأعمى**.
    otherwise: إذا تأخرت عن المتصدّر بما لا يقل عن {blind_nil.behind_by:points} ولم تكن قد رأيت أوراقك، فلك أن تعلن في دورك **النيل الأعمى**.
  - وهو نيل يكسب صاحبه أو يخسر {blind_nil.points:points}.
  - blind_nil.per_side != null and two_nils = true: ولا يعلنه من الفريق في الجولة الواحدة إلا {blind_nil.per_side:players} على الأكثر.
nil-exchange:
  - blind-nil = false: بعد المزايدة يمرّر صاحب النيل إلى {the_partner} {nil.exchange:cards} دون كشف، ثم يردّ إليه الشريك العدد نفسه.
    nil.exchange = 0: بعد المزايدة يمرّر صاحب النيل الأعمى إلى {the_partner} {blind_nil.exchange:cards} دون كشف، ثم يردّ إليه الشريك العدد نفسه.
    blind_nil.exchange = 0: بعد المزايدة يمرّر صاحب النيل غير الأعمى إلى {the_partner} {nil.exchange:cards} دون كشف، ثم يردّ إليه الشريك العدد نفسه.
    otherwise: بعد المزايدة يمرّر صاحب النيل إلى {the_partner} {nil.exchange:cards} دون كشف، أو {blind_nil.exchange:cards} في النيل الأعمى، ثم يردّ إليه الشريك العدد نفسه.
  - nil.exchange_order = at_once: ويختار الشريك ما يردّه قبل أن يرى ما مُرِّر إليه.
  - nil.exchange_optional = true: ولصاحب النيل ألا يمرّر شيئًا، فلا يُردّ إليه شيء.
  - two_nils = true and nil.exchange_both = true: وإذا زايد شريكان كلاهما بنيل تبادلا الأوراق أيضًا، مرة واحدة.
    two_nils = true: ولا تمرير في فريق فيه أكثر من نيل.

first-lead:
  play.first_lead = dealer: يبدأ الموزّع اللمّة الأولى.
  play.first_lead = highest_bidder:
    - يبدأ اللمّةَ الأولى صاحب أعلى مزايدة، وعند التساوي أسبقهم إليها.
    - unbid-hand = true: وفي الجولة التي لا مزايدة فيها يبدأ {after_dealer}.
  play.first_lead = lowest_club or play.first_lead = all_lowest_clubs:
    - lowest_club != []: من كانت معه أصغر ورقة سباتي، وهي {lowest_club}، وجب أن يبدأ بها اللمّة الأولى.
      otherwise: من كانت معه أصغر ورقة سباتي موزّعة وجب أن يبدأ بها اللمّة الأولى.
    - nil-exchange = true: وإن مُرِّرت بدأ بها من صارت إليه.
    - deck.packs = 2: وإن كانت مع لاعبَين بدأ أسبقهما في الدور بعد الموزّع.
  otherwise: يبدأ اللمّةَ الأولى {after_dealer}.
lowest-clubs: في اللمّة الأولى يلعب كل لاعب أصغر ورقة سباتي معه. ومن خلت يده من السباتي لعب كبّة أو ديناريًا، ولا يلعب البستوني إلا إذا لم يكن معه غيره. ويأخذ هذه اللمّة صاحب أقوى سباتي، ولو كان فيها بستوني.
turn-order:
  table.players = 2: ثم يلعب اللاعب الآخر ورقة واحدة.
  otherwise: يدور اللعب {direction}، ويضيف كل لاعب إلى اللمّة ورقة واحدة.
own-card: لا تلعب إلا ورقة ما زالت في يدك.
follow-suit:
  lowest-clubs = true and play.must_beat = false: "**اتباع النوع** واجب: ما دام في يدك ورق من النوع الذي بُدئت به اللمّة فعليك أن تلعب منه. ولك بعد اللمّة الأولى أن تختار كبيرًا أو صغيرًا كما تشاء."
  play.must_beat = true: "**اتباع النوع** واجب: ما دام في يدك ورق من النوع الذي بُدئت به اللمّة فعليك أن تلعب منه."
  otherwise: "**اتباع النوع** واجب: ما دام في يدك ورق من النوع الذي بُدئت به اللمّة فعليك أن تلعب منه، كبيرًا أو صغيرًا كما تشاء."
void:
  play.must_trump = true or play.trump_first_trick = false: فإن خلت يدك منه فاختر ورقة من نوع آخر، مع مراعاة ما يلي.
  lowest-clubs = true: فإن خلت يدك منه فلك أن تختار ما شئت، من البستوني أو غيره، إلا في اللمّة الأولى.
  otherwise: فإن خلت يدك منه فلك أن تختار ما شئت، من البستوني أو غيره، ولو في اللمّة الأولى.
first-trick-trump:
  - في اللمّة الأولى لا يجوز لمن عجز عن اتباع النوع أن يلعب البستوني، إلا إذا لم يكن في يده غيره.
  - play.must_trump = true: وهذا مقدَّم على وجوب القطع بالبستوني.
spade-lead:
  play.spade_lead = any_time: لك أن تبدأ اللمّة بالبستوني متى شئت.
  otherwise: لا تبدأ لمّة بالبستوني ما لم يكن **مفتوحًا**.
spades-broken:
  - play.broken_by = any_spade: يصير البستوني مفتوحًا إلى آخر الجولة متى لُعبت أي ورقة منه في لمّة سابقة، ولو كانت ورقة البداية.
    otherwise: يصير البستوني مفتوحًا إلى آخر الجولة متى لعبه لاعب عجز عن اتباع النوع. أما البدء به فلا يفتحه.
  - play.first_trick_breaks = false: ولا يفتحه ما يُلعب منه في اللمّة الأولى.
only-spades: وإذا لم يبقَ في يدك غير البستوني فلك أن تبدأ به على كل حال.
spades-free: ابتداءً من اللمّة رقم {play.spades_free_from} لك أن تبدأ بالبستوني، مفتوحًا كان أو غير مفتوح.
must-beat: حين تتبع النوع عليك أن تلعب ورقة تغلب كل ما في اللمّة حتى الآن، إن استطعت.
must-trump: حين تعجز عن اتباع النوع عليك أن تلعب ورقة بستوني تغلب كل ما في اللمّة حتى الآن، إن كانت معك.
trump-wins: "البستوني هو **الأتو**: متى كان في اللمّة بستوني أخذها صاحب أقوى ورقة منه."
led-suit-wins: وإن خلت منه أخذها صاحب أقوى ورقة من النوع الذي بُدئت به. أما أوراق الأنواع الأخرى فلا تفوز مهما علت.
duplicate-cards:
  play.duplicate_winner = later: إذا تطابقت أقوى ورقتين في اللمّة فازت التي لُعبت آخرًا.
  otherwise: إذا تطابقت أقوى ورقتين في اللمّة فازت التي لُعبت أولًا.
winner-leads: يجمع الفائز أوراق اللمّة، وعليه البدء في التي بعدها.
thirteen-tricks: تتألف الجولة من {tricks:tricks}، ولا تُحسب نقاطها إلا بعد لعبها إلى آخرها.

contract-made: إذا بلغت لمّات {bidder} عقده أو زادت عليه فقد **حقق العقد**، ويكسب {contract.points:points} مقابل كل لمّة في العقد.
overtricks:
  - overtrick_effect = gain: كل لمّة فوق العقد **لمّة زائدة**، وتضيف {overtrick_size:points}.
    overtrick_effect = loss: كل لمّة فوق العقد **لمّة زائدة**، وتكلّف صاحبها {overtrick_size:points}.
    otherwise: كل لمّة فوق العقد **لمّة زائدة**، ولا نقاط لها.
  - bags.limit != null: وتُعدّ كذلك **كيسًا**.
contract-set:
  - إذا قصرت لمّات {bidder} عن عقده فتلك **هزيمة**،
  - contract.set = zero: ولا يكسب من العقد شيئًا.
    contract.set = minus_shortfall: ويخسر {contract.points:points} مقابل كل لمّة ناقصة.
    otherwise: ويخسر {contract.points:points} مقابل كل لمّة في العقد.
overtrick-limit:
  - contract.overtrick_limit = 0: إذا أخذ {side} أي لمّة زائدة فتلك هزيمة أيضًا، كأنه قصّر عن عقده.
    otherwise: إذا تجاوز {side} عقده بأكثر من {contract.overtrick_limit:tricks} فتلك هزيمة أيضًا، كأنه قصّر عنه.
  - bags.limit != null: ولا تُعدّ تلك اللمّات أكياسًا.
  - spares_big = true and spares_blind = true: يُستثنى من ذلك عقد المزايدة العمياء، وكل عقد يبلغ {big_bid.from} فأكثر.
    spares_big = true: يُستثنى من ذلك كل عقد يبلغ {big_bid.from} فأكثر.
    spares_blind = true: يُستثنى من ذلك عقد المزايدة العمياء.
  - bidding.zero != illegal: ولا هزيمة في عقد مقداره صفر.
big-bid:
  - العقد الذي يبلغ {big_bid.from} فأكثر **عقد كبير**.
  - big_bid.bonus != null: من حققه كسب {big_bid.bonus:points} فوق نقاطه المعتادة.
    otherwise: من حققه كسب {big_bid.made:points} بدل نقاط لمّاته.
  - big_bid.exact = true and bags.limit != null: ويجب تحقيقه بالضبط، فاللمّة الزائدة فيه هزيمة، ولا تُعدّ كيسًا.
    big_bid.exact = true: ويجب تحقيقه بالضبط، فاللمّة الزائدة فيه هزيمة.
  - big_bid.set = null: ومن هُزم فيه حوسب كما في أي عقد آخر.
    otherwise: ومن هُزم فيه خسر {big_bid.set:points}.
boston:
  - boston_on_any_bid = true and scored_alone = false: إذا أخذ {bidder} لمّات الجولة كلها فذلك **بوسطن**، أيًّا كانت مزايدته.
    boston_bids_all = true: إذا زايد {bidder} بلمّات الجولة كلها وأخذها فذلك **بوسطن**.
    otherwise: إذا حقق {bidder} عقدًا يبلغ {boston_bid} فأكثر وأخذ لمّات الجولة كلها فذلك **بوسطن**.
  - boston.wins = true and boston.scored = false: ويفوز به باللعبة فورًا، ولا تُحسب نقاط تلك الجولة.
    otherwise:
      - boston.points != null and boston_bids_all = true: ويكسب عن هذا العقد {boston.points:points}.
        boston.points != null: ويكسب عن العقد ولمّاته الزائدة معًا {boston.points:points}.
      - boston.bonus != 0: ويكسب به {boston.bonus:points} فوق نقاطه.
      - boston.wins = true: ويفوز به باللعبة فورًا.
  - nil-partner = true and nil.failed_tricks != help_partner: وتُبطله أي لمّة يأخذها صاحب نيل.
bag-penalty:
  bags.paid_to_opponents = true: تتراكم الأكياس من جولة إلى أخرى، وعند الوصول إلى {bags.limit:bags} تقع عقوبة تساوي {bags.penalty:points}.
  otherwise: تتراكم الأكياس من جولة إلى أخرى، ومتى وصل {side} إلى {bags.limit:bags} خسر {bags.penalty:points}.
bags-carry:
  bags.after_penalty = reset: بعد العقوبة يعود عدد الأكياس إلى الصفر، فلا تقع في الجولة الواحدة عقوبتان.
  otherwise: مع كل عقوبة يُطرح {bags.limit} من عدد الأكياس ويُرحَّل الباقي، فقد تقع في الجولة الواحدة أكثر من عقوبة.
bags-paid: تُضاف عقوبة الأكياس إلى رصيد كل {a_side} آخر، ولا يخسر صاحب الأكياس أي نقاط.
nil-made:
  partners = true: إذا أنهى صاحب النيل الجولة بلا لمّات كسب فريقه {nil.points:points}.
  otherwise: إذا أنهى صاحب النيل الجولة بلا لمّات كسب {nil.points:points}.
nil-failed:
  nil.lost = 0: وإذا أخذ صاحب النيل لمّة أو أكثر لم يكسب بالنيل شيئًا ولم يخسر.
  nil.lost != null and partners = true: وإذا أخذ صاحب النيل لمّة أو أكثر خسر فريقه {nil.lost:points}.
  nil.lost != null: وإذا أخذ صاحب النيل لمّة أو أكثر خسر {nil.lost:points}.
  partners = true: وإذا أخذ صاحب النيل لمّة أو أكثر خسر فريقه {nil.points:points}.
  otherwise: وإذا أخذ صاحب النيل لمّة أو أكثر خسر {nil.points:points}.
nil-sets:
  nil.failure = sets_contract: إذا فشل النيل هُزم الشريك في عقده أيضًا، مهما أخذ من اللمّات.
  otherwise: يُعدّ النيل الفاشل هزيمة من الهزائم التي تُخسر بها اللعبة. ولا تُحسب على {side} في الجولة أكثر من هزيمة واحدة.
nil-partner:
  nil.failed_tricks = help_partner and nil.failure = sets_contract: تُضمّ لمّات النيل الفاشل إلى لمّات الشريك، لكنها لا تنقذ العقد.
  nil.failed_tricks = help_partner: تُضمّ لمّات النيل الفاشل إلى لمّات الشريك، فتساعد على تحقيق العقد، وما فاض منها فلمّات زائدة.
  nil.failure = sets_contract: لا تُحسب لمّات صاحب النيل لعقد شريكه.
  otherwise: يُحاسَب الشريك على مزايدته وحده، ولا تساعده لمّات صاحب النيل على تحقيقها.
nil-bags:
  - nil.failed_tricks = ignored: لا يترتب على لمّات النيل الفاشل شيء آخر.
    bags.limit = null:
      nil.bag_points = false or overtrick_effect = none: لمّات النيل الفاشل لا نقاط لها.
      otherwise: نقاط لمّات النيل الفاشل كنقاط اللمّات الزائدة.
    nil.bag_points = false or overtrick_effect = none: تُعدّ لمّات النيل الفاشل أكياسًا، لكن لا نقاط لها.
    otherwise: تُعدّ لمّات النيل الفاشل أكياسًا، ونقاطها كنقاط اللمّات الزائدة.
  - partners = true and nil.failed_tricks = bags:
      nil.bags_when_set = true: ويسري ذلك وإن هُزم الشريك.
      otherwise: فإن هُزم الشريك لم تُحسب أصلًا.
both-nil:
  two_nils = false: لا يزايد بنيل إلا لاعب واحد من كل فريق.
  nil.both = together and nil.both_lost != null: إذا زايد شريكان كلاهما بنيل حوسبا معًا. فبدل نقاط كل نيل يكسب الفريق {nil.both_points:points} إن نجحا كلاهما، وإلا خسر {nil.both_lost:points}.
  nil.both = together: إذا زايد شريكان كلاهما بنيل حوسبا معًا. فبدل نقاط كل نيل يكسب الفريق {nil.both_points:points} إن نجحا كلاهما، وإلا خسر مثلها.
  otherwise: يجوز أن يزايد شريكان كلاهما بنيل، ويُحسب كل نيل وحده. والفريق الذي لم يزايد إلا بنيل ليس عليه عقد يحققه أو يخسره.
penalty:
  - "{offence_costs}"
  - trick_penalties = true:
      - تُطرح اللمّات قبل حساب نقاط الجولة، ولا ينزل عددها تحت الصفر.
      - bidding.zero = nil: أما النيل فيُحكم عليه باللمّات المأخوذة فعلًا.
running-total: بعد كل جولة تُضاف نقاط كل {a_side} إلى رصيده، وقد ينزل الرصيد تحت الصفر.

target: يفوز باللعبة {side} الذي يبلغ رصيده {end.target:points} فأكثر بعد حساب جولة.
floor:
  table.sides = 2: يخسر اللعبة {side} الذي يهبط رصيده إلى {end.floor} أو أدنى بعد حساب جولة.
  otherwise: إذا هبط رصيد أي {a_side} إلى {end.floor} أو أدنى بعد حساب جولة انتهت اللعبة، وفاز صاحب أعلى رصيد.
hand-limit: تنتهي اللعبة بعد {end.hands:hands}، ويفوز صاحب أعلى رصيد.
set-limit:
  - إذا هُزم {side} {end.sets:times} خلال اللعبة خسرها، أيًّا كان رصيده.
  - "{set_out}"
sets-in-a-row:
  - end.sets_in_a_row = 1: إذا هُزم {side} في أي جولة خسر اللعبة، أيًّا كان رصيده.
    otherwise: إذا هُزم {side} في {end.sets_in_a_row:hands} على التوالي خسر اللعبة، أيًّا كان رصيده.
  - "{set_out}"
first-hand-min:
  - إذا أخذ {side} في الجولة الأولى أقل من {end.first_hand_min:tricks} خسر اللعبة، أيًّا كان رصيده.
  - table.sides != 2 or all_may_fall_short = true: "{set_out}"
  - trick_penalties = true: وتُعدّ اللمّات بعد تطبيق العقوبات.
time-limit:
  - يُعلَن انتهاء الوقت بعد {end.minutes:minutes}. فتُكمَل الجولة الجارية وتُحسب نقاطها، ثم يفوز صاحب أعلى رصيد.
  - end.min_hands != null: فإن لم تكن اللعبة قد بلغت {end.min_hands:hands} استمر اللعب حتى تبلغ ذلك.
higher-wins:
  end.target = null and end.floor = null: ويفوز أعلى رصيد وإن كان تحت الصفر.
  otherwise: إذا بلغ أكثر من {a_side} في الجولة نفسها رصيدًا ينهي اللعبة فاز صاحب أعلى رصيد.
tie:
  end.tie = draw: إذا اشترك أكثر من {a_side} في أعلى رصيد عند نهاية اللعبة انتهت بالتعادل.
  otherwise: إذا اشترك أكثر من {a_side} في أعلى رصيد حين يحين انتهاء اللعبة لُعبت جولة أخرى، ثم نُظر في الأرصدة من جديد.
game-over: لا توزيع ولا لعب بعد انتهاء اللعبة.

fresh-start:
  - تبدأ كل لعبة بورقة نقاط خالية.
  - play.spade_lead = once_broken: وتبدأ كل جولة بلا مزايدات ولا لمّات، والبستوني غير مفتوح.
    otherwise: وتبدأ كل جولة بلا مزايدات ولا لمّات.
refusal:
  - penalty = true: كل مزايدة أو ورقة تخالف هذه القواعد مردودة ما لم تكن لها عقوبة،
    otherwise: كل مزايدة أو ورقة تخالف هذه القواعد مردودة،
  - فيبقى كل شيء على حاله ويختار اللاعب من جديد.
hidden-cards: أخفِ أوراقك، فليس لأحد أن يرى ورقة في يد لاعب آخر.
fair-player: يلتزم اللاعب الآلي بالقواعد نفسها، ولا يرى أكثر مما يراه إنسان في مقعده.

absent:
  top-trumps: لا ورقة تعلو على آص البستوني.
  draw: يُوزَّع الورق ولا يُسحب.
  redeal: ليس لأحد أن يطلب إعادة التوزيع.
  bid-mode: يختار كل لاعب مزايدته بحرية.
  contract-cap: ليس للعقد سقف خاص به.
  contract-min: ليس للعقد حد أدنى خاص به.
  total-not-all: يجوز أن يساوي مجموع العقود عدد اللمّات كلها.
  total-min: تُلعب الجولة مهما قلّت المزايدات.
  unbid-hand: في الجولة الأولى مزايدة كغيرها.
  blind-bid: لا توجد مزايدة عمياء.
  blind-nil: لا يوجد نيل أعمى.
  nil-exchange: لا تُمرَّر أي أوراق.
  first-trick-trump: يجوز القطع بالبستوني في اللمّة الأولى.
  spades-broken: لا يحتاج البستوني إلى فتح.
  only-spades: يجوز البدء بالبستوني في أي وقت.
  spades-free: حكم البدء بالبستوني واحد في اللمّات كلها.
  must-beat: لا يلزم من يتبع النوع أن يحاول أخذ اللمّة.
  must-trump: لا يلزم من عجز عن اتباع النوع أن يلعب البستوني.
  duplicate-cards: لا توجد ورقتان متطابقتان.
  overtrick-limit: لا هزيمة بسبب اللمّات الزائدة مهما كثرت.
  big-bid: يُحسب العقد العالي بعدد لمّاته كأي عقد آخر.
  boston: لا مكافأة خاصة على أخذ اللمّات كلها.
  bag-penalty: لا تُجمع اللمّات الزائدة أكياسًا، فلا عقوبة عليها.
  bags-carry: لا عقوبة على الأكياس.
  bags-paid: تُطرح عقوبة الأكياس من رصيد صاحبها.
  nil-made: لا يوجد نيل.
  nil-failed: لا يوجد نيل.
  nil-partner: لا شريك لصاحب النيل.
  nil-bags: لا تُحسب لمّات النيل الفاشل وحدها.
  both-nil: لا يجتمع في فريق أكثر من نيل.
  target: لا تنتهي اللعبة بارتفاع الرصيد مهما بلغ.
  floor: لا تنتهي اللعبة بهبوط الرصيد مهما بلغ.
  hand-limit: ليس للّعبة عدد ثابت من الجولات.
  set-limit: لا تُخسر اللعبة بعدد الهزائم.
  sets-in-a-row: لا تُخسر اللعبة بتوالي الهزائم.
  kitty: ما يبقى من الورق بعد التوزيع يظل خارج اللعب.
  lowest-clubs: تُلعب اللمّة الأولى كغيرها.
  nil-sets: النيل الفاشل ليس هزيمة، ولا يُهزم به الشريك.
  penalty: لا تغيّر أي مخالفة النقاط.
  first-hand-min: ليس للمّات الجولة الأولى حد أدنى.
  time-limit: ليس للّعبة وقت محدد.

# The words of `spadespec web`, model-written. docs/contributing.md describes the format.

title: قواعد البستوني عندنا
screens: الصفحات
screen_rules: القواعد
screen_take: اطبع واحفظ
screen_settle: احسم خلافًا
screen_check: راجع ورقة نقاط
offline: تعذّر الوصول إلى البرنامج. شغّله من جديد بالأمر spadespec web، فعملك محفوظ.
too_large: حجم الملف يتجاوز الحد، وهو {limit} ميغابايت.
sure: هل تريد محو إجاباتك كلها والبدء من جديد؟
stage: المرحلة
whole_event: البطولة كلها
settle_first: بين إجاباتك تعارض. عالجه أولًا في صفحة القواعد.
book_waits: بين إجاباتك تعارض، ولن يتغيّر كتاب القواعد حتى تعالجه.
start_from: ابدأ من
name: اسم مجلسكم أو بطولتكم
open_file: افتح ملف قواعد
start_again: ابدأ من جديد
search: ابحث عن سؤال
search_hint: الجوكر، الأكياس، نيل…
nothing_found: لا سؤال فيه هذه الكلمات. ما لا نسأل عنه يمكنك إضافته ملاحظةً.
subject_ending: الفوز
subject_bidding: المزايدة
subject_nil: النيل والمزايدة العمياء
subject_scoring: النقاط
subject_cards: اللاعبون والأوراق
subject_play: لعب الجولة
subject_penalties: العقوبات
subject_other: قواعد أخرى
more: أسئلة أخرى ({count})
fewer: أسئلة أقل
answer_true: نعم
answer_false: لا
if_empty: 'اتركه فارغًا ليعني:'
empty: لا قاعدة كهذه.
whole_number: اكتب عددًا صحيحًا من {least} إلى {most}.
not_cards: اكتب كل ورقة مرة واحدة، مثل BJ LJ 2D للجوكر الكبير والجوكر الصغير واثنين الديناري.
clash: هذا يتعارض مع إجابتك عن
new_offence: أضف مخالفة أخرى باسمها
own_words: بكلماتكم
description: سطر يُكتب تحت العنوان
about_notes: تُطبع الملاحظة قاعدةً مرقّمة، لكنها لا تدخل في حساب النقاط. بدّل اللغة لتكتبها باللغة الأخرى أيضًا.
note: الملاحظة {number}
new_note: أضف ملاحظة
new_stage: أضف مرحلة لها قواعدها، مثل «النهائي»
inherited: قبل أن تطبع
about_inherited: لم تختر هذه القواعد، بل جاءت من {base}. فهل تلعبون بها؟
more_inherited: قواعد أخرى لم تخترها ({count})
keep: أبقِها
change: غيّرها
rule: القاعدة {number}.
card: بطاقة القواعد
about_card: صفحة واحدة توضع على كل طاولة.
book: كتاب القواعد
about_book: القواعد كلها مع أمثلة محسوبة، للاعبين الجدد.
sheet: ورقة النقاط
about_sheet: املأها على الورق، أو في جدول بيانات تراجعه هذه الصفحة.
file: ملف القواعد
about_file: احفظه لتفتحه هنا لاحقًا، أو لتختبر به برنامجًا للّعبة على قواعدكم.
print: افتح للطباعة
save_html: احفظ
save_csv: احفظ بصيغة CSV
save_xlsx: احفظ بصيغة Excel
save_yaml: احفظ ملف القواعد
about_hand: أدخل المزايدات، واللمّات كما أُخذت فعلًا.
about_partners: إن لم يكن هناك نيل فلك أن تكتب مزايدة الفريق ولمّاته كلها لأحد الشركاء.
side: الفريق {number}
player: اللاعب {number}
bid: المزايدة
tricks: اللمّات
bid_of: 'الشريك {number}: المزايدة'
tricks_of: 'الشريك {number}: اللمّات'
nil: نيل
blind: '{bid} (عمياء)'
bags_before: الأكياس قبل الجولة
bags_after: الأكياس بعد الجولة
lacks_bids: تظهر النقاط حين تُدخل لكل فريق مزايدته ولمّاته.
lacks_tricks: مجموع اللمّات حتى الآن {given}، وفي الجولة {all}.
barred: هذه المزايدة غير جائزة.
wins_game: هذه الجولة تحسم اللعبة له.
hand_total: نقاط الجولة
drop: أفلت ورقة النقاط هنا، أو اخترها
about_drop: ملف CSV أو Excel لا يتجاوز {limit} ميغابايت. يُراجَع على قواعدكم، ولا يغادر هذا الحاسوب.
unreadable: تعذّرت قراءة بعض الورقة، فلم يُراجَع.
at_row: 'الصف {row}:'
at_cell: 'الصف {row}، العمود {column}:'
slips_found:
  count = 1: في الورقة خطأ واحد.
  count = 2: في الورقة خطآن.
  otherwise: 'عدد الأخطاء في الورقة: {count}.'
no_slips: لم نجد خطأً.
no_scores: ليس في الورقة نقاط تُراجَع، فحسبناها هنا.
game: 'اللعبة {number}:'
won_by: 'الفائز:'
drawn: انتهت اللعبة بالتعادل
not_over: لم تنتهِ اللعبة
after_hand: بعد الجولة {number}.
changed_result: 'غيّر خطأٌ النتيجة. فبالأرصدة كما كُتبت:'
as_written: الورقة كما كُتبت.
legend: الخانة المؤطّرة خطأ، والمظلّلة تابعة لخطأ سابق.
mark_slip: 'خطأ:'
mark_follows: 'تابع لخطأ سابق:'
mark_unreadable: 'تعذّرت قراءته:'
should_be: والصواب
rows_cut: لا يُعرض إلا أول {count} صف.
in_hand: الجولة {number} (الصف {row}).
right_score: نقاطه الصحيحة {points}، ورصيده {total}.
house_rule: 'تصحّ عدة جولات لو كانت القاعدة عندكم:'
not_judged: ما لم يُراجَع
compass:
  North-South: الشمال والجنوب
  East-West: الشرق والغرب
  North: الشمال
  East: الشرق
  South: الجنوب
  West: الغرب

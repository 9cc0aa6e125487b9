"""The vocabulary, set out for someone who is writing a feature."""

import textwrap
from collections.abc import Iterator

from spades_conformance.scenarios.phrases import FORMS

_KEYWORDS = {"en": ("Given or When", "Then"), "ar": ("بفرض أو عندما", "ثم")}
PARAMETER_EXAMPLES = {
    "seat": {
        "en": "North, East, South, West; at other tables Seat 0 to Seat 5",
        "ar": "الشمال، الشرق، الجنوب، الغرب؛ المقعد 0",
    },
    "side": {
        "en": "North-South or NS, East-West or EW; Side 2; in solo play, a seat",
        "ar": "الشمال والجنوب، الشرق والغرب؛ الفريق 2",
    },
    "cards": {"en": "AS TD 2C BJ; 10h or A♠; nothing, or no cards", "ar": "AS TD 2C BJ؛ لا شيء"},
    "offers": {"en": "nil, 1 to 13, blind nil, blind 7", "ar": "نيل، 1 إلى 13، نيل أعمى، 7 عمياء"},
    "bid_list": {"en": "3, nil, none, none", "ar": "3، نيل، لا شيء، لا شيء"},
    "broken": {"en": "broken; not broken", "ar": "مكسور؛ غير مكسور"},
    "offence": {
        "en": "renege, have reneged; make a false call; talk across the table; play out of turn; "
        'are penalised for "slow play"',
        "ar": 'مخالفة اللون؛ مخالفة الاتهام الباطل؛ مخالفة الكلام؛ مخالفة الدور؛ مخالفة "slow play"',
    },
    "keeps": {"en": "keeps; discards", "ar": "يستبقي؛ يرمي"},
}


def listing(language: str, width: int) -> str:
    return "".join(
        textwrap.fill(text, max(width, 20), initial_indent=" " * indent, subsequent_indent=" " * (indent + 2))
        + "\n"
        for indent, text in _lines(language)
    )


def _lines(language: str) -> Iterator[tuple[int, str]]:
    for is_then, title in enumerate(("Set-up", "Outcomes")):
        yield 0, f"{title}, after {_KEYWORDS[language][is_then]}"
        for form in FORMS.values():
            if form.is_then == is_then:
                yield 2, form.examples[language]
                yield 6, form.means
        yield 0, ""
    yield 0, "Values"
    for name, examples in PARAMETER_EXAMPLES.items():
        yield 2, f"{name.replace('_', ' ')}: {examples[language]}"

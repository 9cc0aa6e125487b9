"""The words that fill a step's parameters, in each language."""

import re
import string
from typing import NamedTuple

from spades_ref.files.text import plain


class Words(NamedTuple):
    """One language's words, as regular expressions over `folded` text, with no capturing group."""

    compass: tuple[str, str, str, str]
    seat: str
    side: str
    pair: str  # between the two seats of a side
    comma: str  # between the items of a list
    nil: str
    blind: str
    to: str
    none: str
    nothing: str
    bids: str  # {0} is a seat, and {1} what it bids or takes
    takes: str
    broken: str
    unbroken: str
    keeps: str
    discards: str
    offences: dict[str, str]  # by name
    own_offence: str  # comes before the name of any other, in quotes


WORDS = {
    "en": Words(
        compass=("north", "east", "south", "west"),
        seat="seat",
        side="side",
        pair=" ?[-/] ?",
        comma="(?:,? (?:and|or) | ?, ?)",
        nil="nil",
        blind="blind",
        to="to",
        none="none",
        nothing="(?:nothing|no cards?)",
        bids="{0} bids {1}",
        takes="{0} takes {1}(?: tricks?)?",
        broken="broken",
        unbroken="not broken|unbroken",
        keeps="keeps",
        discards="discards",
        offences={
            "renege": "re(?:nege|voke)s?|ha(?:ve|s) re(?:nege|voke)d",
            "false_call": "(?:makes?|ha(?:ve|s) made) a false call",
            "table_talk": "(?:talks?|ha(?:ve|s) talked) across the table",
            "out_of_turn": "(?:(?:play|lead|bid)s?|ha(?:ve|s) (?:played|led|bid)) out of turn",
        },
        own_offence="(?:is|are) penali[sz]ed for",
    ),
    "ar": Words(
        compass=("الشمال", "الشرق", "الجنوب", "الغرب"),
        seat="المقعد",
        side="الفريق",
        pair="(?: ?[-/] ?| و ?)",
        comma="(?:,? ا?و ?| ?, ?)",
        nil="نيل",
        blind="(?:اعمي|عمياء)",
        to="الي",
        none="لا شيء",
        nothing="لا شيء",
        bids="يزايد {0} (?:ب ?)?{1}",
        takes="ياخذ {0} {1}(?: لمه| لمات)?",
        broken="مكسور",
        unbroken="غير مكسور",
        keeps="يستبقي",
        discards="يرمي",
        offences={
            "renege": "مخالفه اللون",
            "false_call": "مخالفه الاتهام الباطل",
            "table_talk": "مخالفه الكلام",
            "out_of_turn": "مخالفه الدور",
        },
        own_offence="مخالفه",
    ),
}
LANGUAGES = tuple(WORDS)

# Arabic vowel signs, and the stroke that stretches a word.
_OPTIONAL_MARKS = re.compile("[\u064b-\u0652\u0640]")
_ARABIC_SPELLINGS = str.maketrans("أإآىة٫", "ااايه.")
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def tidied(text: str) -> str:
    """Return the text with single spaces, plain signs, and one spelling of each Arabic letter."""
    if not text.isascii():
        text = _OPTIONAL_MARKS.sub("", plain(text)).translate(_ARABIC_SPELLINGS)
    return " ".join(text.split())


def folded(text: str) -> str:
    """Return the tidied text in lower case. Every letter keeps its position."""
    return tidied(text).translate(_LOWER_CASE)

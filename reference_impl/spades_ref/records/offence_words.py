"""Offences as people write them: "Reneged", "revoke x2", "talking and wrong call"."""

import re
from collections.abc import Sequence

from spades_ref.errors import did_you_mean
from spades_ref.files.text import plain
from spades_ref.records.words import quoted
from spades_ref.rulesets.options import USUAL_OFFENCES

_PHRASES = {
    "renege": "reneged, reneging, reneg, renig, renigged, renegged, revoke, revoked, revoking, "
    "did not follow suit, didn't follow suit, failed to follow suit, not following suit, "
    "ترك النوع, رينيج, رنيج, عدم اتباع النوع, عدم اتباع اللون, مخالفة النوع, مخالفة اللون",
    "false_call": "wrong call, bad call, false accusation, wrong accusation, false renege, "
    "false renege call, wrong renege call, false claim, اتهام باطل, اتهام خاطئ, اتهام كاذب, ادعاء خاطئ",
    "table_talk": "talk, talked, talking, table talking, cross talk, talking across the table, "
    "talking across the board, signal, signalling, signaling, "
    "كلام, حديث, تلميح, كلام على الطاولة, كلام عبر الطاولة, حديث على الطاولة, حديث عبر الطاولة",
    "out_of_turn": "played out of turn, play out of turn, playing out of turn, led out of turn, "
    "lead out of turn, bid out of turn, bidding out of turn, "
    "مخالفة الدور, خارج الدور, لعب خارج الدور, في غير الدور, لعب في غير الدور",
}
_NONE = ("none", "no", "n/a", "0", "لا", "لا يوجد", "لا شيء")
_BETWEEN = re.compile(r"[,;+&/|\n\u060c\u061b]|\sand\s|\s\u0648")
_TWICE = re.compile(r"(?<=\s)(twice|مرتين|مرتان)\b")
# A bare figure beside an offence may be its cost or its trick, so a count needs an "x" or a plural.
_COUNTED = (
    re.compile(r"(?P<name>.+?)[ (]*[x*\u00d7] ?(?P<times>[1-9])\)?"),
    re.compile(r"(?P<name>.+?)[ (]+(?P<times>[1-9]) ?(?:[x\u00d7]|times|مرات)\)?"),
    re.compile(r"(?P<times>[1-9]) ?[x*\u00d7] ?(?P<name>.+)"),
    re.compile(r"(?P<times>[1-9]) (?P<name>.+s)"),
    re.compile(r"(?P<times>1) (?P<name>.+)"),
)
_LONGEST = 400  # characters


def _key(phrase: str) -> str:
    """Return a phrase's letters and digits, without case, vowel marks, Arabic articles or a plural "s"."""
    bare = re.sub("[\u0640\u064b-\u0652]", "", plain(phrase).lower().replace("_", " "))
    bare = re.sub("[\u0622\u0623\u0625]", "\u0627", bare)
    return re.sub(r"\b\u0627\u0644|\W", "", bare).removesuffix("s")


_USUAL = {_key(phrase): name for name in USUAL_OFFENCES for phrase in (name, *_PHRASES[name].split(", "))}


def offence_named(phrase: str, own: Sequence[str]) -> str | None:
    """Return the offence that a phrase means, by the table's `own` name for it if it has one; or None."""
    key = _key(phrase[:_LONGEST])
    usual = _USUAL.get(key)
    spelt = [name for name in own if _key(name) == key]
    meant = [name for name in own if usual and _USUAL.get(_key(name)) == usual]
    return usual if usual in own and not spelt else next(iter(spelt + meant), usual)


def offences_in(text: str, own: Sequence[str]) -> list[str]:
    """Return the offences that a cell names, each as often as it says. Raises ValueError."""
    text = plain(text).strip().lower()
    if not text or text in _NONE:
        return []
    if len(text) > _LONGEST:
        raise ValueError(not_understood(text, own))
    if name := offence_named(text, own):
        return [name]
    parts = [part.strip(" .!\r") for part in _BETWEEN.split(_TWICE.sub("x2", text))]
    return [name for part in parts if part for name in _repeated(part, own)]


def _repeated(part: str, own: Sequence[str]) -> list[str]:
    if name := offence_named(part, own):
        return [name]
    for pattern in _COUNTED:
        if (match := pattern.fullmatch(part)) and (name := offence_named(match["name"], own)):
            return [name] * int(match["times"])
    raise ValueError(not_understood(part, own))


def not_understood(phrase: str, own: Sequence[str]) -> str:
    """Return the message for a phrase that names no offence."""
    names = [name.replace("_", " ") for name in own or USUAL_OFFENCES]
    known = "The table's offences are" if own else "The ruleset has no penalties; the usual offences are"
    hint = did_you_mean(phrase[:40], names)
    return f"{quoted(phrase)} is not understood as an offence.{hint} {known}: {', '.join(names)}."

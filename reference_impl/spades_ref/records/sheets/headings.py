"""What one heading of a score sheet says: what its column holds, and whose that is."""

import re
from functools import lru_cache
from typing import NamedTuple

from spades_ref.files.text import plain

# The first kind of which a heading has a word is its kind. A "figure" is either "points" or "scores",
# and a "clock" is either the "time" being called or the time of day.
_KINDS = {
    kind: frozenset(names.split())
    for kind, names in {
        "bids": "bid bids call calls contract مزايدة المزايدة مزايدات المزايدات طلب الطلب",
        "bags": "bag bags sandbag sandbags أكياس الأكياس",
        "tricks": "trick tricks took taken won made books got actual لمات اللمات أكلات الأكلات",
        "scores": "total totals running cumulative مجموع المجموع رصيد الرصيد",
        "figure": "score scores points pts نقاط النقاط",
        "dealer": "dealer موزع الموزع",
        "hand": "hand round rnd deal no nr number # جولة الجولة",
        "game": "game match لعبة اللعبة",
        "offences": "penalty penalties offence offences offense offenses foul fouls infraction infractions "
        "مخالفة المخالفة مخالفات المخالفات عقوبة العقوبة عقوبات العقوبات جزاء الجزاء",
        "clock": "time وقت الوقت",
        "unread": "sets overtricks notes note comment comments remarks هزائم الهزائم ملاحظات",
    }.items()
}
_NOT_A_NAME = frozenset(["of", "the", "for", "by", "this", "so", "far", "all", "nil", "نيل"]).union(
    *_KINDS.values()
)
_WHO = frozenset(
    ["seat", "player", "team", "side", "pair", "name", "who", "الفريق", "فريق", "اللاعب", "لاعب", "الاسم"]
)
_PART_OF_A_SCORE = re.compile(r"bags? penalt|penalty (points|pts)|(nil|bid|bags?) (bonus|points|pts|score)")
BY_SEAT = ("bids", "tricks")
OWNED = (*BY_SEAT, "points", "scores", "figure", "bags", "offences", "nil_tricks")


class Heading(NamedTuple):
    text: str
    kind: str | None
    name: tuple[str, ...]  # the words that are left when those for the kind are taken out
    title: str  # the same, as they were written

    @property
    def asks_who(self) -> bool:
        """Return whether the column holds whose row it is, as one headed "Player" does."""
        return self.kind is None and bool(self.name) and _WHO.issuperset(self.name)

    def under(self, name: str) -> "Heading":
        """Return the heading as it reads under a seat's or a side's name."""
        name, own = name.strip(" :*"), tuple(word.lower() for word in words_of(name))
        return Heading(
            f"{name} {self.text}".strip(), self.kind, own + self.name, f"{name} {self.title}".strip()
        )


def words_of(text: str) -> list[str]:
    """Return the words of a text, however they are run together or parted."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", plain(text[:200]))
    return re.findall(r"[#&]|\d+|[^\W\d_]+", re.sub("(?i)(?<=\\w)'s\\b|[\u064b-\u0652]", "", spaced))


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    written = words_of(text)
    title = [word for word in written if word.lower() not in _NOT_A_NAME]
    kind = _kind([word.lower() for word in written])
    return Heading(text, kind, tuple(word.lower() for word in title), " ".join(title))


def _kind(heading: list[str]) -> str | None:
    has = set(heading).intersection
    kind = next((kind for kind, names in _KINDS.items() if has(names)), None)
    if _PART_OF_A_SCORE.search(" ".join(heading)):
        return "unread"
    if has({"nil", "nils", "blind", "نيل"}):
        return "nil_tricks" if kind == "tricks" and not has({"made", "won"}) else "nil"
    if kind == "clock" and has({"called", "up", "انتهى", "انتهاء"}):
        return "time"
    return "points" if kind == "figure" and has({"hand", "round", "الجولة"}) else kind

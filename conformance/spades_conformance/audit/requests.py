"""The requests in a trace: whether each could have been sent, and the question that it puts."""

from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.past import Past
from spades_conformance.protocol.replies import Reply
from spades_conformance.protocol.requests import Request
from spades_conformance.referee.questions import Question, legal_question, score_question, trick_question
from spades_ref import Bid, HandResult, Ruleset
from spades_ref.cards import ALL_CARDS
from spades_ref.rules.scoring import Standing

_MOST_HANDS = 200  # in a `score` request
_LARGEST = 10**9
FieldTest = Callable[[Ruleset, Any], bool]


class Exchange(NamedTuple):
    line: int
    request: Request
    reply: Reply


def _whole(rules: Ruleset, value: Any) -> bool:
    return type(value) is int and abs(value) <= _LARGEST


def _seat(rules: Ruleset, value: Any) -> bool:
    return type(value) is int and 0 <= value < rules.players


def _count(rules: Ruleset, value: Any) -> bool:
    return type(value) is int and 0 <= value <= rules.tricks


def _card(rules: Ruleset, value: Any) -> bool:
    return type(value) is str and value in ALL_CARDS


def _flag(rules: Ruleset, value: Any) -> bool:
    return type(value) is bool


def _list(test: FieldTest, length: str = "", least: int = 0) -> FieldTest:
    """Return a test of a list and its items. `length` names the ruleset's figure that it must equal."""
    return lambda rules, value: (
        type(value) is list
        and (len(value) == rules.figure(length) if length else least <= len(value) <= _MOST_HANDS)
        and all(test(rules, item) for item in value)
    )


def _bad_field(rules: Ruleset, data: Any, fields: dict[str, FieldTest]) -> str:
    """Return the first field that fails its test. One whose name ends in "?" may be left out."""
    for key, test in fields.items():
        name = key.rstrip("?")
        if (name in data or name == key) and not test(rules, data.get(name)):
            return name
    return ""


def _object(fields: dict[str, FieldTest]) -> FieldTest:
    return lambda rules, value: type(value) is dict and not _bad_field(rules, value, fields)


_cards, _trick = _list(_card), _list(_card, "players")
_bids = _list(lambda rules, bid: bid is None or _count(rules, bid), "players")
_START = {"scores?": _list(_whole, "sides"), "bags?": _list(_whole, "sides")}
_OFFENCE: dict[str, FieldTest] = {
    "side": lambda rules, side: type(side) is int and 0 <= side < rules.sides,
    "offence": lambda rules, name: type(name) is str,
}
_HAND = {
    "bids": _bids,
    "tricks": _list(_count, "players"),
    "blind?": _list(_flag, "players"),
    "offences?": _list(_object(_OFFENCE)),
}
_BID: dict[str, FieldTest] = {
    "seat": _whole,
    "bid": lambda rules, bid: type(bid) in (int, float) and abs(bid) <= _LARGEST,
}
_FIELDS: dict[str, dict[str, FieldTest]] = {
    "rules": {"options": lambda rules, options: type(options) is dict},
    "new_game": {"seed?": lambda rules, seed: type(seed) is int, "dealer?": _seat, **_START},
    "deal": {"hands?": _list(_cards), "stock?": _cards},
    "bid": _BID,
    "blind_bid": _BID,
    "play": {"seat": _whole, "card": _card},
    "pass": {"seat": _whole, "cards": _cards},
    "discard": {"seat": _whole, "cards": _cards},
    "draw": {"seat": _whole, "keep": _flag},
    "look": {"seat": _whole},
    "redeal": {"seat": _whole},
    "view": {"seat": _seat},
    "legal_bids": {"seat": _seat, "hand": _cards, "bids": _bids, "scores?": _START["scores?"]},
    "legal_plays": {
        "seat": _seat,
        "hand": _list(_card, least=1),
        "trick": _cards,
        "played": _list(_trick),
        "broken": _flag,
    },
    "trick_winner": {"leader": _seat, "cards": _trick},
    "score": {
        "hands": _list(_object(_HAND), least=1),
        **_START,
    },
}


def misfit_of(rules: Ruleset, request: Request) -> str:
    """Return why the request is none that `check` sends under this ruleset, or "" if it is one."""
    name = _bad_field(rules, request.fields, _FIELDS.get(request.op, {}))
    return f'"{name}" in this {request.op} request does not fit the protocol, or {rules.name}.' * bool(name)


def _result_in(hand: dict[str, Any]) -> HandResult:
    offences = [(each["side"], each["offence"]) for each in hand.get("offences", ())]
    return HandResult.of(hand["bids"], hand["tricks"], hand.get("blind", ()), offences)


def question_in(rules: Ruleset, request: Request) -> Question:
    """Return the single question that a request puts."""
    fields = request.fields
    if request.op == "trick_winner":
        return trick_question(rules, fields["leader"], tuple(fields["cards"]))
    start = Standing.start(rules, fields.get("scores", ()), fields.get("bags", ()))
    if request.op == "score":
        *earlier, last = map(_result_in, fields["hands"])
        before = reduce(
            lambda past, result: Past(None, None, result, past), earlier, Past(start.scores, start.bags)
        )
        return score_question(rules, before, last)
    seat, held = fields["seat"], tuple(fields["hand"])
    if request.op == "legal_plays":
        trick, played = tuple(fields["trick"]), tuple(map(tuple, fields["played"]))
        return legal_question(rules, PlayChoice(seat, (), (), True, held, trick, played, fields["broken"]))
    auction = [
        Bid(other, bid) for other in rules.round_from(seat) if (bid := fields["bids"][other]) is not None
    ]
    return legal_question(rules, BidChoice(seat, (), (), True, held, tuple(auction), start.scores))

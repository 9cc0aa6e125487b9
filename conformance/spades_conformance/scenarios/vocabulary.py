"""Steps to and from text, and stories moved round the table."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from spades_conformance.scenarios.phrases import FORMS
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_ref import Ruleset

THEN_KINDS = frozenset(form.kind for form in FORMS.values() if form.is_then)

_SINGULAR_AND_PLURAL = {
    "have/has": ("has", "have"),
    "score(s)": ("scores", "score"),
    "win(s)": ("wins", "win"),
    "bag(s)": ("bag", "bags"),
    "game(s)": ("game", "games"),
    "is/are": ("is", "are"),
}
_SHORTEST_RUN = 3
# In every step that names seats, they are in its first parameter.
_FIRST_TYPE = {form.kind: form.types[0] if form.types else "" for form in FORMS.values()}
_FIRST_TYPE |= {"try_bids": "seat", "try_plays": "seat"}  # the sweeps' own steps, which have no phrase


def render_step(step: Step, rules: Ruleset) -> str:
    """The step in English, without its keyword."""
    args = iter(step.args)
    plural = False

    def fill(part: re.Match[str]) -> str:
        nonlocal plural
        if part[1] is None:
            return _SINGULAR_AND_PLURAL[part[0]][plural]
        text = _WRITERS[part[1]](next(args), rules)
        plural = "-" in text if part[1] == "side" else text != "1"
        return text

    return re.sub(r"\{(\w+)\}|\w+/\w+|\w+\(s\)", fill, FORMS[step.kind].phrases["en"])


def _offer(offer: Offer | None, rules: Ruleset) -> str:
    if offer is None:
        return "none"
    is_nil = offer.tricks == 0 and (offer.blind or rules["bidding.zero"] == "nil")
    return "blind " * offer.blind + ("nil" if is_nil else str(offer.tricks))


def _offers(offers: Sequence[Offer], rules: Ruleset) -> str:
    runs: list[list[Offer]] = []
    for offer in offers:
        follows = runs and runs[-1][-1] == Offer(offer.tricks - 1, offer.blind) and offer.tricks % 1 == 0
        if follows and offer.tricks > 0 and not _offer(runs[-1][-1], rules).endswith("nil"):
            runs[-1].append(offer)
        else:
            runs.append([offer])
    parts = [
        f"{_offer(run[0], rules)} to {int(run[-1].tricks)}"
        if len(run) >= _SHORTEST_RUN
        else ", ".join(_offer(offer, rules) for offer in run)
        for run in runs
    ]
    return ", ".join(parts) or "nothing"


def _bids(bids: Sequence[tuple[int, Offer]], rules: Ruleset) -> str:
    return _sentence([f"{rules.seat_name(seat)} bids {_offer(offer, rules)}" for seat, offer in bids])


def _takes(takes: Sequence[tuple[int, int]], rules: Ruleset) -> str:
    parts = [f"{rules.seat_name(seat)} takes {tricks}" for seat, tricks in takes]
    parts[0] += " trick" if takes[0][1] == 1 else " tricks"
    return _sentence(parts)


def _sentence(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


_WRITERS: dict[str, Callable[[Any, Ruleset], str]] = {
    **dict.fromkeys(("word", "value", "int", "card"), lambda value, _: str(value)),
    "seat": lambda seat, rules: rules.seat_name(seat),
    "side": lambda seat, rules: rules.side_name(rules.side_of(seat)),
    "cards": lambda cards, _: " ".join(cards) or "nothing",
    "numbers": lambda numbers, _: ", ".join(map(str, numbers)),
    "broken": lambda broken, _: "broken" if broken else "not broken",
    "keeps": lambda keeps, _: "keeps" if keeps else "discards",
    "bid_list": lambda offers, rules: ", ".join(_offer(offer, rules) for offer in offers),
    "offers": _offers,
    "bids": _bids,
    "takes": _takes,
}


def turned(story: Story, places: int, rules: Ruleset) -> Story:
    """The same story with everyone `places` seats further on."""
    players = rules.players
    places %= players
    if not places:
        return story
    steps = []
    for step in story:
        kind, args, line = step
        first = _FIRST_TYPE.get(kind)
        if first in ("seat", "side"):
            step = Step(kind, ((args[0] + places) % players, *args[1:]), line)
        elif first in ("bids", "takes"):
            step = Step(kind, (tuple([((seat + places) % players, it) for seat, it in args[0]]),), line)
        elif kind == "all_bids" and len(args[0]) == players and any(args[0]):
            # A list by seat cannot say that another seat than the first now opens the bidding.
            made = [((seat + places) % players, args[0][seat]) for seat in rules.round_from(0)]
            step = Step("bids", (tuple([bid for bid in made if bid[1] is not None]),), line)
        elif first in ("numbers", "bid_list"):
            step = Step(kind, (args[0][-places:] + args[0][:-places],), line)
        steps.append(step)
    return tuple(steps)

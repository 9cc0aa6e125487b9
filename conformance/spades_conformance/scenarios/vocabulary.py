"""Steps to and from text, and stories moved round the table."""

import re
from collections.abc import Callable, Iterable, Sequence

from spades_conformance.scenarios.phrases import FORMS
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_ref import Card, Ruleset
from spades_ref.rules.bidding import is_nil

THEN_KINDS = frozenset(form.kind for form in FORMS.values() if form.is_then)

_SINGULAR_AND_PLURAL = {
    "have/has": ("has", "have"),
    "score(s)": ("scores", "score"),
    "win(s)": ("wins", "win"),
    "bag(s)": ("bag", "bags"),
    "game(s)": ("game", "games"),
    "bid(s)": ("bids", "bid"),
    "take(s)": ("takes", "take"),
    "make(s)": ("makes", "make"),
    "trick(s)": ("trick", "tricks"),
    "is/are": ("is", "are"),
}
_OFFENCES = {
    "renege": ("reneges", "renege"),
    "false_call": ("makes a false call", "make a false call"),
    "table_talk": ("talks across the table", "talk across the table"),
    "out_of_turn": ("plays out of turn", "play out of turn"),
}
_SHORTEST_RUN = 3
_NAME_A_SEAT = {form.kind for form in FORMS.values() if {"seat", "side"} & {*form.types}}
_NAME_A_SEAT |= {"try_bids", "try_plays"}  # which have no phrase


def render_step(step: Step, rules: Ruleset) -> str:
    """Return the step in English, without its keyword."""
    numbers = iter((step.number, step.bags))
    plural = False

    def fill(part: re.Match[str]) -> str:
        nonlocal plural
        if part[1] is None:
            return _SINGULAR_AND_PLURAL[part[0]][plural]
        text = str(next(numbers)) if part[1] == "int" else _WRITERS[part[1]](step, rules)
        plural = "-" in text if part[1] == "side" else text != "1"
        return text

    return re.sub(r"\{(\w+)\}|\w+/\w+|\w+\(s\)", fill, FORMS[step.kind].phrases["en"])


def spell_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards) or "nothing"


def spell_bid(rules: Ruleset, tricks: float, blind: bool = False) -> str:
    return "blind " * blind + ("nil" if tricks == 0 and (blind or is_nil(rules, 0)) else str(tricks))


def _offer(offer: Offer | None, rules: Ruleset) -> str:
    return "none" if offer is None else spell_bid(rules, *offer)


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


def _offence(step: Step, rules: Ruleset) -> str:
    own = f'penalised for "{step.word.replace("_", " ")}"'
    by_one, by_several = _OFFENCES.get(step.word, (f"is {own}", f"are {own}"))
    return by_several if "-" in rules.side_name(rules.side_of(step.seat)) else by_one


_WRITERS: dict[str, Callable[[Step, Ruleset], str]] = {
    "word": lambda step, _: step.word,
    "value": lambda step, _: step.value,
    "offence": _offence,
    "card": lambda step, _: step.card,
    "seat": lambda step, rules: rules.seat_name(step.seat),
    "side": lambda step, rules: rules.side_name(rules.side_of(step.seat)),
    "cards": lambda step, _: spell_cards(step.cards),
    "numbers": lambda step, _: ", ".join(str(tricks) for _, tricks in sorted(step.takes)),
    "broken": lambda step, _: "broken" if step.flag else "not broken",
    "keeps": lambda step, _: "keeps" if step.flag else "discards",
    "bid_list": lambda step, rules: ", ".join(
        _offer(dict(step.bids).get(seat), rules) for seat in range(rules.players)
    ),
    "offers": lambda step, rules: _offers(step.offers, rules),
    "bids": lambda step, rules: _bids(step.bids, rules),
    "takes": lambda step, rules: _takes(step.takes, rules),
}


def turned(story: Story, places: int, rules: Ruleset) -> Story:
    """Return the same story with everyone `places` seats further on."""
    players = rules.players

    def turn(step: Step) -> Step:
        if step.kind in _NAME_A_SEAT:
            return step._replace(seat=(step.seat + places) % players)
        if step.kind == "all_bids":  # a list by seat cannot say that another seat now opens the bidding
            order = rules.round_from(0)
            step = step._replace(
                kind="bids", bids=tuple(sorted(step.bids, key=lambda bid: order.index(bid[0])))
            )
        bids = tuple([((seat + places) % players, offer) for seat, offer in step.bids])
        takes = tuple([((seat + places) % players, tricks) for seat, tricks in step.takes])
        return step._replace(bids=bids, takes=takes) if bids or takes else step

    return tuple(map(turn, story)) if places % players else story

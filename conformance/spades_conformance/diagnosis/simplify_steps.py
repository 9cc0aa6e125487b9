"""The stories that are one cut shorter than a given one, and still say all that their outcome rests on."""

from collections.abc import Iterator

from spades_conformance.scenarios.story import Step, Story, step
from spades_ref import Ruleset
from spades_ref.cards import SPADES

_ABOUT_A_SIDE = ("hand_score", "bags", "total")
_ABOUT_THE_END = ("goes_on", "wins_game", "drawn", "finished")
_ABOUT_A_CARD = ("may_play", "may_not_play")


def smaller(story: Story, rules: Ruleset) -> Iterator[Story]:
    ends = [place + 1 for place, item in enumerate(story) if item.kind in ("next_hand", "new_game")]
    last_hand, outcome = max(ends, default=0), story[-1]
    if len(ends) > 1:
        yield (*(story[end - 1] for end in ends), *story[last_hand:])
    for begin, end in zip([0, *ends], ends):
        yield story[:begin] + story[end:]
    needed = [place >= last_hand and _is_needed(item, story, rules) for place, item in enumerate(story)]
    for kind in ("holds", "trick"):
        yield tuple(item for item, need in zip(story, needed) if need or item.kind != kind)
    for place in range(len(story) - 1):
        if not needed[place]:
            yield story[:place] + story[place + 1 :]
    for place, item in enumerate(story[:-1]):
        for lesser in _lesser(item, outcome, rules):
            yield (*story[:place], lesser, *story[place + 1 :])


def _is_needed(item: Step, story: Story, rules: Ruleset) -> bool:
    """Staging would make up what is left out, but then a reader could not see why the outcome holds."""
    outcome = story[-1]
    if outcome.kind in (*_ABOUT_A_SIDE, *_ABOUT_THE_END):
        scored = any(each.kind in ("takes", "all_takes") for each in story)
        return scored and item.kind in ("bids", "takes", "all_takes")
    if outcome.kind in _ABOUT_A_CARD:
        seat, cards = outcome.args
        if item.kind == "holds":
            return bool(item.args[0] == seat and set(cards) <= set(item.args[1]))
        return item.kind == "broken" and any(rules.deck.suit.get(card) == SPADES for card in cards)
    return item.kind == "broken" and outcome.kind == "is_broken"


def _lesser(item: Step, outcome: Step, rules: Ruleset) -> Iterator[Step]:
    if item.kind == "all_takes":
        item = step("takes", tuple(enumerate(item.args[0])))
    if item.kind in ("bids", "takes") and outcome.kind not in _ABOUT_THE_END:
        entries, kept = item.args[0], []
        if outcome.kind in _ABOUT_A_SIDE:
            side = rules.side_of(outcome.args[0])
            kept = [entry for entry in entries if rules.side_of(entry[0]) == side]
        if 0 < len(kept) < len(entries):
            yield step(item.kind, tuple(kept))
        for gone in entries if item.kind == "bids" and len(entries) > 1 else ():
            if gone not in kept:
                yield step("bids", tuple(entry for entry in entries if entry != gone))
    elif item.kind == "holds" and outcome.kind in _ABOUT_A_CARD:
        seat, cards = item.args
        one_a_suit = {card[1]: card for card in (*cards, *outcome.args[1]) if card in cards}.values()
        extra = [card for card in reversed(cards) if card not in one_a_suit]
        for count in range(len(extra)):
            yield step("holds", seat, tuple(card for card in cards if card not in extra[count:]))
        for gone in cards if len(cards) <= 4 else ():
            if gone not in outcome.args[1]:
                yield step("holds", seat, tuple(card for card in cards if card != gone))
    elif item.kind == "trick" and outcome.kind in _ABOUT_A_CARD:
        yield step("leads", *item.args[:2])

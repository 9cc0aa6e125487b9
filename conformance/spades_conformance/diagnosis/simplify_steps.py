"""The stories that are one cut shorter than a given one, and still say all that their outcome rests on."""

from collections.abc import Iterator

from spades_conformance.scenarios.story import Step, Story
from spades_ref import Ruleset
from spades_ref.cards import SPADES

ABOUT_A_SIDE = ("hand_score", "bags", "total")
_ABOUT_THE_END = ("goes_on", "wins_game", "drawn", "finished")
_ABOUT_THE_WHOLE_HAND = (*_ABOUT_THE_END, "kept")
ABOUT_A_CARD = ("may_play", "may_not_play")


def smaller(story: Story, rules: Ruleset, takes_scores: bool) -> Iterator[Story]:
    """Yield the story with one thing left out or lessened, the greatest cuts first."""
    ends = [place + 1 for place, item in enumerate(story) if item.kind in ("next_hand", "new_game")]
    last_hand, outcome = max(ends, default=0), story[-1]
    if len(ends) > 1:
        yield (*(story[end - 1] for end in ends), *story[last_hand:])
    for begin, end in zip([0, *ends], ends):
        yield story[:begin] + story[end:]
    needed = [place >= last_hand and _is_needed(item, story, rules) for place, item in enumerate(story)]
    for kind in ("holds", "trick"):
        yield tuple(item for item, need in zip(story, needed) if need or item.kind != kind)
    # The other seats' cards can force the computer player's, which a reader would then have to work out.
    for held in (item for item in story if item.kind == "holds" and outcome.kind == "fair"):
        yield tuple(item for item in story if item.kind != "holds" or item == held)
    for place in range(len(story) - 1):
        if not needed[place]:
            yield story[:place] + story[place + 1 :]
    # An engine that takes no score is brought to one by earlier hands, and those may be what matters.
    unscored = tuple(item for item in story if item.kind not in ("start", "start_score"))
    if unscored != story and not takes_scores and outcome.kind not in (*ABOUT_A_SIDE, *_ABOUT_THE_END):
        yield (Step("next_hand"), *unscored)
    for place, item in enumerate(story[:-1]):
        for lesser in _lesser(item, outcome, rules):
            yield (*story[:place], lesser, *story[place + 1 :])


def _is_needed(item: Step, story: Story, rules: Ruleset) -> bool:
    """Return whether a reader needs the step to see why the outcome holds, even if staging does not."""
    outcome = story[-1]
    if outcome.kind in (*ABOUT_A_SIDE, *_ABOUT_THE_WHOLE_HAND):
        scored = any(each.kind in ("takes", "all_takes") for each in story)
        scored |= sum(each.kind == "trick" for each in story) >= rules.tricks
        return scored and item.kind in ("bids", "takes", "all_takes")
    if outcome.kind in ABOUT_A_CARD:
        seat, cards = outcome.seat, outcome.cards
        if item.kind == "holds":
            return item.seat == seat and set(cards) <= set(item.cards)
        may_break = item.kind == "broken" or (item.kind == "trick" and rules.deck.suit[item.card] == SPADES)
        return may_break and any(rules.deck.suit.get(card) == SPADES for card in cards)
    tricks = [each for each in story if each.kind == "trick"]
    return outcome.kind == "is_broken" and (item.kind == "broken" or item in tricks[-1:])


def _lesser(item: Step, outcome: Step, rules: Ruleset) -> Iterator[Step]:
    if item.kind in ("bids", "takes", "all_takes") and outcome.kind not in _ABOUT_THE_WHOLE_HAND:
        own = rules.seats_of(rules.side_of(outcome.seat)) if outcome.kind in ABOUT_A_SIDE else ()
        bids = tuple(bid for bid in item.bids if bid[0] in own)
        takes = tuple(take for take in item.takes if take[0] in own)
        if 0 < len(bids or takes) < len(item.bids or item.takes):
            yield Step("bids" if bids else "takes", bids=bids, takes=takes)
        for gone in item.bids if len(item.bids) > 1 else ():
            if gone not in bids:
                yield Step("bids", bids=tuple(bid for bid in item.bids if bid != gone))
    elif item.kind == "holds" and outcome.kind in ABOUT_A_CARD:
        cards = item.cards
        one_a_suit = {card[1]: card for card in (*cards, *outcome.cards) if card in cards}.values()
        extra = [card for card in reversed(cards) if card not in one_a_suit]
        for count in range(len(extra)):
            yield item._replace(cards=tuple(card for card in cards if card not in extra[count:]))
        for other in cards if len(cards) <= 4 else ():
            if other not in outcome.cards:
                yield item._replace(cards=tuple(card for card in cards if card != other))
    elif item.kind == "trick" and outcome.kind in ABOUT_A_CARD:
        yield Step("leads", item.seat, card=item.card)

"""Whether a scenario's own steps show a wrong answer. One that is met only in setting it up is not told."""

from collections import Counter

from spades_conformance.diagnosis.simplify_steps import ABOUT_A_CARD, ABOUT_A_SIDE
from spades_conformance.facts.base import Fact, Mismatch
from spades_conformance.facts.choices import PlayChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import Breaking
from spades_conformance.scenarios.building import trick_step
from spades_conformance.scenarios.story import Story
from spades_ref import Ruleset
from spades_ref.cards import SPADES


def is_in_the_text(fact: Fact, story: Story, rules: Ruleset) -> bool:
    """Return whether a reader of the story can see the fact come about."""
    outcome = story[-1]
    match fact:
        case SideScored():
            is_its_side = outcome.kind not in ABOUT_A_SIDE or fact.side == rules.side_of(outcome.seat)
            return is_its_side and _tells_the_tricks(story, rules) and not _only_leads_in(fact, story)
        case Ended():
            return _tells_the_tricks(story, rules)
        case Breaking():
            return {*trick_step(fact.leader, fact.tricks[-1])} <= {*story}
        case PlayChoice():
            is_elsewhere = outcome.kind in ABOUT_A_CARD and not _is_the_last_position(fact, story)
            return not is_elsewhere and _tells_a_forced_lead(fact, story, rules)
        case Mismatch() if fact.suspects == ("winner-leads",):
            return any(step.kind == "trick" for step in story)
    return True


def _only_leads_in(fact: SideScored, story: Story) -> bool:
    """Return whether the score is of a hand that was played just to reach the story's starting score."""
    result, kinds = fact.result, {step.kind for step in story}
    bids = Counter(offer.tricks for step in story for _, offer in step.bids)
    takes = Counter(won for step in story for _, won in step.takes)
    is_stated = bids <= Counter(bid.tricks for bid in result.auction) and takes <= Counter(result.tricks)
    return not is_stated and "next_hand" not in kinds and not kinds.isdisjoint(("start", "start_score"))


def _tells_the_tricks(story: Story, rules: Ruleset) -> bool:
    """Return False if the story plays some of a hand's tricks, and does not say who took the rest."""
    kinds = [step.kind for step in story]
    return not kinds.count("trick") % rules.tricks or "all_takes" in kinds or "takes" in kinds


def _is_the_last_position(fact: PlayChoice, story: Story) -> bool:
    """Return whether the choice is that of the outcome's seat, with no card but those that it is given."""
    given = [step.cards for step in story if step.kind == "holds" and step.seat == fact.seat]
    return fact.seat == story[-1].seat and all({*fact.hand} <= {*cards} for cards in given[-1:])


def _tells_a_forced_lead(fact: PlayChoice, story: Story, rules: Ruleset) -> bool:
    """Return False for a lead that follows a spade lead which the story leaves out."""
    leads = (step.card for step in story if step.kind in ("trick", "leads"))
    is_told = any(rules.deck.suit[card] == SPADES for card in leads)
    return is_told or bool(fact.trick) or not fact.since_a_forced_lead(rules)

"""A scenario as data. Shipped features, users' features, sweeps and findings are all stories."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from spades_ref import Card, Ruleset, load_ruleset
from spades_ref.errors import Place
from spades_ref.ruleset_files.loading import with_settings


class Offer(NamedTuple):
    """A bid as it is said, which need not be legal."""

    tricks: float
    blind: bool = False


_T = TypeVar("_T")
# The keys of `spec/steps.yaml`, and then three steps that only sweeps use, which have no phrase.
StepKind = Literal[
    "ruleset", "house_rule", "start", "start_score", "dealer", "holds", "broken", "to_lead", "bids",
    "all_bids", "takes", "all_takes", "leads", "trick", "plays", "looks", "passes", "redeal", "stock",
    "draws", "dealt", "bidding_ends", "play_out", "next_hand", "new_game", "seed", "random_games",
    "hand_score", "total", "total_bags", "bags", "goes_on", "wins_game", "drawn", "finished", "may_play",
    "may_play_only", "may_not_play", "may_bid", "may_bid_only", "may_not_bid", "may_redeal",
    "may_not_redeal", "may_not_pass", "wins_trick", "turn", "is_dealer", "is_broken", "hand_goes_on",
    "thrown_in", "tricks_won", "bids_shown", "trick_shown", "left_with", "whole_deal", "sees_own",
    "sees_none", "fair", "fair_deal", "kept", "discards", "may_not_discard", "may_pass", "offends",
    "time_called", "start_bags",
    "side_bids", "side_takes", "is_set", "is_made", "rejected", "accepted", "is_over",
    "to_play", "try_bids", "try_plays",
]  # fmt: skip


class Step(NamedTuple):
    """One step of a scenario. It uses the fields that its phrase has parameters for."""

    kind: StepKind
    seat: int = 0  # a side is named by any of its seats
    card: Card = ""
    cards: tuple[Card, ...] = ()
    offers: tuple[Offer, ...] = ()
    bids: tuple[tuple[int, Offer], ...] = ()  # each with its seat
    takes: tuple[tuple[int, int], ...] = ()  # seats and their tricks
    number: int = 0
    bags: int = 0  # beside a score
    flag: bool = False  # spades are broken, or the top card is kept
    word: str = ""  # the name of a ruleset, an option or an offence
    value: str = ""
    line: int = 0


Story = tuple[Step, ...]


def by_seat(values: Iterable[_T | None]) -> tuple[tuple[int, _T], ...]:
    """Return a list by seat as (seat, value) pairs, without the seats that have None."""
    return tuple([(seat, value) for seat, value in enumerate(values) if value is not None])


def stated_rules(story: Iterable[Step], default: Ruleset) -> Ruleset:
    """Return the ruleset that the story names, or `default`, with its house rules. Raises InputError."""
    names = [step.word for step in story if step.kind == "ruleset"]
    settings = [(step.word, step.value) for step in story if step.kind == "house_rule"]
    return with_settings(load_ruleset(names[-1]) if names else default, settings, "the house rule")


@dataclass(frozen=True)
class Case:
    """One scenario, or one row of an outline."""

    id: str
    story: Story
    name: str = ""
    clauses: tuple[str, ...] = ()  # from its tags, in the order written
    place: Place = field(default_factory=lambda: Place(""))
    home: Ruleset | None = None  # the rules that its literals are written for; None for a made-up case
    shipped: bool = True  # a shipped case may be turned to other seats and adapted to other rules
    tags: tuple[str, ...] = ()
    variety: int = 0  # another number gives other cards, where the story does not name them

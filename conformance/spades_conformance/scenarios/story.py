"""A scenario as data. Shipped features, users' features, sweeps and findings are all stories."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spades_ref import Ruleset, load_ruleset
from spades_ref.errors import Place
from spades_ref.ruleset_files.loading import with_settings


class Offer(NamedTuple):
    """A bid as it is said, which need not be legal."""

    tricks: float
    blind: bool = False


class Step(NamedTuple):
    """`kind` is a key of `spec/steps.yaml`, and `args` are its parameters' values in the English order.

    seat, side, int: an int; a side is named by any of its seats.   word, value, card: text.
    cards, numbers: a tuple.   broken, keeps: a bool.   offers: a tuple of Offer.
    bids: a tuple of (seat, Offer).   bid_list: by seat, Offer or None.   takes: a tuple of (seat, tricks).
    """

    kind: str
    args: tuple[Any, ...] = ()
    line: int = 0


Story = tuple[Step, ...]


def step(kind: str, *args: Any) -> Step:
    return Step(kind, args)


def stated_rules(story: Iterable[Step], default: Ruleset) -> Ruleset:
    """The ruleset that the story names, or `default`, with the story's house rules. Raises InputError."""
    names = [step.args[0] for step in story if step.kind == "ruleset"]
    settings = [(step.args[0], step.args[1]) for step in story if step.kind == "house_rule"]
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

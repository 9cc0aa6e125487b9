"""A ruleset: a value for every option, and the table that those values make."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from spades_ref.cards import Deck
from spades_ref.errors import Place, Problem
from spades_ref.rulesets.options import OPTIONS, is_penalty, spell
from spades_ref.rulesets.penalty import Penalty

_COMPASS = ("North", "East", "South", "West")
# The options that have no part in the standing after a hand.
_NOT_SCORING = {name for name in OPTIONS if name.startswith(("play.", "end."))} - {"end.first_hand_min"}
_deck = lru_cache(maxsize=64)(Deck)


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A value for every option, read by dotted name: `rules["nil.points"]`. Get one from `load_ruleset`."""

    name: str
    options: Mapping[str, Any]
    open: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    description: str = ""
    source: str = ""
    parent: "Ruleset | None" = None
    origins: Mapping[str, Place] = field(default_factory=dict)  # of the values that are not defaults
    stages: Mapping[str, "Ruleset"] = field(default_factory=dict)  # by name, each with its own changes made
    warnings: tuple[Problem, ...] = ()  # what was read, but may not be what its writer meant
    words: tuple[str, ...] = ()  # the table's own, for its rulebook
    # By the text of a name, a description or a note, and then by language.
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def __getitem__(self, option: str) -> Any:
        try:
            return self.options[option]
        except KeyError:  # `options` has only those parts of a penalty that are set
            return OPTIONS[option].default

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    def varied(self, changes: Mapping[str, Any]) -> "Ruleset":
        """Return a copy with these values, which are not checked. Their open points close."""
        still_open = {name: values for name, values in self.open.items() if name not in changes}
        about = (self.notes, self.description, self.source, self.parent, self.origins, self.stages)
        options = {**self.options, **changes}
        for name, value in changes.items():
            if name not in OPTIONS and is_penalty(name) and value == OPTIONS[name].default:
                del options[name]
        varied = Ruleset(self.name, options, still_open, *about, self.warnings, self.words, self.translations)
        if _NOT_SCORING.issuperset(changes):
            vars(varied)["scorer"] = self.scorer
        return varied

    def translated(self, text: str, language: str) -> str:
        """Return the name, the description or a note in a language, or as it is if none was given."""
        return self.translations.get(text, {}).get(language, text)

    def strictly(self) -> "Ruleset":
        """Return the same rules with each open point closed at its first value."""
        return self.varied({name: self[name] for name in self.open})

    @cached_property
    def scorer(self) -> "Ruleset":
        """Return a ruleset that scores every hand as this one does, so that variants can share a cache."""
        return self

    def differences(self, other: "Ruleset") -> dict[str, Any]:
        """Return this ruleset's values, where the other's differ."""
        return {name: self[name] for name in {**self.options, **other.options} if other[name] != self[name]}

    @cached_property
    def players(self) -> int:
        return int(self["table.players"])

    @cached_property
    def sides(self) -> int:
        return int(self["table.sides"])

    @cached_property
    def step(self) -> int:
        """Return what is added to a seat to reach the one after it."""
        return 1 if self["table.direction"] == "clockwise" else -1

    @cached_property
    def deck(self) -> Deck:
        return _deck(self["deck.packs"], self["deck.top_trumps"], self["deck.removed"])

    @cached_property
    def tricks(self) -> int:
        """Return how many tricks a hand has. In the draw, a card is discarded for each one kept."""
        return self.deck_size // self.players // (2 if self["deal.method"] == "draw" else 1)

    @property
    def deck_size(self) -> int:
        return len(self.deck.cards)

    @cached_property
    def left_over(self) -> int:
        """Return how many cards are left when each seat has been dealt its share."""
        return self.deck_size % self.players if self["deal.method"] == "even" else 0

    @cached_property
    def offences(self) -> tuple[str, ...]:
        """Return the names of the offences that have a penalty."""
        return tuple(dict.fromkeys(name.split(".")[1] for name in self.options if is_penalty(name)))

    def penalty(self, offence: str) -> Penalty:
        """Return what an offence costs, which is nothing unless the ruleset names it."""
        return Penalty(*[self[f"penalties.{offence}.{name}"] for name in Penalty._fields])

    @property
    def penalty_words(self) -> str:
        sentences = (f"For {name.replace('_', ' ')}, a side {self.penalty(name)}." for name in self.offences)
        return " ".join(sentences)

    @cached_property
    def blind_by_seat(self) -> bool:
        """Return whether a blind bid is one seat's own, and not its side's whole contract."""
        return self["blind_bid.form"] == "seat" and self["bidding.form"] != "side" and self.partners

    @property
    def scores_partners_apart(self) -> bool:
        return self["contract.scored"] == "alone" and not self.is_idle("contract.scored")

    @property
    def exchanges(self) -> bool:
        """Return whether some nil is followed by an exchange of cards."""
        blind = self["blind_nil.exchange"] and not self.is_idle("blind_nil.exchange")
        return bool(blind or (self["nil.exchange"] and not self.is_idle("nil.exchange")))

    @cached_property
    def partners(self) -> bool:
        return self.sides < self.players

    @cached_property
    def highest_bid(self) -> int:
        return min(int(self["bidding.max"] or self.tricks), self.tricks)

    @property
    def boston_bid(self) -> int:
        return int(self["boston.min_bid"] or self.tricks)

    @property
    def two_nils(self) -> bool:
        """Return whether two seats of one side may bid nil."""
        if self["bidding.zero"] != "nil" or not self.partners or self["bidding.mode"] == "suicide":
            return False
        room = self["bidding.team_min"] is None or self.players > 2 * self.sides
        return self["bidding.mode"] != "free" or (self["nil.both"] != "illegal" and room)

    def after(self, seat: int, places: int = 1) -> int:
        return (seat + self.step * places) % self.players

    def round_from(self, seat: int) -> list[int]:
        return [*_round(self.players, self.step, seat)]

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def seat_name(self, seat: int) -> str:
        return _COMPASS[seat] if self.players == len(_COMPASS) and 0 <= seat < 4 else f"Seat {seat}"

    def side_name(self, side: int) -> str:
        if self.partners and self.players != len(_COMPASS):
            return f"Side {side}"
        return "-".join(map(self.seat_name, self.seats_of(side)))

    def figure(self, name: str) -> Any:
        """Return an option, or one of the derived figures that conditions and clause texts may name."""
        return self.options[name] if name in self.options else getattr(self, name)

    def holds(self, condition: str) -> bool:
        """Return whether a condition of `spec/clauses.yaml` or of an option's `x-needs` is true here."""
        return any(
            all((spell(self.figure(name)) == value) == (sign == "=") for name, sign, value in tests)
            for tests in _parse_condition(condition)
        )

    def is_idle(self, option: str) -> bool:
        """Return whether other options leave this one with no effect."""
        if option not in self._idle:
            self._idle[option] = not all(map(self.holds, OPTIONS[option].needs))
        return self._idle[option]

    @cached_property
    def _idle(self) -> dict[str, bool]:
        return {}


@lru_cache(maxsize=128)
def _round(players: int, step: int, seat: int) -> tuple[int, ...]:
    return tuple(place % players for place in range(seat, seat + step * players, step))


@lru_cache(maxsize=512)
def _parse_condition(condition: str) -> list[list[list[str]]]:
    return [[test.split(" ", 2) for test in part.split(" and ")] for part in condition.split(" or ")]


DEFAULTS = Ruleset("classic", {name: option.default for name, option in OPTIONS.items()})

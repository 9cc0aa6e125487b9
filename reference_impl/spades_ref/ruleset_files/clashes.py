"""Options that cannot hold together."""

from collections.abc import Iterator
from typing import NamedTuple

from spades_ref.cards import JOKERS, SPADES
from spades_ref.rules.bidding import bids_follow_cards, greatest_contract
from spades_ref.rulesets.options import OPTIONS, spell
from spades_ref.rulesets.ruleset import Ruleset

_TABLE = ("table.players", "deck.packs", "deck.removed", "deal.method")
_AT_MOST_ALL = (
    "bidding.min",
    "bidding.max",
    "bidding.team_min",
    "blind_bid.min",
    "nil.exchange",
    "blind_nil.exchange",
    "end.first_hand_min",
)
_ENDINGS = ("end.target", "end.floor", "end.hands", "end.sets", "end.sets_in_a_row", "end.minutes")


class Clash(NamedTuple):
    options: tuple[str, ...]  # the first two are named in the message
    cause: str  # with "{}" where the figure goes, so that it can be translated
    figure: object = ""

    def message(self, rules: Ruleset) -> str:
        first, second = (f'"{name}: {spell(rules[name])}"' for name in self.options[:2])
        return f"{first} clashes with {second}: {self.cause.format(self.figure)}."


def clashes(rules: Ruleset) -> list[Clash]:
    # What depends on the seats and the tricks is judged only at a table that can exist.
    found = [*_table(rules)] or [*_solo(rules), *_sizes(rules)]
    found += [*_bidding(rules), *_scoring(rules)]
    return found or list(_reach(rules))


def _table(rules: Ruleset) -> Iterator[Clash]:
    if rules.players % rules.sides:
        yield Clash(("table.sides", "table.players"), "the sides must divide the players")
    if rules["deal.method"] == "draw" and rules.players != 2:
        yield Clash(("deal.method", "table.players"), "the draw is for two players")
    for card in rules["deck.removed"]:
        if card in rules["deck.top_trumps"]:
            yield Clash(("deck.removed", "deck.top_trumps"), "{} is both removed and a top trump", card)
        elif card in JOKERS:
            yield Clash(("deck.removed", "deck.top_trumps"), "{} is not in the deck to be removed", card)
    if rules.tricks < 1:
        yield Clash(("deck.removed", "table.players"), "too few cards are left to play with")


def _solo(rules: Ruleset) -> Iterator[Clash]:
    if rules.partners:
        return
    nil = rules["bidding.zero"] == "nil"
    for name, needs_partner in (
        ("bidding.form", True),
        ("bidding.team_min", True),
        ("bidding.team_max", True),
        ("bidding.mode", rules["bidding.mode"] == "suicide"),
        ("nil.failed_tricks", nil and rules["nil.failed_tricks"] == "help_partner"),
        ("contract.scored", True),
        ("nil.failure", nil and rules["nil.failure"] == "sets_contract"),
        ("nil.both", nil),
        ("nil.exchange", nil),
        ("blind_nil.exchange", nil and rules["blind_nil.points"] is not None),
    ):
        if needs_partner and rules[name] != OPTIONS[name].default:
            yield Clash((name, "table.sides", "table.players"), "solo play has no partners")


def _sizes(rules: Ruleset) -> Iterator[Clash]:
    for name in _AT_MOST_ALL:
        if (rules[name] or 0) > rules.tricks:
            yield Clash((name, *_TABLE), "a hand has only {} tricks", rules.tricks)
    if rules["bidding.mode"] == "suicide" and rules.players > 2 * rules.sides:
        yield Clash(("bidding.mode", "table.sides", "table.players"), "that mode needs sides of two")


def _bidding(rules: Ruleset) -> Iterator[Clash]:
    mode, nil = rules["bidding.mode"], rules["bidding.zero"] == "nil"
    for low, high in (
        ("bidding.min", "bidding.max"),
        ("bidding.team_min", "bidding.team_max"),
        ("bidding.min", "bidding.team_max"),
        ("blind_bid.min", "bidding.team_max"),
        ("blind_bid.min", "blind_bid.max"),
    ):
        if None not in (rules[low], rules[high]) and rules[low] > rules[high]:
            yield Clash((low, high), "the least is above the greatest")
    if rules["bidding.form"] == "side" and nil:
        yield Clash(("bidding.form", "bidding.zero"), "where a side makes one bid, no seat can bid nil")
    if rules["bidding.form"] == "side" and mode != "free":
        yield Clash(("bidding.form", "bidding.mode"), "that mode needs a bid from each seat")
    if mode in ("whiz", "suicide") and not nil:
        yield Clash(("bidding.mode", "bidding.zero"), "that mode needs nil")


def _scoring(rules: Ruleset) -> Iterator[Clash]:
    if rules["contract.overtrick_limit"] is not None and rules["contract.set"] == "minus_shortfall":
        yield Clash(("contract.overtrick_limit", "contract.set"), "a side that is over has no shortfall")
    if rules["big_bid.exact"] and rules["big_bid.from"] and rules["contract.set"] == "minus_shortfall":
        yield Clash(("big_bid.exact", "contract.set"), "a side that is over has no shortfall")
    for offence in rules.offences:
        if rules.penalty(offence).to_opponents and rules.sides > 2:
            yield Clash((f"penalties.{offence}.to_opponents", "table.sides"), "there is no one other side")
    endings = [name for name in _ENDINGS if rules[name] is not None]
    if not rules["boston.wins"] and (not endings or (endings == ["end.floor"] and not _can_lose(rules))):
        yield Clash(_ENDINGS, "the game can never end")


def _can_lose(rules: Ruleset) -> bool:
    """Return whether any rule takes points from a side."""
    return (
        rules["contract.set"] != "zero"
        or rules["contract.overtrick_points"] < 0
        or (
            rules["bidding.zero"] == "nil"
            and (rules["nil.points"] if rules["nil.lost"] is None else rules["nil.lost"]) > 0
        )
        or bool(rules["big_bid.from"] and rules["big_bid.set"])
        or bool(rules["bags.limit"] and rules["bags.penalty"] and not rules["bags.paid_to_opponents"])
    )


def _reach(rules: Ruleset) -> Iterator[Clash]:
    """Yield the limits that no bidding can meet."""
    cap = rules["bidding.team_max"]
    least_bids_fit = cap is None or rules["bidding.min"] * rules.players <= cap * rules.sides
    if least_bids_fit and rules["bidding.team_min"] is None and rules["bidding.total_min"] is None:
        return  # the search below is most of the cost of loading a ruleset
    total: int | None
    if bids_follow_cards(rules):
        limit, total = "bidding.mode", len(rules.deck.of_suit(rules.deck.cards, SPADES))
    else:
        limit = "bidding.max" if rules["bidding.team_max"] is None else "bidding.team_max"
        contract = greatest_contract(rules)
        if contract is None:
            least = "bidding.min" if rules["bidding.team_min"] is None else "bidding.team_min"
            yield Clash((least, limit, "bidding.zero", "nil.both"), "no bids can meet both")
            return
        total = contract * rules.sides
    if (rules["bidding.total_min"] or 0) > total:
        yield Clash(("bidding.total_min", limit), "every hand would be thrown in, so the game can never end")

"""The play: who leads, which cards may be played, and who wins a trick."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import filterfalse

from spades_ref.cards import CLUBS, SPADES, Card
from spades_ref.rules.bidding import Auction
from spades_ref.rulesets.ruleset import Ruleset

Cards = Sequence[Card]
# From the cards still allowed, the trick so far, its number and whether spades are broken: those to keep.
Restriction = Callable[[Ruleset, Cards, Cards, int, bool], Cards]
_BY_LOWEST_CLUB = ("lowest_club", "all_lowest_clubs")


def first_leader(rules: Ruleset, dealer: int, auction: Auction, hands: Sequence[Cards]) -> int:
    return seat_chosen_by(rules, rules["play.first_lead"], dealer, auction, hands)


def seat_chosen_by(rules: Ruleset, choice: str, dealer: int, auction: Auction, hands: Sequence[Cards]) -> int:
    """Return the seat that an option's value names; the seat after the dealer, where it names none."""
    if choice == "dealer":
        return dealer
    if choice == "highest_bidder" and auction:
        return max(auction, key=lambda bid: bid.tricks).seat
    if choice in _BY_LOWEST_CLUB:
        for club in _lowest_club(rules, [card for hand in hands for card in hand]):
            return next(seat for seat in rules.round_from(rules.after(dealer)) if club in hands[seat])
    return rules.after(dealer)


def leader_follows_cards(rules: Ruleset) -> bool:
    """Return whether the cards dealt decide who leads to the first trick."""
    return rules["play.first_lead"] in _BY_LOWEST_CLUB


def opens_with_lowest_clubs(rules: Ruleset) -> bool:
    """Return whether every seat plays its lowest club to the first trick."""
    return bool(rules["play.first_lead"] == "all_lowest_clubs")


def winning_place(rules: Ruleset, trick: Cards, first: bool = False) -> int:
    """Return the place in the trick of the highest spade, or else of the highest card of the suit led.

    Where all play their lowest clubs to the `first` trick, no spade wins it.
    """
    strength = rules.deck.strength_after[trick[0]]
    if first and opens_with_lowest_clubs(rules):
        strength = {card: strength[card] if rules.deck.follows[trick[0]](card) else 0 for card in trick}
    winner = best = 0
    for place, card in enumerate(trick):
        if strength[card] < best:
            continue
        if strength[card] > best or rules["play.duplicate_winner"] == "later":
            winner, best = place, strength[card]
    return winner


def trick_winner(rules: Ruleset, leader: int, trick: Cards, first: bool = False) -> int:
    """Return the seat that wins these cards, given in the order played. `first` marks the first trick."""
    return rules.after(leader, winning_place(rules, trick, first))


def breaks_spades(rules: Ruleset, trick: Cards, first: bool = False) -> bool:
    """Return whether the trick breaks spades.

    A spade played on another suit breaks spades. At some tables a spade lead does too, and at some
    nothing on the `first` trick does.
    """
    if first and not rules["play.first_trick_breaks"]:
        return False
    spades = rules.deck.suits[SPADES]
    if trick[0] in spades:
        return bool(rules["play.broken_by"] == "any_spade")
    return not spades.isdisjoint(trick)


def legal_plays(
    rules: Ruleset, hand: Cards, trick: Cards = (), number: int = 1, broken: bool = False
) -> Cards:
    """Return the cards that may be played to trick `number`.

    A restriction that would leave none is skipped.
    """
    for _, restrict in restrictions(rules, not trick):
        hand = restrict(rules, hand, trick, number, broken) or hand
    return hand


def play_refusals(rules: Ruleset, hand: Cards, trick: Cards, number: int, broken: bool) -> dict[Card, str]:
    """Return each card of the hand that may not be played, with the clause that refuses it."""
    refusals: dict[Card, str] = {}
    for clause, restrict in restrictions(rules, not trick):
        kept = restrict(rules, hand, trick, number, broken) or hand
        if len(kept) < len(hand):
            refusals |= dict.fromkeys(filterfalse({*kept}.__contains__, hand), clause)
            hand = kept
    return refusals


@lru_cache(maxsize=256)
def restrictions(rules: Ruleset, leading: bool) -> list[tuple[str, Restriction]]:
    """Return the restrictions in force on a leader or on a follower, in the order that they apply."""
    table: list[tuple[bool, str, Restriction]] = [
        (not leading, "follow-suit", _follow_suit),
        (leading and leader_follows_cards(rules), "first-lead", _open_with_lowest_club),
        (not leading and opens_with_lowest_clubs(rules), "lowest-clubs", _follow_with_lowest_club),
        (not leading and not rules["play.trump_first_trick"], "first-trick-trump", _no_first_trick_trump),
        (leading and rules["play.spade_lead"] == "once_broken", "spade-lead", _no_spade_until_broken),
        (not leading and rules["play.must_beat"], "must-beat", _beat_when_following),
        (not leading and rules["play.must_trump"], "must-trump", _trump_when_void),
    ]
    return [(clause, restrict) for in_force, clause, restrict in table if in_force]


def _follow_suit(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return [*filter(rules.deck.follows[trick[0]], cards)]


def _open_with_lowest_club(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return _lowest_club(rules, cards) if number == 1 else cards


def _follow_with_lowest_club(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return (_lowest_club(rules, cards) or _other_than_spades(rules, cards)) if number == 1 else cards


def _no_first_trick_trump(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return _other_than_spades(rules, cards) if number == 1 else cards


def _no_spade_until_broken(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return cards if broken or spades_are_free(rules, number) else _other_than_spades(rules, cards)


def _beat_when_following(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    return _winners(rules, cards, trick) if can_follow(rules, cards, trick) else cards


def _trump_when_void(rules: Ruleset, cards: Cards, trick: Cards, number: int, broken: bool) -> Cards:
    no_spade_wins = number == 1 and opens_with_lowest_clubs(rules)
    return cards if no_spade_wins or can_follow(rules, cards, trick) else _winners(rules, cards, trick)


def spades_are_free(rules: Ruleset, number: int) -> bool:
    free_from = rules["play.spades_free_from"]
    return free_from is not None and number >= free_from


def can_follow(rules: Ruleset, cards: Cards, trick: Cards) -> bool:
    return any(map(rules.deck.follows[trick[0]], cards))


def _winners(rules: Ruleset, cards: Cards, trick: Cards) -> Cards:
    """Return the cards that would win the trick as it stands."""
    strength = rules.deck.strength_after[trick[0]]
    best = max(map(strength.__getitem__, trick))
    to_beat = best - 1 if rules["play.duplicate_winner"] == "later" else best
    return [card for card in cards if strength[card] > to_beat]


def _other_than_spades(rules: Ruleset, cards: Cards) -> Cards:
    return [*filterfalse(rules.deck.suits[SPADES].__contains__, cards)]


def _lowest_club(rules: Ruleset, cards: Cards) -> Cards:
    return rules.deck.sorted(rules.deck.of_suit(cards, CLUBS))[:1]

"""The play of one recorded hand: who played each card, whether it was legal, and who won each trick."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spades_conformance.audit.holdings import Holdings
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.facts.choices import PlayChoice
from spades_conformance.facts.turns import TrickWon
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_conformance.staging.orders import at_first_lead
from spades_ref import Card, Ruleset
from spades_ref.records import HandRecord, TrickRecord
from spades_ref.rules import play


class SeatedTrick(NamedTuple):
    seats: tuple[int, ...]
    cards: tuple[Card, ...]
    right: int | None  # the winner by the rules; None while it is unfinished
    record: TrickRecord
    number: int  # in the hand

    def won_by(self, seat: int, shown: bool) -> TrickWon:
        return TrickWon(self.seats, self.cards, seat, shown, self.number)


class JudgedPlay(NamedTuple):
    """What the play of a hand shows."""

    held: list[tuple[Card, ...]]  # at the first lead, as far as is known
    won: list[tuple[int, ...]]  # by seat: as the record awards tricks, then as the rules do, if that differs
    finished: int


def leader_by_deal(rules: Ruleset, trick: TrickRecord, held: Holdings) -> int | None:
    """Return the only seat from which the trick's cards fall to those who were dealt them."""
    if trick.by_seat or None in held:
        return None
    fits = [
        leader
        for leader in range(rules.players)
        if all(card in (held[seat] or ()) for seat, card in zip(rules.round_from(leader), trick.cards))
    ]
    return fits[0] if len(fits) == 1 else None


def judge_play(notes: PlacedNotes, hand: HandRecord, held: Holdings, leader: int) -> JudgedPlay | None:
    """Judge each card and trick, and return the play; or None once the record stops making sense."""
    rules = notes.rules
    tricks, whole = _seated_tricks(rules, hand, held, leader)
    known = _known_holdings(rules, tricks, held)
    replay = at_first_lead(rules, known)
    certain = [len(cards) == rules.tricks for cards in known]
    if None in held and not _each_card_once(notes, hand, tricks, held):
        return None
    awarded, thorough = [0] * rules.players, notes.thorough
    for number, trick in enumerate(tricks, 1):
        cards = trick.cards
        for place, seat in enumerate(trick.seats[: len(cards)]):
            card, own = cards[place], replay.held[seat]
            if card not in replay.legal_plays(seat) or (thorough and certain[seat]):
                notes.move_to_trick(hand, number)
                earlier = tuple([past.cards for past in tricks[: number - 1]])
                notes.chose(PlayChoice(seat, (card,), (), False, tuple(own), cards[:place], earlier, None))
                if card not in own:
                    return None
            replay.lay(seat, card)
        if trick.right is not None:
            following = tricks[number].seats[0] if number < len(tricks) else None
            winner = trick.right
            if thorough or trick.record.winner not in (None, winner) or following not in (None, winner):
                notes.move_to_trick(hand, number)
                shown = number < len(tricks) and _shows_leader(rules, tricks[number].record, held)
                winner = _judge_winner(notes, trick, following if shown else None)
            awarded[winner] += 1
    if not whole:
        _note_misshapen_trick(notes, hand, len(tricks) + 1)
        return None
    if tricks and None not in held:
        notes.credits.update(("own-card", "turn-order"))
    return JudgedPlay(known, list(dict.fromkeys([tuple(awarded), tuple(replay.tricks)])), len(replay.played))


def _shows_leader(rules: Ruleset, record: TrickRecord, held: Holdings) -> bool:
    return record.leader is not None or leader_by_deal(rules, record, held) is not None


def _seated_tricks(
    rules: Ruleset, hand: HandRecord, held: Holdings, leader: int
) -> tuple[list[SeatedTrick], bool]:
    """Return the tricks with their seats, up to any that cannot be one; and whether that is all of them."""
    tricks: list[SeatedTrick] = []
    players = rules.players
    for number, record in enumerate(hand.plays, 1):
        if record.leader is not None:
            leader = record.leader
        elif record.cards and record.cards[0] not in (held[leader] or record.cards):
            by_deal = leader_by_deal(rules, record, held)
            leader = leader if by_deal is None else by_deal
        seats = tuple(rules.round_from(leader))
        in_order = [record.cards[seat] for seat in seats] if record.by_seat else record.cards
        cards = tuple(filter(None, in_order))
        if number > rules.tricks or len(cards) > players:
            return tricks, False
        if len(cards) < players:
            if number < len(hand.plays) or None in in_order[: len(cards)]:
                return tricks, False
            return [*tricks, SeatedTrick(seats, cards, None, record, number)], True
        right = seats[play.winning_place(rules, cards, first=number == 1)]
        tricks.append(SeatedTrick(seats, cards, right, record, number))
        leader = right if record.winner is None else record.winner
    return tricks, True


def _note_misshapen_trick(notes: PlacedNotes, hand: HandRecord, number: int) -> None:
    rules, record = notes.rules, hand.plays[number - 1]
    notes.move_to_trick(hand, number)
    if number > rules.tricks:
        notes.misfit("thirteen-tricks", "The hand is played.", f"{rules.tricks} tricks", str(len(hand.plays)))
    else:
        cards = " ".join(card or "-" for card in record.cards) or "nothing"
        notes.misfit("turn-order", f"Trick {number} is played.", "one card from each seat in turn", cards)


def _known_holdings(rules: Ruleset, tricks: Sequence[SeatedTrick], held: Holdings) -> list[tuple[Card, ...]]:
    """Return each seat's cards: its stated hand, or else those that it played.

    What is illegal from part of a hand is so from all of it.
    """
    return [
        tuple(card for trick in tricks for by, card in zip(trick.seats, trick.cards) if by == seat)
        if cards is None
        else tuple(cards)
        for seat, cards in enumerate(held)
    ]


def _each_card_once(
    notes: PlacedNotes, hand: HandRecord, tricks: Sequence[SeatedTrick], held: Holdings
) -> bool:
    """Return whether no seat with an unknown hand plays a card that is elsewhere, and note one that does."""
    rules = notes.rules
    unseen = Counter(rules.deck.cards)
    unseen.subtract(card for cards in held for card in cards or ())
    for number, trick in enumerate(tricks, 1):
        for seat, card in zip(trick.seats, trick.cards):
            if held[seat] is None:
                unseen[card] -= 1
                if unseen[card] < 0:
                    notes.move_to_trick(hand, number)
                    got = f"{card}, which was played earlier or is another seat's"
                    notes.misfit(
                        "own-card", f"{rules.seat_name(seat)} is to play.", "a card that it holds", got
                    )
                    return False
    return True


def _judge_winner(notes: PlacedNotes, trick: SeatedTrick, next_leader: int | None) -> int:
    """Judge who won the trick and who led next, and return the seat that the record gives it to."""
    rules, claimed = notes.rules, trick.record.winner
    if claimed is None:
        if next_leader is not None:
            notes.add(trick.won_by(next_leader, shown=False))
        return trick.right or 0 if next_leader is None else next_leader
    notes.add(trick.won_by(claimed, shown=True))
    if next_leader == claimed:
        notes.credits.add("winner-leads")
    elif next_leader is not None and next_leader != trick.right:
        if claimed == trick.right:
            notes.add(trick.won_by(next_leader, shown=False))
        else:
            situation = f"{rules.seat_name(claimed)} is given the trick {spell_cards(trick.cards)}."
            notes.misfit("winner-leads", situation, "the winner to lead", rules.seat_name(next_leader))
    return claimed

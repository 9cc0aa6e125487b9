"""What each seat held: the deal as it is stated, and the rest worked out from the cards played."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Card, Ruleset
from spades_ref.records import HandRecord, PassRecord
from spades_ref.rules import dealing

Holdings = list[Sequence[Card] | None]  # by seat; None where they are unknown

_A_DEAL = (Step("dealt"), Step("whole_deal"))


def judge_deal(notes: PlacedNotes, hand: HandRecord) -> bool:
    """Judge the cards and any deal, and return whether they are sound. If not, the play means nothing."""
    rules, deal = notes.rules, hand.deal or ()
    stated = [cards for cards in deal if cards is not None]
    if len(stated) == rules.players and dealing.is_proper_deal(rules, stated):
        notes.credits.add("deal")
        return True
    dealt = Counter(card for cards in stated for card in cards)
    played = [card for trick in hand.plays for card in trick.cards if card]
    if foreign := rules.deck.sorted({*dealt, *played}.difference(rules.deck.cards)):
        expected = f"only cards of the deck of {rules.deck_size}"
        notes.misfit("deck", "The hand's cards are read.", expected, spell_cards(foreign), _A_DEAL)
        return False
    expected = f"{rules.tricks} cards to a seat, each from the deck once"
    for seat, cards in enumerate(deal):
        if cards is not None and len(cards) != rules.tricks:
            got = f"{len(cards)} for {rules.seat_name(seat)}"
            notes.misfit("deal", "The cards are dealt.", expected, got, _A_DEAL)
            return False
    if again := dealt - Counter(rules.deck.cards):
        notes.misfit("deal", "The cards are dealt.", expected, f"{spell_cards(again)} dealt again", _A_DEAL)
    return not again


def dealt_cards(rules: Ruleset, hand: HandRecord) -> Holdings:
    """Return the stated deal. A single unknown hand is what the others leave, if they leave no more."""
    held: Holdings = list(hand.deal or [None] * rules.players)
    if held.count(None) == 1:
        rest = Counter(rules.deck.cards) - Counter(card for cards in held for card in cards or ())
        if rest.total() == rules.tricks:
            held[held.index(None)] = tuple(rest.elements())
    return held


def without(cards: Sequence[Card], given: Sequence[Card]) -> tuple[Card, ...]:
    return tuple((Counter(cards) - Counter(given)).elements())


def holds_what_it_gives(
    notes: PlacedNotes, clause: str, verb: str, given: PassRecord, held: Sequence[Card]
) -> bool:
    """Judge whether a seat has the cards that it passes or discards, and return that."""
    rules = notes.rules
    if lacking := without(given.cards, held):
        cards = spell_cards(rules.deck.sorted(held))
        situation = f"{rules.seat_name(given.seat)} holds {cards}, and is to {verb}."
        notes.misfit(clause, situation, "cards that it holds", spell_cards(lacking))
    else:
        notes.credits.add(clause)
    return not lacking

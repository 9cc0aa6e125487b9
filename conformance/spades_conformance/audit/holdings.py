"""What each seat held: the deal as it is stated, and the rest worked out from the cards played."""

from collections import Counter
from collections.abc import Sequence

from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.scenarios.story import Step
from spades_conformance.scenarios.vocabulary import spell_cards
from spades_ref import Bid, Card, Ruleset
from spades_ref.records import HandRecord
from spades_ref.rules import bidding, dealing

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


def after_passing(
    notes: PlacedNotes, hand: HandRecord, dealt: Holdings, auction: Sequence[Bid] | None
) -> Holdings:
    """Return what is known to be held at the first lead.

    Passes that the record leaves out make a hand unknown.
    """
    rules, held = notes.rules, list(dealt)
    if auction is None:
        may_pass = hand.passes or any(bidding.exchanges(rules, [Bid(0, 0, blind)]) for blind in (False, True))
        return [None] * rules.players if may_pass else held
    due = bidding.exchanges(rules, auction)
    if not due and not hand.passes:
        return held
    made = sorted((seat, len(cards)) for seat, cards in hand.passes)
    so_far = due if hand.plays else due[: len(made)]
    if made and made != sorted((giver, count) for giver, _, count, _ in so_far):
        expected = _passes(rules, [(giver, count) for giver, _, count, _ in due])
        notes.misfit("nil-exchange", "The bidding has ended.", expected, _passes(rules, made))
        return [None] * rules.players
    takers = {each.giver: each.taker for each in due}
    for seat in takers:
        if not made or dealt[takers[seat]] is None:
            held[seat] = None
    for seat, cards in hand.passes:
        giver, taker = held[seat], held[takers[seat]]
        if giver is None or taker is None:
            held[seat] = held[takers[seat]] = None
        elif lacking := Counter(cards) - Counter(giver):
            situation = (
                f"{rules.seat_name(seat)} holds {spell_cards(rules.deck.sorted(giver))}, and is to pass."
            )
            notes.misfit("nil-exchange", situation, "cards that it holds", spell_cards(lacking))
            return [None] * rules.players
        else:
            notes.credits.add("nil-exchange")
            held[seat] = tuple((Counter(giver) - Counter(cards)).elements())
            held[takers[seat]] = (*taker, *cards)
    return held


def _passes(rules: Ruleset, passes: list[tuple[int, int]]) -> str:
    return ", ".join(f"{rules.seat_name(seat)} passes {count}" for seat, count in passes) or "no cards passed"

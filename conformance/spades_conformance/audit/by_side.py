"""A recorded hand whose bids or tricks were kept for each side, and not for each seat."""

from itertools import product

from spades_conformance.audit.bids import Auction, GameSoFar
from spades_conformance.audit.notes import PlacedNotes
from spades_conformance.facts.choices import BidChoice
from spades_ref import Ruleset
from spades_ref.records import HandRecord
from spades_ref.rules import bidding

_TAKEN_FROM_THE_SCORE = (
    "A nil bidder's own tricks are not given, so they are taken to be whatever fits the side's score. "
    'To have them checked, write each partner\'s tricks, as in "0+5".'
)


def judge_contracts(notes: PlacedNotes, so_far: GameSoFar, auction: Auction) -> None:
    """Judge whether partners could have bid each side's contract."""
    rules = notes.rules
    for side in range(rules.sides):
        own = [bid for bid in auction if rules.side_of(bid.seat) == side]
        for bid in own if so_far.scores else ():
            if bid.blind:
                notes.chose(BidChoice(bid.seat, (bid.tricks,), (), False, (), (), so_far.scores or (), True))
        if clause := bidding.side_refusal(rules, auction, side):
            size, nils = bidding.side_contract(rules, auction, side), bidding.nil_bidders(rules, own)
            situation = f"The contract of {rules.side_name(side)} is {size}{', beside a nil' * bool(nils)}."
            notes.misfit(clause, situation, "a contract that partners may bid", str(size))
            notes.sides[len(notes.violations) - 1] = side
    if bidding.is_barred_total(rules, auction):
        notes.misfit("total-not-all", "The contracts are added up.", "any other total", str(rules.tricks))


def unsplit_nils(rules: Ruleset, hand: HandRecord, side: int) -> list[int]:
    """Return the side's nil bidders whose own tricks are counted with a partner's."""
    tricks = hand.tricks if "tricks" in hand.by_side else None
    return [seat for seat in rules.seats_of(side) if tricks and tricks[seat] is None]


def with_each_share(notes: PlacedNotes, hand: HandRecord, tricks: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Return the tricks by seat for each share of them that the unsplit nils may have taken."""
    rules, readings = notes.rules, [tricks]
    for side in range(rules.sides):
        holder = max(rules.seats_of(side), key=tricks.__getitem__)
        for seat in unsplit_nils(rules, hand, side):
            notes.asides.add(_TAKEN_FROM_THE_SCORE)
            readings = [
                tuple(won + share * ((at == seat) - (at == holder)) for at, won in enumerate(reading))
                for reading, share in product(readings, range(tricks[holder] + 1))
                if share <= reading[holder]
            ]
    return readings

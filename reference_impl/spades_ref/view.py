"""What one seat may know."""

from dataclasses import dataclass

from spades_ref.cards import Card
from spades_ref.hand import Hand, Phase, Trick
from spades_ref.rules.bidding import Bid
from spades_ref.rules.dealing import may_claim_redeal
from spades_ref.rules.scoring import Standing
from spades_ref.rulesets.ruleset import Ruleset


@dataclass(frozen=True)
class View:
    """A hand as one seat sees it. The fields from `legal` on are empty unless it is that seat's turn."""

    rules: Ruleset
    seat: int
    dealer: int
    phase: Phase
    turn: int | None
    standing: Standing
    hand: tuple[Card, ...]  # empty while the seat, or its side, may still bid blind
    parted_with: tuple[Card, ...]
    auction: tuple[Bid, ...]
    trick: tuple[Card, ...]
    trick_seats: tuple[int, ...]
    played: tuple[Trick, ...]
    tricks: tuple[int, ...]
    broken: bool
    legal: tuple[int, ...] | tuple[Card, ...]
    legal_blind: tuple[int, ...]
    may_redeal: bool
    to_pass: int
    top_card: Card | None  # in the draw
    to_discard: int = 0  # for the kitty
    may_pass_none: bool = False

    @property
    def cards(self) -> list[Card]:
        """Return every card that the view names."""
        on_table = [card for trick in self.played for card in trick.cards]
        return [*self.hand, *self.parted_with, *on_table, *self.trick, *filter(None, [self.top_card])]


def view_of(hand: Hand, seat: int) -> View:
    blind = hand.legal_blind_bids(seat)
    doing = hand.phase if hand.turn == seat else None
    bidding = doing == "bid" and not blind
    return View(
        rules=hand.rules,
        seat=seat,
        dealer=hand.dealer,
        phase=hand.phase,
        turn=hand.turn,
        standing=hand.standing,
        hand=() if hand.is_face_down(seat) else tuple(hand.rules.deck.sorted(hand.held[seat])),
        parted_with=tuple(hand.parted_with[seat]),
        auction=tuple(hand.auction),
        trick=tuple(hand.trick),
        trick_seats=tuple(hand.trick_seats),
        played=tuple(hand.played),
        tricks=tuple(hand.tricks),
        broken=hand.broken,
        legal=(
            tuple(hand.rules.deck.sorted(set(hand.legal_plays(seat))))
            if doing == "play"
            else tuple(hand.legal_bids(seat) if bidding else ())
        ),
        legal_blind=tuple(blind) if doing else (),
        may_redeal=bidding and may_claim_redeal(hand.rules, hand.held[seat]),
        to_pass=hand.passes[0].cards if doing == "pass" else 0,
        top_card=hand.stock[0] if doing == "draw" else None,
        to_discard=hand.rules.left_over if doing == "discard" else 0,
        may_pass_none=doing == "pass" and 0 in hand.counts_to_give(),
    )

"""A legal auction around the bids that a story states."""

from collections.abc import Mapping, Sequence
from random import Random

from spades_conformance.scenarios.story import Offer
from spades_conformance.staging.errors import Impossible
from spades_ref import Bid, Card, Ruleset
from spades_ref.cards import SPADES
from spades_ref.rules import bidding

_ATTEMPTS = 40


def fit_auction(
    rules: Ruleset,
    first: int,
    stated: Mapping[int, Offer],
    tricks: Sequence[int],
    hands: Sequence[Sequence[Card]] = (),
    scores: Sequence[int] = (),
    *,
    adapt: bool = False,
    to_be_played: bool = True,
) -> list[Bid]:
    """Return a legal auction around the stated bids, in which the other seats bid for their `tricks`.

    An illegal bid raises Impossible, or with `adapt` gives way to the nearest legal one.
    """
    stated = _by_bidder(rules, first, stated, adapt)
    hands = hands or [()] * rules.players
    scores = scores or [0] * rules.sides
    fault = ""
    for attempt in range(_ATTEMPTS):
        random = Random(attempt) if attempt else None
        auction: list[Bid] = []
        while waiting := bidding.yet_to_bid(rules, auction, first):
            seat = waiting[0]
            legal = bidding.legal_bids(rules, seat, hands[seat], auction)
            offer = stated.get(seat)
            if offer and adapt and random and attempt > 3:
                offer = Offer(offer.tricks and offer.tricks + random.randint(0, attempt // 3))
            blind = bidding.legal_blind_bids(rules, seat, auction, scores) if offer and offer.blind else []
            if offer and offer.tricks in (blind if offer.blind else legal):
                auction.append(Bid(seat, int(offer.tricks), offer.blind))
            elif offer and not adapt:
                fault = fault or f"{rules.seat_name(seat)} may not make that bid"
                break
            else:
                wish = offer.tricks if offer else _plain_bid(rules, seat, tricks, auction, waiting)
                if random and not offer:
                    wish += random.randint(-attempt, attempt)
                shun_zero = not random and not offer
                auction.append(
                    Bid(seat, min(legal, key=lambda bid: (shun_zero and not bid, abs(bid - wish))))
                )
        else:
            if not adapt and not stated.keys() <= {bid.seat for bid in auction}:
                raise Impossible("a seat bids after its side's contract is settled")
            if not (to_be_played and bidding.is_thrown_in(rules, auction)):
                return auction
            fault = fault or "with these bids the hand is thrown in"
    raise Impossible(fault)


def _by_bidder(rules: Ruleset, first: int, stated: Mapping[int, Offer], adapt: bool) -> Mapping[int, Offer]:
    """Return the stated bids by who makes them: where one seat bids for a side, its partner's is its own."""
    bidders = {rules.side_of(seat): seat for seat in reversed(bidding.yet_to_bid(rules, (), first))}
    if len(bidding.yet_to_bid(rules, (), first)) == rules.players:
        return stated
    moved: dict[int, Offer] = {}
    for seat, offer in stated.items():
        bidder = bidders[rules.side_of(seat)]
        if bidder in moved and not adapt:
            raise Impossible("a side makes only one bid")
        moved[bidder] = offer._replace(tricks=offer.tricks + moved.get(bidder, Offer(0)).tricks)
    return moved


def _plain_bid(
    rules: Ruleset, seat: int, tricks: Sequence[int], auction: list[Bid], waiting: list[int]
) -> int:
    """Return the bid that brings the side's contract nearest to the tricks that it will take."""
    side = rules.side_of(seat)
    taken = sum(tricks[side :: rules.sides])
    if later := sum(rules.side_of(other) == side for other in waiting[1:]):
        return min(tricks[seat], taken - later)
    so_far = bidding.side_bids(rules, auction, side)
    return taken - bidding.contract(rules, (*so_far, 1)) + 1


def hands_for_bids(rules: Ruleset, stated: Mapping[int, Offer], random: Random) -> list[list[Card]]:
    """Return a deal in which each seat has as many spades as it bids, as nearly as the deck allows."""
    cards = random.sample(rules.deck.cards, rules.deck_size)
    spades = rules.deck.of_suit(cards, SPADES)
    others = [card for card in cards if card not in spades]
    hands: list[list[Card]] = [[] for _ in range(rules.players)]
    for seat, offer in stated.items():
        hands[seat] = [spades.pop() for _ in range(min(int(offer.tricks), len(spades), rules.tricks))]
    spare = rules.deck_size - rules.players * rules.tricks
    for number, spade in enumerate(spades[spare:]):
        roomy = [seat for seat, hand in enumerate(hands) if len(hand) < rules.tricks]
        free = [seat for seat in roomy if seat not in stated] or [
            seat for seat in roomy if not stated[seat].tricks and rules["bidding.mode"] == "whiz"
        ]
        hands[(free or roomy)[number % len(free or roomy)]].append(spade)
    others = spades[:spare] + others
    return [hand + [others.pop() for _ in range(rules.tricks - len(hand))] for hand in hands]

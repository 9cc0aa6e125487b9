"""Sweeps of the forms that tables give to the kitty, redeals, blind bids, exchanges and the first trick."""

from collections.abc import Iterator
from itertools import product, takewhile
from random import Random

from spades_conformance.generate.auctions import behind_by, exchange_stories
from spades_conformance.scenarios.building import bid_steps, trick_step
from spades_conformance.scenarios.moves import GIVING_STEPS
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_ref import Bid, Card, Move, Ruleset
from spades_ref.cards import CLUBS, SPADES
from spades_ref.hand import Hand
from spades_ref.rules import bidding, dealing, kitty, play
from spades_ref.rules.scoring import Standing


def kitty_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield, for each dealer, wrong discards and then one of the taker's own cards, which stay gone."""
    for dealer in range(rules.players) if kitty.has_kitty(rules) else ():
        hands = dealing.random_hands(rules, random)
        hand = Hand(rules, dealer, Standing.start(rules), hands)
        while hand.phase == "bid" and (seat := hand.turn) is not None:
            wish = rules.tricks // len(bidding.yet_to_bid(rules, (), 0)) + random.randint(0, 2)
            hand.apply(Move("bid", seat, min(hand.legal_bids(seat), key=lambda bid: abs(bid - wish))))
        if (taker := hand.turn) is None:
            continue
        count, other = rules.left_over, rules.after(taker)
        own, others = tuple(rules.deck.sorted(hands[taker])), tuple(hands[other])
        wrong = [own[: count - 1], own[: count + 1], own[-1:] * count, (*own[1:count], others[0])]
        looks = [Step("sees_own", seat) for seat in range(rules.players)]
        yield (
            Step("dealer", dealer),
            *(Step("holds", seat, cards=tuple(held)) for seat, held in enumerate(hands)),
            *looks,
            *bid_steps(hand.auction),
            *(Step("may_not_discard", taker, cards=cards) for cards in wrong if cards),
            Step("may_not_discard", other, cards=others[:count]),
            Step("discards", taker, cards=own[:count]),
            *looks,
            Step("may_not_discard", taker, cards=own[-count:]),
            Step("play_out"),
        )


def two_spade_stories(rules: Ruleset) -> Iterator[Story]:
    """Yield claims with two low spades and one high card, which part the grounds of a table with several."""
    deck = rules.deck
    spades = deck.of_suit(deck.sorted(deck.distinct), SPADES)[:2]
    plain = sorted((card for card in deck.cards if deck.suit[card] != SPADES), key=deck.rank.__getitem__)
    highest = [*{card[0]: card for card in plain}.values()][-5:]
    for number, card in enumerate(highest if rules["deal.redeal"] else ()):
        held = (*spades, card, *[other for other in plain if other != card])[: rules.tricks]
        yield (Step("holds", number % rules.players, cards=held), Step("may_redeal", number % rules.players))


def blind_partner_stories(rules: Ruleset) -> Iterator[Story]:
    """Yield stories in which a seat tries each blind bid after its partner's bid, and then makes one."""
    least, has_blind_nil = rules["blind_bid.min"], rules["blind_nil.points"] is not None
    if bidding.bidders_a_side(rules) == 1 or not (least or has_blind_nil):
        return
    gap = max(rules["blind_nil.behind_by"], rules["blind_bid.behind_by"])
    offers = tuple(Offer(bid, True) for bid in range(rules.tricks + 1))
    openings = [Offer(max(2, rules["bidding.min"])), Offer(0)]
    openings += [Offer(0, True)] if has_blind_nil else []
    openings += [Offer(least, True)] if least else []
    for first, opening in product(range(rules.sides), openings):
        partner = rules.after(first, rules.sides)
        opened = (*behind_by(rules, rules.side_of(first), gap), Step("bids", bids=((first, opening),)))
        yield (*opened, Step("may_bid", partner, offers=offers))
        if (
            least
            and not rules.is_idle("blind_bid.min")
            and bidding.legal_blind_bids(
                rules, partner, [Bid(first, int(opening.tricks), opening.blind)], _scores(rules, first, gap)
            )
        ):
            takes = ((first, int(opening.tricks) // 2), (partner, least))
            if sum(tricks for _, tricks in takes) <= rules.tricks:
                blind = Step("bids", bids=((partner, Offer(least, True)),))
                yield (*opened, blind, Step("takes", takes=takes))


def _scores(rules: Ruleset, seat: int, gap: int) -> list[int]:
    return [0 if side == rules.side_of(seat) else gap for side in range(rules.sides)]


def exchange_form_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield exchanges with offers of no cards and of the bidder's own back; and the bids of two nils."""
    for story in exchange_stories(rules, random):
        opening = tuple(takewhile(lambda step: step.kind not in GIVING_STEPS, story))
        for there in [step for step in story if step.kind == "passes"][:1]:
            partner = rules.after(there.seat, rules.sides)
            tries = (Step("may_pass", partner), Step("may_pass", partner, cards=there.cards))
            yield (*opening, Step("may_pass", there.seat), there, *tries, Step("to_play"))
            if rules["nil.exchange_optional"]:
                yield (*opening, Step("passes", there.seat), Step("to_play"))
    blinds = (False, True) if rules["blind_nil.points"] is not None else (False,)
    for first, blind in product(range(rules.sides), blinds) if rules.exchanges and rules.two_nils else ():
        start = behind_by(rules, rules.side_of(first), rules["blind_nil.behind_by"]) if blind else ()
        nils = [Bid(first, 0, blind), Bid(rules.after(first, rules.sides), 0)]
        yield (*start, *bid_steps(nils), Step("bidding_ends"), Step("to_play"))


def first_trick_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield first tricks of low clubs. The second seat holds clubs; or has none, and tries to trump."""
    deck = rules.deck
    clubs, spades = (deck.of_suit(deck.cards, suit) for suit in (CLUBS, SPADES))
    red = [card for card in deck.cards if deck.suit[card] not in (CLUBS, SPADES)]
    if len(clubs) < rules.players + 2 or len(spades) < 2 or len(red) < rules.tricks:
        return
    for leader in range(rules.sides):
        seat, others = rules.after(leader), random.sample(red, rules.tricks)
        hands: list[list[Card]] = [[*spades[:2], *others]]
        if play.opens_with_lowest_clubs(rules):
            hands += [[*clubs[-2:], *others], [*spades, *others]]
        for held in (tuple(cards[: rules.tricks]) for cards in hands):
            card = play.legal_plays(rules, held, clubs[:1])[0]
            trick = (clubs[0], card, *clubs[1 : rules.players - 1])
            yield (
                Step("holds", seat, cards=held),
                *trick_step(leader, trick[:1]),
                Step("try_plays", seat),
                *(
                    Step("plays", each, card=card)
                    for each, card in [*zip(rules.round_from(leader), trick)][1:]
                ),
                Step("try_plays", play.trick_winner(rules, leader, trick, first=True)),
            )

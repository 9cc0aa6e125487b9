"""Sweeps of the bidding: who bids and leads, what may be bid, and the moves that house rules add."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, cycle, product, zip_longest
from random import Random

from spades_conformance.generate.starts import score_near
from spades_conformance.scenarios.building import bid_steps, start_steps
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_conformance.staging.auction import fit_auction
from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import even_split
from spades_ref import Card, Ruleset
from spades_ref.cards import RANKS, SPADES
from spades_ref.rules import bidding, dealing

_REDEALS_FOLLOWED = 5  # into the next deal


def _bids(seats: list[int], bids: list[int], blind: bool = False) -> Step:
    return Step("bids", bids=tuple((seat, Offer(bid, blind)) for seat, bid in zip(seats, bids)))


def order_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield auctions from each seat, with the highest bid and a nil in each place, and with every total."""
    for first in range(rules.players):
        bidders = bidding.yet_to_bid(rules, (), first)
        usual = rules.tricks // len(bidders)
        for high in range(len(bidders)):
            bids = [
                usual + 2 * (place == high) + (place == (high + first) % len(bidders))
                for place in range(len(bidders))
            ]
            yield (*(_bids([seat], [bid]) for seat, bid in zip(bidders, bids)), Step("bidding_ends"))
    for first in range(rules.players):
        bidders = bidding.yet_to_bid(rules, (), first)
        bids = [rules.tricks // len(bidders) + 1] * len(bidders)
        bids[random.randrange(len(bids))] = 0
        yield (_bids(bidders, bids), Step("to_play"))
    for total in range(rules.tricks + 3):
        bids_made = _totalling(rules, random.randrange(rules.players), total)
        yield (bids_made,)
        if total == (rules["bidding.total_min"] or 0) - 1:
            yield (bids_made, Step("next_hand"))
    for dealer in range(rules.players):
        yield (Step("dealer", dealer), Step("next_hand"), Step("to_play"))
        yield tuple(_bids_out_of_turn(rules, dealer))


def _bids_out_of_turn(rules: Ruleset, dealer: int) -> Iterator[Step]:
    """Yield an auction's steps, in which before each bid every other seat offers the same one."""
    bid = max(rules.tricks // rules.players, rules["bidding.min"])
    yield Step("dealer", dealer)
    for bidder in bidding.yet_to_bid(rules, (), bidding.first_bidder(rules, dealer)):
        yield from (
            Step("may_not_bid", seat, offers=(Offer(bid),)) for seat in range(rules.players) if seat != bidder
        )
        yield _bids([bidder], [bid])


def _totalling(rules: Ruleset, first: int, total: int) -> Step:
    """Return bids that share the total. If a share would be under the least bid, some bid nil instead."""
    bidders = bidding.yet_to_bid(rules, (), first)
    binding = bidders[-rules.sides :] if rules["bidding.form"] == "second_binds" else bidders
    takers = max(min(total // rules["bidding.min"], len(binding)), 1)
    shares = dict(zip_longest(binding, even_split(total, takers), fillvalue=0))
    return _bids(
        bidders, [shares.get(seat, shares.get(rules.after(seat, rules.sides), 1)) for seat in bidders]
    )


def void_deals(rules: Ruleset, first: int, random: Random) -> Iterator[Story]:
    """Yield a story for each way in which a deal is thrown in, with this seat to bid first."""
    if rules["bidding.total_min"]:
        yield (_totalling(rules, first, rules["bidding.total_min"] - 1), Step("thrown_in"))
    for held in _hands_near_a_redeal(rules, random) if rules["deal.redeal"] else ():
        if dealing.may_claim_redeal(rules, held):
            yield _claiming(first, held)
            break


def bid_stories(rules: Ruleset, random: Random, every: bool) -> Iterator[Story]:
    """Yield stories that try each place in the bidding, after each partner's bid and each total so far."""
    impossible = tuple(map(Offer, (-1, -3, 0.5, 2.5, rules.tricks + 1, 99)))
    for first in range(rules.players):
        bidders = bidding.yet_to_bid(rules, (), first)
        yield (Step("try_bids", first), Step("may_not_bid", first, offers=impossible))
        opening_bids = range(rules.tricks + 1)
        for opening in opening_bids if every or first < 2 else (0, rules.tricks // 2 + 1):
            for place in range(min(rules.sides, len(bidders) - 1), len(bidders)):
                bids = [random.randint(1, 3) for _ in range(place)]
                bids[place - rules.sides if place >= rules.sides else 0] = opening
                if every or (place + opening + first) % 2 or place == len(bidders) - 1:
                    yield (_bids(bidders, bids), Step("try_bids", bidders[place]))
    spades = len(rules.deck.of_suit(rules.deck.cards, SPADES))
    for count in range(min(spades, rules.tricks) + 1) if bidding.bids_follow_cards(rules) else (0, 1, 6):
        seat = random.randrange(rules.players)
        if held := _with_spades(rules, count, random):
            yield (Step("holds", seat, cards=held), Step("try_bids", seat))


def _with_spades(rules: Ruleset, count: int, random: Random) -> tuple[Card, ...]:
    cards = random.sample(rules.deck.cards, rules.deck_size)
    spades = rules.deck.of_suit(cards, SPADES)
    held = [*spades[:count], *[card for card in cards if card not in spades][: rules.tricks - count]]
    return tuple(held) if len(held) == rules.tricks else ()


def _hands_near_a_redeal(rules: Ruleset, random: Random) -> Iterator[tuple[Card, ...]]:
    """Yield low hands, with or without a spade and a court card, and with what might pass for either."""
    deck = rules.deck
    by_rank = sorted(random.sample(deck.cards, rules.deck_size), key=lambda card: RANKS.find(card[0]))
    spades = deck.of_suit(deck.sorted(deck.distinct), SPADES)
    plain = [card for card in by_rank if deck.suit[card] != SPADES]
    if not spades or not plain:
        return
    of_rank = {card[0]: card for card in plain}
    king, high = of_rank.get("K", plain[-1]), [*spades[-5:], *rules["deck.top_trumps"]]
    extras = [(), (king,), (spades[0],), (king, spades[0]), tuple(spades[:3])]
    extras += [(spades[0], card) for card in (*[*of_rank.values()][-5:], *high) if card != spades[0]]
    extras += [(king, card) for card in (*spades[1::4], *high)]
    for extra in dict.fromkeys(extras):
        held = (*extra, *[card for card in plain if card not in extra])[: rules.tricks]
        if len(held) == rules.tricks:
            yield held


def redeal_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    for number, held in enumerate(_hands_near_a_redeal(rules, random)):
        seat = number % rules.players
        yield (Step("holds", seat, cards=held), Step("may_redeal", seat))
        if number < _REDEALS_FOLLOWED and dealing.may_claim_redeal(rules, held):
            yield (*_claiming(seat, held), Step("next_hand"))


def _claiming(seat: int, held: tuple[Card, ...]) -> Story:
    return (Step("holds", seat, cards=held), Step("redeal", seat), Step("thrown_in"))


def behind_by(rules: Ruleset, side: int, gap: int) -> Story:
    """Return starting steps that leave the side this far behind, or as nearly as scores allow."""
    for bags in range(rules["bags.limit"] or 10):
        high = rules["end.target"] or gap + 1
        low = score_near(rules, min(0, high - gap - 1), 0)
        if score_near(rules, low + gap, bags) == low + gap:
            starts = [(low, 0) if other == side else (low + gap, bags) for other in range(rules.sides)]
            return start_steps(rules, *zip(*starts))
    return start_steps(rules, [0 if other == side else gap for other in range(rules.sides)])


def blind_question(rules: Ruleset, seat: int, gap: int) -> Story:
    offers = tuple(Offer(bid, True) for bid in range(rules.tricks + 1))
    return (*behind_by(rules, rules.side_of(seat), gap), Step("may_bid", seat, offers=offers))


def blind_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield blind bids when level, far behind and either side of each margin; then an exchange and a look."""
    margins = {rules["blind_nil.behind_by"], rules["blind_bid.behind_by"]}
    far = ((rules["end.target"] or 800) - (rules["end.floor"] or -200)) * 9 // 10
    unit = 1 if rules["contract.overtrick_points"] in (1, -1) else rules["contract.points"]
    for gap in sorted({0, far, *margins, *(margin - unit for margin in margins if margin)}):
        for seat in range(min(rules.players, 2 * rules.sides)) if gap in margins else (0, 1):
            yield blind_question(rules, seat, gap)
    later: list[Story] = []  # in which the look follows another seat's bid
    for seat in (
        range(rules.players) if rules["blind_nil.points"] is not None or rules["blind_bid.min"] else ()
    ):
        start = behind_by(rules, rules.side_of(seat), max(margins))
        yield (*start, _bids([seat], [0], blind=True), Step("to_play"))
        looked = (
            Step("looks", seat),
            Step("sees_own", seat),
            Step("may_not_bid", seat, offers=(Offer(0, True), Offer(rules.highest_bid, True))),
        )
        yield (*start, Step("may_not_bid", seat, offers=(Offer(-1),)), Step("sees_own", seat), *looked)
        later.append((*start, _bids([rules.after(seat, -1)], [max(2, rules["bidding.min"])]), *looked))
    yield from later


def exchange_stories(rules: Ruleset, random: Random) -> Iterator[Story]:
    """Yield stories that try each seat's wrong passes, then pass the lowest club, and so maybe the lead."""
    gap = rules["blind_nil.behind_by"]
    for seat, blind in product(range(rules.players), (False, True)):
        option = "blind_nil.exchange" if blind else "nil.exchange"
        if not rules[option] or rules.is_idle(option):
            continue
        hands = [*map(rules.deck.sorted, dealing.random_hands(rules, random))]
        holder = [held[0] for held in hands].index(rules.deck.sorted(chain(*hands))[0])
        hands[seat], hands[holder] = hands[holder], hands[seat]
        scores = [gap * (side != rules.side_of(seat)) for side in range(rules.sides)]
        takes = even_split(rules.tricks, rules.players)
        with suppress(Impossible):
            auction = fit_auction(rules, seat, {seat: Offer(0, blind)}, takes, hands, scores)
            steps = [
                *(Step("holds", n, cards=tuple(held)) for n, held in enumerate(hands)),
                *bid_steps(auction),
            ]
            for giver, _, count, _ in bidding.exchanges(rules, auction):
                own, others = hands[giver], hands[rules.after(giver)]
                wrong = [own[: count - 1], own[: count + 1], own[-1:] * count, [*own[1:count], others[-1]]]
                steps += [Step("may_not_pass", giver, cards=tuple(cards)) for cards in wrong if cards]
                steps.append(Step("passes", giver, cards=tuple(own[:count])))
            yield (*behind_by(rules, rules.side_of(seat), gap) * blind, *steps, Step("to_play"))


def player_stories(rules: Ruleset) -> Iterator[Story]:
    """Yield the best and worst hands for the computer player to bid, since its count may run past a limit."""
    deck = rules.deck
    by_suit, by_rank = deck.cards, sorted(deck.cards, key=deck.rank.__getitem__)
    hands = [part for cards in (by_suit, by_rank) for part in (cards[: rules.tricks], cards[-rules.tricks :])]
    for seat, cards in zip(cycle(range(rules.players)), hands):
        dealer = Step("dealer", bidding.dealer_opened_by(rules, seat))
        yield (dealer, Step("holds", seat, cards=tuple(deck.sorted(cards))), Step("dealt"), Step("fair"))

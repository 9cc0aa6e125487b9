"""The circumstances of bids, cards and turns, in which the condition of a fault is looked for."""

from functools import lru_cache
from typing import Any

from spades_conformance.facts.choices import BidChoice, PlayChoice
from spades_conformance.facts.turns import Breaking, Opening, TrickWon
from spades_conformance.referee.history import Violation
from spades_ref import Bid, Card, Ruleset
from spades_ref.cards import CLUBS, SPADES
from spades_ref.rules import bidding, play
from spades_ref.rulesets.clauses import clauses

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


# A circumstance is its words, and the clause that it brings into play. The words have {} for its value, or,
# where that is true or false, {not} or {if so|if not}. Its value is None where it has no meaning.
# Files of known failures store the words, so those of a release must stay as they are.
Circumstance = tuple[str, str]
Circumstances = dict[Circumstance, Any]


def of_offer(bid: float, rules: Ruleset) -> Circumstances:
    return {
        ("the bid is{not} a whole number", ""): bid % 1 == 0,
        (f"the bid is{{not}} within 0 to {rules.tricks}", ""): 0 <= bid <= rules.tricks,
        ("the bid is {}", ""): bid,
    }


def of_bid(fact: BidChoice, bid: float, rules: Ruleset) -> Circumstances:
    side = rules.side_of(fact.seat)
    partners = bidding.side_bids(rules, fact.auction, side)
    last = fact.auction[-1].tricks if fact.auction else None
    return of_offer(bid, rules) | {
        ("the side is {}", ""): rules.side_name(side),
        ("the side trails by {}", ""): max(fact.scores) - fact.scores[side] if fact.blind else None,
        ("the bids made so far are {}", ""): len(fact.auction),
        ("the partner has{not} bid nil", ""): 0 in partners,
        ("the partner has{not} bid blind", ""): any(
            made.blind and rules.side_of(made.seat) == side for made in fact.auction
        ),
        ("an opponent has{not} bid nil", ""): sum(not made.tricks for made in fact.auction)
        > partners.count(0),
        ("a seat has{not} bid nil", ""): any(not made.tricks for made in fact.auction),
        ("the side is{not} ahead of another", ""): min(fact.scores) < fact.scores[side]
        if fact.scores
        else None,
        ("another seat has{not} made the same bid", ""): any(made.tricks == bid for made in fact.auction),
        ("the bid is{not} higher than the bid before", ""): None if last is None else bid > last,
        ("the bid before is {}", ""): last,
        ("the partner's bid is {}", ""): partners[-1] if partners else None,
        ("the side's bids come to {}", ""): sum(partners) + bid,
        ("all the bids come to {}", ""): sum(made.tricks for made in fact.auction) + bid,
    }


def of_opening(fact: Opening, rules: Ruleset) -> Circumstances:
    seat, bids = fact.right(rules)[0] or 0, [bid.tricks for bid in fact.auction]
    held = fact.hands[seat] if fact.hands else None
    return {
        ("it is{not} the game's first hand", ""): fact.first_hand,
        ("the dealer is {}", ""): rules.seat_name(fact.dealer),
        ("the seat that should move has{not} bid nil", ""): Bid(seat, 0) in fact.auction,
        ("the bids made so far are {}", ""): len(bids),
        ("the last bid is nil", ""): bids[-1:] == [0] or None,
        ("the highest bid is{not} tied", ""): bids.count(max(bids)) > 1 if bids else None,
        **{
            (f"the seat that should move {{holds|does not hold}} {card}", ""): held and card in held
            for card in rules.deck.distinct
        },
    }


def of_play(fact: PlayChoice, card: Card, rules: Ruleset) -> Circumstances:
    suit, strength = rules.deck.suit, rules.deck.strength[rules.deck.suit[(fact.trick or (card,))[0]]]
    led = [suit[each] for each in fact.trick]
    leads = [suit[trick[0]] for trick in fact.played]
    earlier = ([suit[each] for each in trick] for trick in fact.played if not led)
    trumped = [suits.index(SPADES) + 1 for suits in earlier if SPADES in suits and suits[0] != SPADES]
    to_beat = max(map(strength.__getitem__, fact.trick), default=0)
    suits = [suit[held] for held in fact.hand]
    alike = rules.deck.sorted({card, *rules.deck.of_suit(fact.hand, suit[card])})
    lowest = None if fact.played else _lowest_club(rules)
    return {
        ("the card is{not} a spade", ""): suit[card] == SPADES,
        ("spades are{not} broken", "spades-broken"): fact.broken(rules),
        ("the trick has{not} been trumped", ""): SPADES in led[1:] and led[0] != SPADES,
        ("the last card {followed|did not follow} suit", "follow-suit"): led[-1] == led[0] if led else None,
        ("every seat so far has{not} followed suit", "follow-suit"): len({*led}) == 1 if led else None,
        ("the card is{not} of the last card's suit", "follow-suit"): suit[card] == led[-1] if led else None,
        ("the seat {holds|does not hold} the last card's suit", "follow-suit"): led[-1] in suits
        if led
        else None,
        ("the card {has|lacks} the rank of the card led", ""): card[0] == fact.trick[0][0] if led else None,
        ("the card would{not} win the trick", ""): strength[card] > to_beat if led else None,
        ("the seat {holds|does not hold} a spade", ""): SPADES in suits,
        ("the seat {holds only spades|holds another suit}", ""): {*suits} == {SPADES},
        ("the seat {can|cannot} beat the cards in the trick", ""): any(
            strength[each] > to_beat for each in fact.legal(rules)
        )
        if led
        else None,
        ("the card is{not} the seat's lowest of its suit", ""): card == alike[0],
        ("the card is{not} the seat's highest of its suit", ""): card == alike[-1],
        ("the seat has{not} bid nil", ""): fact.seat in bidding.nil_bidders(rules, fact.auction),
        ("the seat {bid|did not bid} last", ""): fact.seat == fact.auction[-1].seat if fact.auction else None,
        ("the card has{not} been played before", ""): any(
            card in trick for trick in (*fact.played, fact.trick)
        ),
        ("a spade has{not} been led before", ""): SPADES in leads,
        ("the seat {passes|does not pass} over the deck's lowest club on the first trick", ""): (
            lowest in fact.hand and card != lowest if lowest else None
        ),
        ("the earliest place of a trump in any trick so far is {}", ""): min(trumped, default=None),
        ("the suit led is {}", ""): SUITS[led[0]] if led else None,
        ("the earlier tricks with the same suit led are {}", ""): leads.count(led[0]) if led else None,
        ("the card's suit is {}", ""): SUITS[suit[card]],
        ("the card's rank is {}", ""): _rank_of(card),
        ("the card is {}", ""): card,
        ("the trick is number {}", ""): len(fact.played) + 1,
        ("the cards already in the trick are {}", ""): len(led),
        ("the seat's cards of the suit led are {}", ""): suits.count(led[0]) if led else None,
        ("the seat's cards that are not spades are {}", ""): len(suits) - suits.count(SPADES),
        ("the suits that the seat holds are {}", ""): len({*suits}),
    }


def _rank_of(card: Card) -> str | None:
    """Return the card's rank, or None for a joker, which has only a name."""
    return card[0] if card[1] in SUITS else None


@lru_cache(maxsize=16)
def _lowest_club(rules: Ruleset) -> Card | None:
    return next(iter(rules.deck.sorted(rules.deck.of_suit(rules.deck.cards, CLUBS))), None)


def of_trick(fact: TrickWon, rules: Ruleset) -> Circumstances:
    place, suits = (
        play.winning_place(rules, fact.cards, fact.first),
        [rules.deck.suit[card] for card in fact.cards],
    )
    best, strength = fact.cards[place], rules.deck.strength[suits[0]]
    ranks = [card[0] for card in fact.cards]
    rival = max(fact.cards[:place] + fact.cards[place + 1 :], key=strength.__getitem__)
    return {
        ("the trick {holds|does not hold} a spade", ""): SPADES in suits,
        ("the trick is{not} trumped", ""): suits[place] != suits[0],
        ("the best card has {a|no} rival in its suit", ""): suits.count(suits[place]) > 1,
        ("the last card {follows|does not follow} suit", ""): suits[-1] == suits[0],
        ("the best card is{not} the first of its suit", ""): suits.index(suits[place]) == place,
        ("the best card is{not} the last of its suit", ""): suits[place] not in suits[place + 1 :],
        ("the best card {has|lacks} the highest rank of all", ""): rules.deck.rank[best]
        == max(map(rules.deck.rank.__getitem__, fact.cards)),
        ("{a|no} card is discarded before the best card", ""): not {*suits[:place]} <= {suits[0], SPADES},
        ("the second card {follows|does not follow} suit", ""): suits[1] == suits[0],
        ("the next best card comes {before|after} the best", ""): fact.cards.index(rival) < place
        if strength[rival]
        else None,
        ("{a|no} card after the best one beats the lead", ""): any(
            strength[card] > strength[fact.cards[0]] for card in fact.cards[place + 1 :]
        ),
        ("{another|no other} card has the best card's rank", ""): ranks.count(best[0]) > 1,
        ("the leader is{not} seat 0", ""): fact.seats[0] == 0,
        **{
            (f"{name} are{{not}} discarded", ""): suit in suits and suit != suits[0]
            for suit, name in SUITS.items()
            if suit != SPADES
        },
        ("the suit led is {}", ""): SUITS[suits[0]],
        ("the trick is number {}", ""): fact.number or None,
        ("the spades in the trick are {}", ""): suits.count(SPADES),
        ("the best card's rank is {}", ""): _rank_of(best),
        ("the best card is {}", ""): best,
        ("the next best card's rank is {}", ""): _rank_of(rival) if strength[rival] else None,
        ("the best card's place in the trick is {}", ""): place + 1,
        ("the right winner is {}", ""): rules.seat_name(fact.right(rules)),
    }


def of_breaking(fact: Breaking, rules: Ruleset) -> Circumstances:
    suits = [rules.deck.suit[card] for card in fact.tricks[-1]]
    seen: Circumstances = {
        ("spades were{not} broken already", ""): fact.before,
        ("it is{not} the hand's first trick", ""): fact.is_first,
        ("a spade is{not} led", ""): suits[0] == SPADES,
        ("every seat {follows|does not follow} suit", ""): len(set(suits)) == 1,
        ("the suit led is {}", ""): SUITS[suits[0]],
    }
    if SPADES in suits:
        place = suits.index(SPADES)
        seen |= {
            ("the first spade's place in the trick is {}", ""): place + 1,
            ("the first spade's seat is {}", ""): rules.seat_name(rules.after(fact.leader, place)),
            ("the spades in the trick are {}", ""): suits.count(SPADES),
        }
    return seen


def of_mismatch(violation: Violation, rules: Ruleset) -> Circumstances:
    """Return where in a game something happened that is wrong under any ruleset."""
    seen: Circumstances = {}
    for step in violation.fact.then_steps(rules)[-1:]:
        seen |= of_offer(step.offers[0].tricks, rules) if step.offers else {}
    if (moment := violation.moment) and moment.hands:
        kinds = [move.kind for move in moment.game.hands[moment.hands - 1].moves[: moment.moves]]
        is_bid_for = kinds and "play" not in kinds
        is_of_bids = clauses()[violation.judgment.involved[0]].area == "bidding"
        seen |= {
            ("the hand has{not} just been dealt", ""): not kinds or None,
            ("the first card has{not} been played", ""): False if is_bid_for and not is_of_bids else None,
            ("cards have{not} been passed", ""): "pass" in kinds or None,
            ("it is{not} the game's first hand", ""): moment.hands == 1 and None,
        }
    return seen

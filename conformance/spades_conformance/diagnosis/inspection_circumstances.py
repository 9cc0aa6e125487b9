"""The circumstances of an inspection: the point in the game, the seat, the move and the trick."""

from collections import Counter

from spades_conformance.diagnosis.circumstances import SUITS, Circumstances, of_offer
from spades_conformance.facts.inspections import Inspection, Position
from spades_conformance.facts.past import hand_scores, standing_at
from spades_ref import Card, Move, Ruleset
from spades_ref.cards import SPADES
from spades_ref.hand import GIVING
from spades_ref.rules import bidding, ending, play

SEAT = ("the seat is {}", "")
_MOVES = {"bid": "a bid", "blind_bid": "a blind bid", "play": "a card"}


def stage_of(inspection: Inspection) -> str | None:
    """Return what has just happened. Only inspections of one stage can go wrong in the same way."""
    at = inspection.position
    if inspection.subject == "deal":
        return f"{'a later' if at else 'the first'} hand has just been dealt"
    if inspection.subject == "late deal":
        return "the game has ended"
    if inspection.subject == "illegal move":
        return f"{inspection.forbidden_by} forbids the move"
    if inspection.subject != "move" or not at:
        return None
    if at.trick:
        return "a trick is under way"
    if at.last_trick:
        return f"{'the hand' if at.phase == 'scored' else 'a trick'} has just ended"
    return "no card has been played yet"


def of_inspection(inspection: Inspection, rules: Ruleset) -> Circumstances:
    """Return the circumstances, the most general first, since the first of two that fit is told."""
    subject, past, at = inspection.subject, inspection.past, inspection.position
    seat, move = inspection.seat, inspection.move
    seen: Circumstances = {(stage, ""): True} if (stage := stage_of(inspection)) else {}
    if subject == "deal":
        seen |= _of_last_hand(inspection, at, rules) if at else {}
        seen |= _of_deal(inspection, rules)
    elif subject == "late deal":
        seen |= _of_outcome(ending.outcome(rules, standing_at(rules, past)), rules)
    elif at:
        seen[("the bidding is{not} under way", "")] = at.phase == "bid"
        seen[("the play has{not} begun", "")] = at.phase in ("play", "scored")
        seen |= _of_move(move, inspection, rules) if move else {}
        seen |= _of_seat(seat, at, subject == "move", rules) if seat is not None else {}
        seen |= _of_trick(at, subject == "move", rules) if at.phase in ("play", "scored") else {}
        seen |= _of_hand(at, rules)
        seen |= _of_next_seat(at, rules) if at.phase == "play" and subject in ("move", "choice") else {}
        seen |= _of_card(move.card, rules) if move and move.kind == "play" else {}
    return seen | {
        ("it is{not} the game's first hand", ""): not past.hands,
        ("the hand is number {}", ""): past.hands + 1,
    }


def _of_deal(inspection: Inspection, rules: Ruleset) -> Circumstances:
    start = inspection.past.start()
    suits = [Counter(rules.deck.suit[card] for card in hand) for hand in inspection.given]
    return {
        ("the engine {shuffles|is given the cards}", ""): not suits,
        ("the game is{not} given scores to start from", ""): any(start.scores or ()) or any(start.bags or ()),
        ("the seat that should deal is {}", ""): rules.seat_name(inspection.seat or 0),
        ("the longest suit in any hand has {} cards", ""): max(
            map(max, map(Counter.values, suits)), default=None
        ),
        ("the fewest spades in any hand are {}", ""): min((each[SPADES] for each in suits), default=None),
    }


def _of_outcome(outcome: ending.Outcome, rules: Ruleset) -> Circumstances:
    return {
        ("a side has{not} reached the target", ""): "target" in outcome.clauses,
        ("a side has{not} reached the floor", ""): "floor" in outcome.clauses,
        ("the winner is {}", ""): None if outcome.winner is None else rules.side_name(outcome.winner),
    }


def _of_last_hand(inspection: Inspection, at: Position, rules: Ruleset) -> Circumstances:
    past = inspection.past
    seen: Circumstances = {
        ("the hand before was{not} thrown in", ""): at.phase == "thrown in",
        ("the last dealer was {}", ""): rules.seat_name(at.dealer),
    }
    if at.last_trick and past.before and past.result:
        scores = hand_scores(rules, past.before, past.result)
        lines = {line.clause for score in scores for line in score.lines}
        are_set = [score.is_set for score in scores]
        seen |= {
            ("the last dealer's side was{not} set", ""): are_set[rules.side_of(at.dealer)],
            ("the sides that were set are {}", ""): sum(are_set),
            ("the last dealer {took|did not take} the last trick", ""): at.last_trick.winner == at.dealer,
            ("the last dealer {played|did not play} the last card", ""): at.last_trick.seats[-1] == at.dealer,
            ("a bag penalty was{not} charged in the hand before", ""): "bag-penalty" in lines,
            ("the last trick's winner was {}", ""): rules.seat_name(at.last_trick.winner),
        }
    return seen


def _of_move(move: Move, inspection: Inspection, rules: Ruleset) -> Circumstances:
    seen: Circumstances = {
        ("the move is {}", ""): _MOVES.get(move.kind, f"a {move.kind}"),
        ("the clause that forbids the move is {}", ""): inspection.forbidden_by,
    }
    if move.kind == "look" and (at := inspection.position):
        scores = standing_at(rules, inspection.past).scores
        blind = bidding.legal_blind_bids(rules, move.seat, at.auction, scores)
        seen[("the seat {could|could not} bid blind until it looked", "")] = bool(blind)
    at = inspection.position if inspection.forbidden_by else None
    if at and move.kind in GIVING:
        seen[("the move {names|does not name} a card twice", "")] = len({*move.cards}) < len(move.cards)
        seen[("the seat {holds|does not hold} each card", "")] = {*move.cards} <= {*at.held}
    if at and move.kind == "play" and at.phase == "play":
        legal = play.legal_plays(rules, at.held, at.trick, at.tricks + 1, at.broken)
        seen[("the card would{not} be legal in the seat's turn", "")] = move.card in legal
    return seen | (of_offer(move.tricks, rules) if move.kind in ("bid", "blind_bid") else {})


def _of_seat(seat: int, at: Position, has_moved: bool, rules: Ruleset) -> Circumstances:
    side, nils = rules.side_of(seat), bidding.nil_bidders(rules, at.auction)
    partners = {*rules.seats_of(side)} - {seat}
    who = "the seat that moved" if has_moved else "the seat"
    seen: Circumstances = {}
    if at.turn is not None and not has_moved:
        seen |= {
            ("it is{not} the seat's turn", ""): seat == at.turn,
            ("it is{not} the turn of the seat's partner", ""): at.turn in partners,
            ("the seat is{not} just before the one to move", ""): rules.after(seat) == at.turn,
            ("the seat is{not} just after the one to move", ""): rules.after(at.turn) == seat,
            ("the seat has{not} bid", ""): any(bid.seat == seat for bid in at.auction),
            ("the seat has{not} looked at its cards", ""): at.has_looked if at.phase == "bid" else None,
            ("the seat {took|did not take} the last trick", ""): at.last_trick
            and at.last_trick.winner == seat,
        }
    return seen | {
        (f"{who} has{{not}} bid nil", ""): seat in nils,
        (f"the partner of {who} has{{not}} bid nil", ""): not partners.isdisjoint(nils),
        (f"the side of {who} has{{not}} bid nil", ""): seat in nils or not partners.isdisjoint(nils),
        (f"{who} is{{not}} the dealer", ""): seat == at.dealer,
        ("the seat that moved is {}", "") if has_moved else SEAT: rules.seat_name(seat),
        (f"the side of {who} is {{}}", ""): rules.side_name(side),
    }


def _of_trick(at: Position, has_moved: bool, rules: Ruleset) -> Circumstances:
    """Return the circumstances of the trick on the table, which is the last if a move has just ended it."""
    ended = at.last_trick if has_moved and not at.trick else None
    suits = [rules.deck.suit[card] for card in (ended.cards if ended else at.trick)]
    seen: Circumstances = {
        ("the trick is{not} trumped", ""): SPADES in suits and suits[0] != SPADES,
        ("it is{not} the first trick", ""): at.tricks == bool(ended),
        ("the trick is number {}", ""): at.tricks + (not ended),
        ("the cards in the trick are {}", ""): None if ended else len(suits),
        ("the spades in the trick are {}", ""): suits.count(SPADES),
        ("the trick's cards of the suit led are {}", ""): suits.count(suits[0]) if suits else None,
    }
    if ended:
        winner = ended.winner
        seen |= {
            ("the trick is{not} won by its leader", ""): winner == ended.seats[0],
            ("the trick's winner has{not} bid nil", ""): winner in bidding.nil_bidders(rules, at.auction),
            ("the trick's winner is {}", ""): rules.seat_name(winner),
            ("the winner's place in the trick is {}", ""): ended.seats.index(winner) + 1,
            ("the winner's tricks are {}", ""): at.won[winner],
            ("the trick's leader is {}", ""): rules.seat_name(ended.seats[0]),
        }
    elif suits and at.turn is not None:
        seen[("the trick's leader is {}", "")] = rules.seat_name(rules.after(at.turn, -len(suits)))
    return seen


def _of_next_seat(at: Position, rules: Ruleset) -> Circumstances:
    suits, led = ([rules.deck.suit[card] for card in cards] for cards in (at.held, at.trick))
    return {
        ("spades are{not} broken", ""): at.broken,
        ("the seat to play {holds only spades|holds another suit}", ""): {*suits} == {SPADES},
        ("the seat to play {can|cannot} follow suit", ""): led[0] in suits if led else None,
        ("the seat to play has{not} bid nil", ""): at.turn in bidding.nil_bidders(rules, at.auction),
    }


def _of_hand(at: Position, rules: Ruleset) -> Circumstances:
    sides = range(rules.sides)
    bids = [sum(bidding.side_bids(rules, at.auction, side)) for side in sides]
    taken = [sum(at.won[seat] for seat in rules.seats_of(side)) for side in sides]
    return {
        ("cards have{not} been passed or put away", ""): at.has_given_cards,
        ("a seat has{not} bid nil", ""): bool(bidding.nil_bidders(rules, at.auction)),
        ("{every|not every} side has taken what it bid", ""): at.last_trick
        and all(won >= bid for won, bid in zip(taken, bids)),
        ("the number of bids so far is {}", ""): len(at.auction) if at.phase == "bid" else None,
        ("the number of nils is {}", ""): len(bidding.nil_bidders(rules, at.auction)),
        ("the dealer is {}", ""): None if at.trick or at.last_trick else rules.seat_name(at.dealer),
    }


def _of_card(card: Card, rules: Ruleset) -> Circumstances:
    suit = rules.deck.suit.get(card)  # an illegal card may be none of the deck
    return {
        ("the card is{not} a spade", ""): suit == SPADES,
        ("the card's suit is {}", ""): suit and SUITS[suit],
        ("the card's rank is {}", ""): card[0],
        ("the card is {}", ""): card,
    }

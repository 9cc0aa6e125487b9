"""A tester's shorthand written out: a side's bid and tricks, a move that is only tried, and the next hand."""

from collections.abc import Iterator
from itertools import product

from spades_conformance.scenarios.moves import MOVES, moves_in, try_steps
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_ref import Bid, Move, Ruleset
from spades_ref.rules import bidding

_BIDS, _TAKES = ("bids", "all_bids", "side_bids"), ("takes", "all_takes", "side_takes")


class Unclear(ValueError):
    """A step that cannot be written out without a guess."""

    def __init__(self, step: Step, cause: str) -> None:
        super().__init__(cause)
        self.line = step.line


def written_out(story: Story, rules: Ruleset) -> Story:
    """Return the story with only those steps that are staged. Raises Unclear."""
    return tuple(
        step
        for hand in _hands(_with_attempts(story), rules)
        for step in _by_seat(_with_starts(hand, rules), rules)
    )


def _with_attempts(story: Story) -> list[Step]:
    steps: list[Step] = []
    for place, step in enumerate(story):
        if step.kind not in ("rejected", "accepted"):
            steps.append(step)
            continue
        made = steps.pop() if steps else step
        before, move = _last_move(made, step)
        tried = [
            each._replace(line=step.line)
            for each in try_steps(move, "" if step.kind == "accepted" else "any")
        ]
        if step.kind == "rejected" and not MOVES[move.kind].forbidden:
            raise Unclear(step, "there is no step that refuses such a move.")
        goes_on = step.kind == "accepted" and MOVES[move.kind].allowed and story[place + 1 :]
        alone = made._replace(bids=made.bids[-1:])
        steps += [*before, *tried, *([alone] if goes_on else [])]
    return steps


def _last_move(made: Step, verdict: Step) -> tuple[list[Step], Move]:
    """Return a step without its last move, and that move."""
    if made.kind == "bids":
        *earlier, (seat, offer) = made.bids
        before = [made._replace(bids=tuple(earlier))] if earlier else []
        return before, Move("blind_bid" if offer.blind else "bid", seat, offer.tricks)
    if made.kind in ("leads", "plays"):
        return [], Move("play", made.seat, made.card)
    if made.kind in {form.made for form in MOVES.values()}:
        return [], moves_in(made)[0]
    raise Unclear(verdict, 'the step before this must be one seat\'s move, such as "North bids 14".')


def _hands(steps: list[Step], rules: Ruleset) -> Iterator[list[Step]]:
    """Yield each hand's steps. A seat that bids again after the tricks are taken starts the next hand."""
    hand: list[Step] = []
    for step in steps:
        is_played = any(each.kind in _TAKES for each in hand)
        if is_played and not _bidders(step, rules).isdisjoint(
            seat for each in hand for seat in _bidders(each, rules)
        ):
            yield hand
            hand = [Step("next_hand", line=step.line)]
        elif step.kind in ("next_hand", "new_game"):
            yield hand
            hand = []
        hand.append(step)
    yield hand


def _bidders(step: Step, rules: Ruleset) -> set[int]:
    if step.kind == "side_bids":
        return {*rules.seats_of(rules.side_of(step.seat))}
    return {seat for seat, _ in step.bids} if step.kind in _BIDS else set()


def _with_starts(hand: list[Step], rules: Ruleset) -> list[Step]:
    """Return the steps with a side's starting bags and its starting score in one."""
    for bags in [step for step in hand if step.kind == "start_bags"]:
        score = next((step for step in hand if step.kind == "start_score" and step.seat == bags.seat), None)
        number = score.number if score else bags.number * rules["contract.overtrick_points"]
        whole = bags._replace(kind="start", number=number, bags=bags.number)
        hand = [whole if step is bags else step for step in hand if step is not score]
    return hand


def _by_seat(hand: list[Step], rules: Ruleset) -> Iterator[Step]:
    bids = dict(pair for step in hand if step.kind in _BIDS for pair in step.bids)
    takes = dict(pair for step in hand if step.kind in _TAKES for pair in step.takes)
    for step in hand:
        if step.kind == "side_bids":
            yield Step("bids", bids=_shared_bids(step, bids, rules), line=step.line)
        elif step.kind == "side_takes":
            yield Step("takes", takes=_shared_tricks(step, bids, takes, rules), line=step.line)
        else:
            yield step


def _shared_bids(step: Step, stated: dict[int, Offer], rules: Ruleset) -> tuple[tuple[int, Offer], ...]:
    """Return the most even legal bids that give a side its contract, beside any that are stated."""
    side, (offer, *others) = rules.side_of(step.seat), step.offers
    seats, name = rules.seats_of(side)[: bidding.bidders_a_side(rules)], rules.side_name(side)
    free = [seat for seat in seats if seat not in stated]
    if others or not free:
        raise Unclear(step, f"the bid of {name} is given more than once.")
    if len(seats) == 1 or bidding.is_side_blind_bid(rules, Bid(side, int(offer.tricks), offer.blind)):
        return ((side, offer),)
    if offer.blind or bidding.is_nil(rules, int(offer.tricks)) or rules.scores_partners_apart:
        either = " or ".join(f'"{rules.seat_name(seat)} bids ..."' for seat in seats)
        raise Unclear(step, f"it matters here which partner bids what. Write {either}.")
    shares = [size for size in range(rules.tricks + 1) if not bidding.is_nil(rules, size)]
    for sizes in sorted(product(shares, repeat=len(free)), key=lambda each: max(each) - min(each)):
        by_seat = {seat: int(each.tricks) for seat, each in stated.items()} | dict(zip(free, sizes))
        auction = [Bid(seat, by_seat[seat]) for seat in seats]
        # The story does not say which partner speaks first.
        if all(_gives(rules, order, int(offer.tricks)) for order in (auction, auction[::-1])):
            return tuple((seat, Offer(size)) for seat, size in zip(free, sizes))
    raise Unclear(
        step, f"no legal bids without a nil give {name} a contract of {offer.tricks}. Give each seat's bid."
    )


def _gives(rules: Ruleset, auction: list[Bid], contract: int) -> bool:
    return bidding.side_contract(rules, auction, rules.side_of(auction[0].seat)) == contract and (
        bidding.bids_follow_cards(rules)
        or all(
            bid.tricks in bidding.legal_bids(rules, bid.seat, (), auction[:turn])
            for turn, bid in enumerate(auction)
        )
    )


def _shared_tricks(
    step: Step, bids: dict[int, Offer], stated: dict[int, int], rules: Ruleset
) -> tuple[tuple[int, int], ...]:
    seats = rules.seats_of(rules.side_of(step.seat))
    free = [seat for seat in seats if seat not in stated]
    rest = step.number - sum(stated.get(seat, 0) for seat in seats)
    if rest < 0 or not free:
        raise Unclear(step, "the side's tricks do not agree with those that its seats are given.")
    nils = [seat for seat in free if seat in bids and bidding.is_nil(rules, int(bids[seat].tricks))]
    if len(free) > 1 and rest and (nils or rules.scores_partners_apart):
        name = rules.seat_name([*nils, *free][0])
        raise Unclear(
            step, f'it matters here which partner takes them. Add "{name} takes 0 tricks", or however many.'
        )
    return tuple((seat, (rest + place) // len(free)) for place, seat in enumerate(free))

"""Ways in which what an engine shows is not what happened, whatever the ruleset."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from spades_conformance.facts.base import Mismatch
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import Past
from spades_conformance.protocol.replies import Shown
from spades_conformance.scenarios.moves import MOVES, spell_move, try_steps
from spades_conformance.scenarios.story import Offer, Step, by_seat
from spades_conformance.scenarios.vocabulary import spell_bid, spell_cards
from spades_ref import Card, Move, Ruleset
from spades_ref.hand import GIVING, Hand, Trick
from spades_ref.rules import dealing, kitty
from spades_ref.rules.scoring import Standing
from spades_ref.rulesets.options import spell
from spades_ref.view import view_of

_BY_SEAT, _BY_SIDE = ("hands", "bids", "tricks"), ("scores", "bags")
_STATE = (*_BY_SEAT, *_BY_SIDE, "turn", "legal", "dealer", "trick", "broken", "over", "winner")


def phase_of(shown: Shown) -> str | None:
    if "phase" in shown:
        return str(shown["phase"])
    if shown.get("legal"):
        return "play" if isinstance(shown["legal"][0], str) else "bid"
    return None


def wrong_table(rules: Ruleset, shown: Mapping[str, Any]) -> Mismatch | None:
    """Return the mismatch if a reply does not fit this many seats and sides."""
    lengths = dict.fromkeys(_BY_SEAT if shown.get("turn") is not None else ["tricks"], rules.players)
    for field, count in (lengths | dict.fromkeys(_BY_SIDE, rules.sides)).items():
        if field in shown and len(shown[field]) != count:
            return _other_table(rules, f"{len(shown[field])} entries in {field}")
    if not 0 <= (shown.get("turn") or 0) < rules.players:
        return _other_table(rules, f"a turn for seat {shown['turn']}")
    return None


def _other_table(rules: Ruleset, got: str) -> Mismatch:
    return Mismatch(
        ("partners",), "The engine shows its table.", f"{rules.players} seats in {rules.sides} sides", got
    )


def early_winner(rules: Ruleset, shown: Shown) -> Mismatch | None:
    """Return the mismatch if a side is shown as the winner of a game that goes on."""
    if (winner := shown.get("winner")) is None or shown.get("over", shown.get("turn") is None):
        return None
    clause = "target" if rules["end.target"] else "hand-limit"
    got = f"{rules.side_name(winner)} as the winner"
    return Mismatch((clause,), "The game is not over.", "no winner", got, (Step("goes_on"),))


def blind_bid_after_a_look(hand: Hand, listed: Sequence[int]) -> Mismatch | None:
    """Return the mismatch if a blind bid is listed for a seat that has seen its cards."""
    if not listed or (seat := hand.turn) is None or seat not in hand.looked:
        return None
    move = Move("blind_bid", seat, listed[0])
    situation = f"{hand.rules.seat_name(seat)} has already looked at its cards, and is to bid."
    clause, got = hand.refusal(move), f"{spell_bid(hand.rules, move.tricks, blind=True)} listed"
    return Mismatch((clause,), situation, "no blind bid", got, try_steps(move, clause)) if clause else None


def wrong_turn(
    rules: Ruleset,
    suspects: Clauses,
    move: Move | None,
    right: int | None,
    got: int | None,
    trick: Trick | None = None,
) -> Mismatch:
    situation = f"The trick is {spell_cards(trick.cards)}." if trick else "The hand is dealt."
    names = ["nobody" if seat is None else rules.seat_name(seat) for seat in (right, got)]
    then = Step("thrown_in") if right is None else Step("turn", right)
    return Mismatch(
        suspects,
        f"{spell_move(rules, move)}." if move else situation,
        f"{names[0]} to move",
        f"{names[1]} to move",
        (then,),
        caveat=f"{rules.seat_name(trick.seats[0])} led to it, and {names[0]} won it." if trick else "",
    )


def wrong_start(rules: Ruleset, start: Standing, shown: Past) -> Mismatch | None:
    """Return the mismatch if a game does not start from the figures that it was given."""
    for side, (score, bags) in enumerate(zip(shown.scores or (), shown.bags or ())):
        if (score, bags) != (start.scores[side], start.bags[side]):
            given = any(start.scores) or any(start.bags)
            total, count = (
                Step("total", side, number=start.scores[side]),
                Step("bags", side, number=start.bags[side]),
            )
            kept = "running-total" if score != start.scores[side] else "bag-penalty"  # which keeps the figure
            return Mismatch(
                ("fresh-start", kept) if given else ("fresh-start",),
                f"A game starts, and this is the standing of {rules.side_name(side)}.",
                f"{start.scores[side]} with {start.bags[side]} bags",
                f"{score} with {bags} bags",
                (total if shown.bags == start.bags else count,),
            )
    return None


def wrong_first_dealer(rules: Ruleset, named: int, dealer: int) -> Mismatch:
    """Return the mismatch of a first hand that is not dealt by the seat that the engine named."""
    expected, got = (f"{rules.seat_name(seat)} as the dealer" for seat in (named, dealer))
    situation = f"A game starts with {rules.seat_name(named)} to deal."
    then = (Step("is_dealer", named),)
    return Mismatch(("dealer-rotates",), situation, expected, got, then, (Step("dealer", named), *then))


def wrong_deal(rules: Ruleset, hands: Sequence[Sequence[Card]], stock: Sequence[Card]) -> Mismatch | None:
    """Return the mismatch if the engine's own deal is not a proper one."""
    if dealing.is_proper_stock(rules, stock) if stock else dealing.is_proper_deal(rules, hands):
        return None
    got = " / ".join(spell_cards(cards) for cards in hands or [stock])
    expected = f"{rules.players} hands of {rules.tricks} cards, each card once from the deck"
    strays = Counter(chain(*hands, stock)) - Counter(rules.deck.cards)
    situation, then = "The engine shuffles and deals.", (Step("whole_deal"),)
    return Mismatch(("deal",), situation, expected, got, then, then, also_broken=("deck",) if strays else ())


def wrong_fields(hand: Hand, shown: Mapping[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    """Yield each field of `state` that does not show the hand as it stands, with both values."""
    fields: dict[str, Any] = {"scores": list(hand.standing.scores), "over": False}
    if hand.rules["bags.limit"]:
        fields["bags"] = list(hand.standing.bags)
    if hand.turn is not None:
        fields |= {
            "hands": hand.held,
            "bids": hand.bids,
            "trick": hand.trick,
            "tricks": hand.tricks,
            "dealer": hand.dealer,
        }
        if not hand.played and not hand.trick and not hand.rules.is_idle("play.broken_by"):
            fields["broken"] = hand.broken
    for field, right in fields.items():
        got = shown.get(field, right)
        if got != right and _unordered(field, got) != _unordered(field, right):
            yield field, right, got


def wrong_field(hand: Hand, field: str, right: Any, got: Any, move: Move | None) -> Mismatch:
    """Return the mismatch for one of `wrong_fields`, seen after this move or else after the deal."""
    rules = hand.rules
    situation = f"{spell_move(rules, move)}." if move else "A hand is dealt."
    if field == "hands":
        seat = next(seat for seat, cards in enumerate(got) if sorted(cards) != sorted(right[seat]))
        suspect = MOVES[hand.phase].clause if hand.phase in GIVING else "deal"
        if move and move.kind in ("play", "draw", *GIVING):
            suspect = "own-card" if move.kind == "play" else MOVES[move.kind].clause
        held, shown = (rules.deck.sorted(hands[seat]) for hands in (right, got))
        expected = f"{rules.seat_name(seat)} left with {spell_cards(held)}"
        return Mismatch(
            (suspect,), situation, expected, spell_cards(shown), (Step("left_with", seat, cards=tuple(held)),)
        )
    if field in _BY_SIDE:
        side = next(side for side in range(rules.sides) if right[side] != got[side])
        between = "running-total" if field == "scores" else "bag-penalty"
        is_in_play = move is not None and move.kind == "play"  # so it may have been scored too soon
        suspect = "total-min" if move and hand.turn is None else "thirteen-tricks" if is_in_play else between
        then = Step("total" if field == "scores" else "bags", side, number=right[side])
    else:
        suspect, then = {
            "bids": (
                "bid-once",
                Step("bids_shown", bids=tuple((bid.seat, Offer(bid.tricks)) for bid in hand.auction)),
            ),
            "trick": ("turn-order", Step("trick_shown", cards=tuple(hand.trick))),
            "tricks": ("thirteen-tricks", Step("tricks_won", takes=by_seat(hand.tricks))),
            "dealer": ("dealer-rotates", Step("is_dealer", hand.dealer)),
            "broken": ("spades-broken", Step("is_broken", flag=hand.broken)),
            "over": ("thirteen-tricks", Step("goes_on")),
        }[field]
        if move and move.kind == "bid" and field == "bids" and _is_cut_down(move, right, got):
            suspect = "bid-range"
        suspect = suspect if move else "fresh-start"
    return Mismatch((suspect,), situation, f"{field} {spell(right)}", f"{field} {spell(got)}", (then,))


def _is_cut_down(bid: Move, right: Sequence[int | None], got: Sequence[int | None]) -> bool:
    """Return whether a bid is shown as a lower number, as if it were too high, and the others are right."""
    shown, others = got[bid.seat], [*got[: bid.seat], right[bid.seat], *got[bid.seat + 1 :]]
    return shown is not None and shown < bid.tricks and others == [*right]


def changed_by_refusal(
    rules: Ruleset, move: Move, refusal: str | None, before: Mapping[str, Any], after: Mapping[str, Any]
) -> Mismatch | None:
    """Return the mismatch if a refused move did not leave the table as it was."""
    changed = differences(before, after)
    if before.get("turn") is None:
        changed = [field for field in changed if field in ("turn", "over", "winner", *_BY_SIDE)]
    if not changed:
        return None
    field = changed[0]
    values: list[Any] = [shown.get(field) for shown in (before, after)]
    if field == "hands" and None not in values:
        seat = next(seat for seat, (was, now) in enumerate(zip(*values)) if sorted(was) != sorted(now))
        field, values = f"{rules.seat_name(seat)}'s hand", [hands[seat] for hands in values]
    expected, got = (f"{field} {spell(value)}" for value in values)
    return Mismatch(
        ("refusal",), f"{spell_move(rules, move)}, and is refused.", expected, got, try_steps(move, refusal)
    )


def _unordered(field: str, value: Any) -> Any:
    if value is None or field not in ("hands", "legal"):
        return value
    return [sorted(cards) for cards in value] if field == "hands" else set(value)


def differences(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """Return the fields in which two states differ."""
    changed = [field for field in _STATE if before.get(field) != after.get(field)]
    return [
        field
        for field in changed
        if _unordered(field, before.get(field)) != _unordered(field, after.get(field))
    ]


def hidden_cards(hand: Hand, seat: int, cards: Sequence[Card]) -> list[Card]:
    """Return those of the cards that are face down, and that this seat cannot know."""
    unknown = set(cards).difference(hand.held[seat], view_of(hand, seat).cards)
    return hand.rules.deck.sorted(unknown & hand.cards_face_down())


def dealt_in(rules: Ruleset, shown: Shown) -> list[list[Card]]:
    """Return the hands that the engine shows after a deal, less any kitty that a seat has taken."""
    hands = shown.get("hands", [])
    is_taken = kitty.comes_first(rules) or shown.get("phase") == "discard"
    return kitty.as_dealt(rules, hands) if is_taken else hands


def dealt_after_the_end(standing: Standing) -> Mismatch:
    """Return the fact that a finished game took another deal."""
    situation = f"The game has ended at {' to '.join(map(str, standing.scores))}, and another hand is dealt."
    return Mismatch(("game-over",), situation, "the deal refused", "the deal taken", (Step("finished"),))


def still_over() -> Mismatch:
    """Return the fact that a new game takes no deal until the engine is restarted."""
    situation = "A game has ended, a new one is started, and a hand is dealt."
    return Mismatch(("fresh-start",), situation, "the deal taken", "the deal refused", (Step("kept"),))

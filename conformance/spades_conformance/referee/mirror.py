"""Checks that what the engine shows is what happened, whatever the ruleset."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from spades_conformance.facts.base import Mismatch, spell_cards
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.scores import Past
from spades_conformance.facts.turns import OwnCardsShown
from spades_conformance.protocol.messages import Message
from spades_conformance.referee.messages import MOVE_OPS, spell_move, try_step
from spades_conformance.scenarios.story import Offer, Story, step
from spades_ref import Card, Move, Ruleset
from spades_ref.hand import Hand
from spades_ref.view import view_of

if TYPE_CHECKING:
    from spades_conformance.referee.referee import Referee

_BY_SEAT, _BY_SIDE = ("hands", "bids", "tricks"), ("scores", "bags")
_STATE = (*_BY_SEAT, *_BY_SIDE, "turn", "legal", "dealer", "trick", "broken", "over", "winner")


def phase_of(shown: Message) -> str | None:
    if "phase" in shown:
        return str(shown["phase"])
    if shown.get("legal"):
        return "play" if isinstance(shown["legal"][0], str) else "bid"
    return None


def wrong_table(rules: Ruleset, shown: Message) -> Mismatch | None:
    """A reply that does not fit this many seats and sides cannot be judged further."""
    for fields, count in ((_BY_SEAT, rules.players), (_BY_SIDE, rules.sides)):
        for field in fields:
            if (
                field in shown
                and len(shown[field]) != count
                and (shown.get("turn") is not None or field in ("tricks", *_BY_SIDE))
            ):
                return _other_table(rules, f"{len(shown[field])} entries in {field}")
    if not 0 <= (shown.get("turn") or 0) < rules.players:
        return _other_table(rules, f"a turn for seat {shown['turn']}")
    return None


def _other_table(rules: Ruleset, got: str) -> Mismatch:
    return Mismatch(
        ("partners",), "The engine shows its table.", f"{rules.players} seats in {rules.sides} sides", got
    )


def early_winner(rules: Ruleset, shown: Message) -> Mismatch | None:
    """No side has won a game that goes on."""
    if shown.get("winner") is None or shown.get("over", shown.get("turn") is None):
        return None
    clause = "target" if rules["end.target"] else "hand-limit"
    got = f"{rules.side_name(shown['winner'])} as the winner"
    return Mismatch((clause,), "The game is not over.", "no winner", got, (step("goes_on"),))


def wrong_turn(
    rules: Ruleset,
    suspects: Clauses,
    move: Move | None,
    right: int | None,
    got: int | None,
    trick: Sequence[Card] = (),
) -> Mismatch:
    situation = f"The trick is {spell_cards(trick)}." if trick else "The hand is dealt."
    names = ["nobody" if seat is None else rules.seat_name(seat) for seat in (right, got)]
    then = step("thrown_in") if right is None else step("turn", right)
    return Mismatch(
        suspects,
        f"{spell_move(rules, move)}." if move else situation,
        f"{names[0]} to move",
        f"{names[1]} to move",
        (then,),
    )


def check_start(referee: "Referee", shown: Message) -> Past:
    """The start of the game as the engine has it."""
    start, rules = referee.standing, referee.rules
    scores = tuple(shown.get("scores", start.scores))
    bags = tuple(shown.get("bags", start.bags)) if rules["bags.limit"] else start.bags
    for side in range(rules.sides):
        if (scores[side], bags[side]) != (start.scores[side], start.bags[side]):
            given = any(start.scores) or any(start.bags)
            then = (
                step("total", side, start.scores[side])
                if bags == start.bags
                else step("bags", side, start.bags[side])
            )
            referee.note(
                Mismatch(
                    ("fresh-start", "running-total") if given else ("fresh-start",),
                    f"A game starts, and this is the standing of {rules.side_name(side)}.",
                    f"{start.scores[side]} with {start.bags[side]} bags",
                    f"{scores[side]} with {bags[side]} bags",
                    (then,),
                )
            )
            break
    return Past(scores, bags)


def _fields(hand: Hand) -> dict[str, Any]:
    standing = {"scores": list(hand.standing.scores), "over": False}
    if hand.rules["bags.limit"]:
        standing["bags"] = list(hand.standing.bags)
    if hand.turn is None:
        return standing
    return standing | {
        "hands": hand.held,
        "bids": hand.bids,
        "trick": hand.trick,
        "tricks": hand.tricks,
        "dealer": hand.dealer,
    }


def check_shown(referee: "Referee", hand: Hand, shown: Message, moves: list[Move]) -> None:
    """During a hand. A field that is wrong once is not judged again in that hand."""
    fields = _fields(hand)
    if (
        not hand.played
        and not hand.trick
        and not hand.rules.is_idle("play.broken_by")
        and hand.turn is not None
    ):
        fields["broken"] = hand.broken
    for field, right in fields.items():
        got = shown.get(field, right)
        if got == right or field in referee.muted:
            continue
        if field == "hands" and all(sorted(held) == sorted(cards) for held, cards in zip(right, got)):
            continue
        referee.muted.add(field)
        referee.note(_mismatch(hand, field, right, got, moves[-1] if moves else None))
        if field == "broken":
            referee.adopt_broken(got)
        elif field == "over" or (field == "hands" and (not moves or moves[-1].kind != "play")):
            referee.lost = "the engine's table is not the one that was set"
        elif field in ("scores", "bags", "tricks", "bids"):
            referee.muted.add("score")
    if (
        not moves
        and (referee.earlier_log or hand.standing.hands)
        and not shown.keys().isdisjoint(("bids", "tricks", "scores"))
    ):
        referee.notes.credits.add("fresh-start")
    elif moves and moves[-1].kind in ("draw", "pass") and "hands" in shown:
        referee.notes.credits.add(MOVE_OPS[moves[-1].kind])


def _mismatch(hand: Hand, field: str, right: Any, got: Any, move: Move | None) -> Mismatch:
    rules = hand.rules
    situation = f"{spell_move(rules, move)}." if move else "A hand is dealt."
    then: Story
    if field == "hands":
        seat = next(seat for seat, cards in enumerate(got) if sorted(cards) != sorted(right[seat]))
        suspect = {"play": "own-card", "pass": "nil-exchange", "draw": "draw"}.get(
            move.kind if move else "", "deal"
        )
        held, shown = (rules.deck.sorted(hands[seat]) for hands in (right, got))
        expected = f"{rules.seat_name(seat)} left with {spell_cards(held)}"
        return Mismatch(
            (suspect,), situation, expected, spell_cards(shown), (step("left_with", seat, tuple(held)),)
        )
    if field in _BY_SIDE:
        side = next(side for side in range(rules.sides) if right[side] != got[side])
        between = "running-total" if field == "scores" else "bag-penalty"
        suspect = between if move is None else "thirteen-tricks" if hand.turn is not None else "total-min"
        then = (step("total" if field == "scores" else "bags", side, right[side]),)
    else:
        suspect, kind = {
            "bids": ("bid-once", "bids_shown"),
            "trick": ("turn-order", "trick_shown"),
            "tricks": ("thirteen-tricks", "tricks_won"),
            "dealer": ("dealer-rotates", "is_dealer"),
            "broken": ("spades-broken", "is_broken"),
            "over": ("thirteen-tricks", "goes_on"),
        }[field]
        suspect = suspect if move else "fresh-start"
        value = tuple(right) if isinstance(right, list) else right
        if field == "bids":
            value = tuple(None if bid is None else Offer(bid) for bid in right)
        then = (step(kind) if field == "over" else step(kind, value),)
    return Mismatch((suspect,), situation, f"{field} {_json(right)}", f"{field} {_json(got)}", then)


def _json(value: Any) -> str:
    return (
        str(value).replace("None", "null").replace("'", "").replace("True", "true").replace("False", "false")
    )


def _unordered(field: str, value: Any) -> Any:
    if value is None or field not in ("hands", "legal"):
        return value
    return [sorted(cards) for cards in value] if field == "hands" else set(value)


def differences(before: Message, after: Message) -> list[str]:
    changed = [field for field in _STATE if before.get(field) != after.get(field)]
    return [
        field
        for field in changed
        if _unordered(field, before.get(field)) != _unordered(field, after.get(field))
    ]


def check_unchanged(referee: "Referee", move: Move, before: Message, after: Message) -> None:
    changed = differences(before, after)
    if before.get("turn") is None:
        changed = [field for field in changed if field in ("turn", "over", "winner", *_BY_SIDE)]
    if not changed:
        referee.notes.credits.add("refusal")
        return
    field = changed[0]
    situation = f"{spell_move(referee.rules, move)}, and is refused."
    values: list[Any] = [shown.get(field) for shown in (before, after)]
    if field == "hands" and None not in values:
        seat = next(seat for seat, (was, now) in enumerate(zip(*values)) if sorted(was) != sorted(now))
        field, values = f"{referee.rules.seat_name(seat)}'s hand", [hands[seat] for hands in values]
    answers = (f"{field} {_json(value)}" for value in values)
    referee.give_up(
        Mismatch(("refusal",), situation, next(answers), next(answers), try_step(move, referee.refusal(move)))
    )


def hidden_cards(hand: Hand, seat: int, cards: Sequence[Card]) -> list[Card]:
    """Those of the cards that another seat holds, and that this seat has no way to know."""
    unknown = set(cards).difference(hand.held[seat], view_of(hand, seat).cards)
    return hand.rules.deck.sorted(card for held in hand.held for card in held if card in unknown)


def check_view(referee: "Referee", hand: Hand, seat: int, cards: Sequence[Card]) -> None:
    rules = hand.rules
    if leaked := hidden_cards(hand, seat, cards):
        situation = (
            f"{rules.seat_name(hand.turn or 0)} is to move, and {rules.seat_name(seat)} looks at the table."
        )
        got = f"shown {spell_cards(leaked)}"
        referee.note(
            Mismatch(("hidden-cards",), situation, "no card of another seat", got, (step("sees_own", seat),))
        )
    elif (
        cards
        and "look" in referee.ops
        and hand.phase == "bid"
        and hand.looked.isdisjoint(rules.seats_of(rules.side_of(seat)))
    ):
        dealt, standing = tuple(map(tuple, hand.held)), hand.standing
        referee.note(
            OwnCardsShown(hand.dealer, not standing.hands, dealt, tuple(hand.auction), seat, standing.scores)
        )
    elif cards:
        referee.notes.credits.add("hidden-cards")

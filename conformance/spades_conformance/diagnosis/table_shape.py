"""The shape of the engine's table: seats, sides and deck. Nothing can be staged until they are known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

from spades_conformance.diagnosis.evidence import STRUCTURE
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import Shown
from spades_conformance.protocol.requests import STATE, Request, RequestFields, deal_request
from spades_conformance.staging.route import even_split
from spades_ref import Card, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.cards import JOKERS, PACK
from spades_ref.rules import bidding, dealing
from spades_ref.ruleset_files.clashes import clashes

_DEALS = 40  # even where half the deck goes unseen, a card is missed once in 2^40 times
# Enough to give each likely number of tricks.
_DECKS: list[dict[str, Any]] = [
    {},
    {"deck.top_trumps": JOKERS},
    {"deck.removed": ("2C",)},
    {"deck.removed": ("2C", "2D", "2H")},
]
# Twos make room for jokers, and tables differ in which.
_JOKER_DECKS = [
    {"deck.top_trumps": JOKERS[:count], "deck.removed": twos}
    for count in (2, 1)
    for twos in combinations([card for card in PACK if card[0] == "2"], count)
]


class Shape(NamedTuple):
    rules: Ruleset
    evidence: dict[str, str]  # for each option of STRUCTURE that was seen


def read_table(engine: Connection, base: Ruleset) -> Shape:
    if "play" in engine.ops and ("set_deal" not in engine.can or "shuffle" in engine.can):
        shape = _from_shuffles(engine, base)
        if shape and not clashes(shape.rules):
            return shape
    for rules in _known_tables(base):
        answer = _try_deal(engine, rules) if "play" in engine.ops else _try_score(engine, rules)
        if answer is not None and len(answer.get("scores", [0] * rules.sides)) == rules.sides:
            evidence = {"table.players": f"it took a hand for {rules.players} seats"} if answer else {}
            if "scores" in answer:
                evidence["table.sides"] = f"it keeps {rules.sides} scores"
            shape = Shape(rules, evidence)
            return shape if "play" in engine.ops else _with_the_cards_taken(engine, shape)
    return Shape(base, {})


def _start(engine: Connection, seed: int, deal: Request) -> Shown | None:
    dealer: RequestFields = {"dealer": 0} if "set_dealer" in engine.can else {}
    replies = list(engine.ask([Request.of("new_game", **dealer | {"seed": seed}), deal, STATE]))
    return replies[-1].shown if all(reply.status == "done" for reply in replies) else None


def _from_shuffles(engine: Connection, base: Ruleset) -> Shape | None:
    states = [
        state
        for seed in range(_DEALS)
        if (state := _start(engine, seed, deal_request())) and "hands" in state
    ]
    deals = [
        Counter(state.get("stock") or [card for hand in state["hands"] for card in hand]) for state in states
    ]
    if len(deals) < _DEALS or not all(deals):
        return None
    cards: set[Card] = set().union(*deals)
    state, dealt = states[0], deals[0].total()
    players = len(state["hands"])
    # One card dealt twice is a fault; a second pack shows in the size of the deal.
    packs = 2 if dealt > len(cards) and max(deals[0].values()) > 1 and dealt > len(PACK) + len(JOKERS) else 1
    draws = "stock" in state or (players == 2 and dealt < len(cards) * packs * 3 / 4)
    values: dict[str, Any] = {
        "table.players": players,
        "table.sides": len(state["scores"]) if "scores" in state else 2 if players % 2 == 0 else players,
        "deck.packs": packs,
        "deck.top_trumps": tuple(joker for joker in JOKERS if joker in cards),
        "deck.removed": tuple(card for card in PACK if card not in cards),
        "deal.method": "draw" if draws else "even",
    }
    evidence = {
        "table.players": f"it deals {players} hands",
        "deck.packs": f"a deal has {dealt} cards, from {len(cards)} different ones",
        "deck.removed": f"the cards missing from all of {_DEALS} deals",
        "deal.method": "the seats draw their hands" if draws else "the whole deck is shared out",
    }
    if "scores" in state:
        evidence["table.sides"] = f"it keeps {values['table.sides']} scores"
    if draws and "stock" not in state:  # the other cards may simply be set aside, which no option expresses
        del evidence["deal.method"]
    if dealt > len(cards) * packs:  # a card that is never dealt may be the one whose place a repeat takes
        del values["deck.removed"], evidence["deck.removed"]
    return Shape(base.varied(values), evidence)


def _known_tables(base: Ruleset) -> Iterator[Ruleset]:
    """An engine that deals only what it is given can only be offered tables, the commonest first."""
    names = (*STRUCTURE, "deck.top_trumps")
    tables = [{name: load_ruleset(shipped)[name] for name in names} for shipped in shipped_rulesets()]
    seatings = [
        (players, sides) for players in (4, 2, 3, 5, 6) for sides in range(2, 7) if players % sides == 0
    ]
    tables += [
        {"table.players": players, "table.sides": sides, "deck.packs": packs, **deck}
        for deck, packs, (players, sides) in product(_DECKS, (1, 2), seatings)
    ]
    tables += _JOKER_DECKS
    for table in {repr(table): table for table in tables}.values():
        yield base.varied(table)


def _try_deal(engine: Connection, rules: Ruleset) -> Shown | None:
    return _start(engine, 0, deal_request(dealing.random_hands(rules, Random(0))))


def _with_the_cards_taken(engine: Connection, shape: Shape) -> Shape:
    """Return the table with jokers in place of the cards that the engine refuses, if it takes them."""
    refused = _cards_refused(engine, shape.rules)
    if not 0 < len(refused) <= len(JOKERS):
        return shape
    removed = tuple(card for card in PACK if card in refused or card in shape.rules["deck.removed"])
    rules = shape.rules.varied({"deck.top_trumps": JOKERS[: len(refused)], "deck.removed": removed})
    evidence = shape.evidence | {"deck.removed": "it refuses every question that names one of these cards"}
    return shape if _cards_refused(engine, rules) else Shape(rules, evidence)


def _cards_refused(engine: Connection, rules: Ruleset) -> set[Card]:
    """Return the cards that are in no question that the engine answers."""
    refused = set(rules.deck.distinct)
    for seed in range(_DEALS):
        asked = [(cards, request) for cards, request in _questions(rules, seed) if request.op in engine.ops]
        for reply, (cards, _) in zip(engine.ask([request for _, request in asked]), asked):
            refused.difference_update(() if reply.status == "refused" else cards)
        if not (refused and asked):
            break
    return refused


def _questions(rules: Ruleset, seed: int) -> Iterator[tuple[Sequence[Card], Request]]:
    """Yield a question about each trick and hand of a deal, with the cards that it names."""
    hands = dealing.random_hands(rules, Random(seed))
    for cards in zip(*hands):
        yield cards, Request.of("trick_winner", leader=0, cards=cards)
    no_bids, scores, dealer = [None] * rules.players, [0] * rules.sides, rules.players - 1
    seat = bidding.first_bidder(rules, dealer)
    for hand in hands:
        yield hand, Request.of("legal_plays", seat=0, hand=hand, trick=[], played=[], broken=False)
        yield hand, Request.of("legal_bids", seat=seat, dealer=dealer, hand=hand, bids=no_bids, scores=scores)


def _try_score(engine: Connection, rules: Ruleset) -> Shown | None:
    if "score" not in engine.ops:
        return {}
    tricks = even_split(rules.tricks, rules.players)
    (reply,) = engine.ask([Request.of("score", hands=[{"bids": tricks, "tricks": tricks}])])
    return reply.shown if reply.status == "done" else None

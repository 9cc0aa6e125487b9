"""Each shipped ruleset differs from Classic exactly as its source does."""

import pytest

from spades_ref import load_ruleset, shipped_rulesets

NO_FLOOR = {"end.floor": None}
NO_NIL = {"bidding.zero": "illegal"}
NO_BAGS = {"bags.limit": None}
SOLO = {"table.sides": 4}
MUST = {"play.must_beat": True, "play.must_trump": True}
JOKERS = NO_FLOOR | NO_NIL | {"deck.removed": ("2C", "2H"), "bidding.form": "side"}
SOFT = NO_FLOOR | {"contract.set": "zero", "play.broken_by": "any_spade"}
MSN = {"nil.bag_points": False, "bags.after_penalty": "reset"}

DIFFERENCES = {
    "classic": {},
    "relaxed": NO_FLOOR | NO_BAGS | {"end.target": 250},
    "pagat": {
        **NO_FLOOR,
        "nil.exchange_optional": True,
        "blind_nil.points": 200,
        "blind_nil.behind_by": 100,
        "blind_nil.exchange": 2,
    },
    "jokers": {
        **JOKERS,
        "deck.top_trumps": ("BJ", "LJ", "2S"),
        "blind_bid.min": 7,
        "play.first_lead": "dealer",
        "play.spade_lead": "any_time",
    },
    "new-york": {
        **JOKERS,
        **NO_BAGS,
        "deck.top_trumps": ("BJ", "LJ", "2D", "2S"),
        "bidding.min": 4,
        "bidding.max": 10,
        "bidding.first_hand": "unbid",
        "big_bid.from": 10,
        "big_bid.set": 200,
        "contract.overtrick_points": 0,
        "contract.overtrick_limit": 2,
        "contract.overtrick_limit_spares": ("big_bid", "blind_bid"),
        "blind_bid.min": 6,
        "blind_bid.behind_by": 100,
        "blind_bid.set_times": 1,
        "play.spades_free_from": 4,
        "end.sets_in_a_row": 2,
        "boston.min_bid": 10,
        "boston.wins": True,
    },
    "solo": NO_FLOOR | SOLO | MUST,
    "three-player": {
        **NO_FLOOR,
        **NO_BAGS,
        "table.players": 3,
        "table.sides": 3,
        "bidding.zero": "plain",
        "play.first_lead": "lowest_club",
        "contract.overtrick_points": -10,
    },
    "two-player": NO_FLOOR | {"table.players": 2, "deal.method": "draw"},
    "six-player": NO_FLOOR | {"table.players": 6, "table.sides": 3, "deck.packs": 2, "deck.removed": ("2C",)},
    "msn": MSN | {"blind_nil.points": 200},
    **{mode: MSN | {"bidding.mode": mode} for mode in ("mirror", "whiz", "suicide")},
    "trickster": SOFT | {"blind_nil.points": 200},
    "bicycle": SOFT | SOLO | NO_NIL | NO_BAGS,
    "call-break": {
        **(SOLO | NO_NIL | MUST | NO_BAGS | NO_FLOOR),
        "table.direction": "anticlockwise",
        "bidding.max": 8,
        "play.spade_lead": "any_time",
        "end.hands": 5,
        "end.target": None,
    },
}
SEATING = {"bidding.first": ("after_dealer", "dealer"), "play.first_lead": ("after_dealer", "dealer")}
CAP = {"bidding.team_max": (None, 13)}
TIE = {"end.tie": ("play_on", "draw")}


@pytest.mark.parametrize("name", sorted({*shipped_rulesets(), *DIFFERENCES}))
def test_its_values(name):
    rules = load_ruleset(name)
    assert rules.differences(load_ruleset()) == DIFFERENCES[name]
    assert rules.name == name
    assert rules.source and rules.description


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("classic", SEATING | CAP | TIE),
        ("relaxed", SEATING | CAP | TIE | {"end.floor": (None, -200)}),
        ("pagat", CAP | TIE),
        ("msn", SEATING | CAP | TIE | {"bags.after_penalty": ("reset", "carry")}),
        ("bicycle", TIE | {"bags.limit": (None, 10)}),
        ("call-break", TIE),
        ("new-york", TIE),
        ("six-player", TIE),
    ],
)
def test_its_open_points(name, points):
    assert load_ruleset(name).open == points

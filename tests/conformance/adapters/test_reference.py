import copy
import json
import re
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.protocol.messages import OPS
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.cards import PACK
from spades_ref.resources import SPEC

SCHEMA = json.loads((SPEC / "schemas" / "protocol.schema.json").read_text("utf-8"))
EXCHANGE = Draft202012Validator(SCHEMA)
SUITS = [list(PACK[start : start + 13]) for start in range(0, 52, 13)]


def table(name="classic", **settings):
    adapter = ReferenceAdapter()

    def ask(op, **fields):
        request = json.loads(json.dumps({"id": 1, "op": op, **fields}))
        sent = copy.deepcopy(request)
        reply = adapter.handle(request)
        assert request == sent and "error" not in reply
        if op not in ("state", "play", "choose"):
            EXCHANGE.validate({"request": request, "reply": reply})
        return reply

    assert ask("rules", options=load_ruleset(name, settings).options) == {"id": 1}
    return ask


def test_the_schema_is_sound_and_has_every_op():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(SCHEMA["$defs"]["request"]["properties"]["op"]["enum"]) == {"hello", *OPS}
    assert not EXCHANGE.is_valid({"request": {"id": 1, "op": "state"}, "reply": {"id": 1}})
    assert not EXCHANGE.is_valid(
        {"request": {"id": 1, "op": "play", "seat": 0, "card": "10H"}, "reply": None}
    )


def test_the_exchange_in_the_protocol_replays():
    example = (SPEC / "PROTOCOL.md").read_text("utf-8").partition("## A whole exchange")[2]
    requests, replies = (re.findall(f"^{arrow} (.*)", example, re.MULTILINE) for arrow in "→←")
    command = [sys.executable, "-m", "spades_conformance", "adapter", "--ruleset", "classic"]
    run = subprocess.run(command, input="\n".join(requests), capture_output=True, text=True, check=True)
    assert len(requests) > 10
    for request, shown, got in zip(requests, replies, run.stdout.splitlines(), strict=True):
        EXCHANGE.validate({"request": json.loads(request), "reply": json.loads(shown)})
        assert json.loads(got) | {"version": ""} == json.loads(shown) | {"version": ""}


@pytest.mark.parametrize(
    ("rules", "name"),
    [(load_ruleset("pagat"), "pagat"), (load_ruleset("pagat", {"end.target": 300}), None)],
)
def test_a_fixed_ruleset_is_named_only_if_it_is_the_shipped_one(rules, name):
    hello = ReferenceAdapter(rules).handle({"id": 1, "op": "hello"})
    assert hello.get("ruleset") == name and "rules" not in hello["ops"]


@pytest.mark.parametrize("name", shipped_rulesets())
def test_every_ruleset_crosses_the_wire(name):
    adapter, rules = ReferenceAdapter(), load_ruleset(name)
    adapter.handle({"id": 1, "op": "rules", "options": json.loads(json.dumps(rules.options))})
    assert adapter.in_force.options == rules.options


def test_a_reply_shares_nothing_with_the_game():
    ask = table()
    ask("deal", hands=SUITS)
    state = ask("state")
    kept = copy.deepcopy(state)
    for value in [*state["hands"], *state.values()]:
        if isinstance(value, list):
            value.clear()
    assert ask("state") == kept


@pytest.mark.parametrize(
    ("op", "fields", "clause"),
    [
        ("new_game", {"seed": 1, "scores": [0, 0, 0]}, "partners"),
        ("deal", {"hands": SUITS[:3]}, "deal"),
        ("bid", {"seat": 0, "bid": 3}, "deal"),
        ("view", {"seat": 4}, "partners"),
        ("trick_winner", {"leader": 0, "cards": ["BJ", "2C", "3C", "4C"]}, "deck"),
        ("trick_winner", {"leader": 0, "cards": ["2C", "3C", "4C"]}, "partners"),
        ("score", {"hands": [{"bids": [3] * 4, "tricks": [3] * 4}]}, "thirteen-tricks"),
    ],
)
def test_what_does_not_fit_the_table_is_refused(op, fields, clause):
    assert table()(op, **fields)["refused"].startswith(f"{clause}: ")


def test_a_blind_nil_is_bid_unseen_and_cards_are_passed():
    ask = table("pagat")
    ask("new_game", seed=1, dealer=3, scores=[0, 200])
    ask("deal", hands=SUITS)
    assert "bid" in ask("choose", seat=0, seed=1)
    assert (ask("state")["legal_blind"], ask("view", seat=0)["cards"]) == ([0], [])
    ask("blind_bid", seat=0, bid=0)
    ask("bid", seat=1, bid=3)
    ask("look", seat=2)
    assert ask("view", seat=2)["cards"] == SUITS[2]
    ask("bid", seat=2, bid=3)
    ask("bid", seat=3, bid=3)
    state = ask("state")
    assert (state["phase"], state["passing"], "legal" in state) == ("pass", 2, False)
    ask("pass", seat=0, cards=["AC", "KC"])
    assert set(ask("state")["hands"][2]) == {*SUITS[2], "AC", "KC"}


def test_the_draw_starts_from_the_stock_given():
    ask = table("two-player")
    ask("new_game", seed=1, dealer=1)
    ask("deal", stock=PACK)
    ask("draw", seat=0, keep=False)
    state = ask("state")
    assert (state["phase"], state["hands"], state["stock"]) == ("draw", [["3C"], []], list(PACK[2:]))


def test_a_redeal_keeps_the_dealer():
    ask = table(**{"deal.redeal": ["no_spades"]})
    ask("deal", hands=SUITS)
    ask("redeal", seat=0)
    assert ask("state")["turn"] is None
    ask("deal")
    assert ask("state")["dealer"] == 3


def test_single_questions():
    ask = table(**{"bidding.team_max": 13})
    question = {"seat": 1, "dealer": 2, "hand": SUITS[1], "bids": [1, None, None, 11], "scores": [0, 0]}
    assert ask("legal_bids", **question)["legal"] == [0, 1, 2]
    assert ask("legal_plays", seat=0, hand=["AS", "3H"], trick=[], played=[], broken=False)["legal"] == ["3H"]
    reply = ask(
        "score", hands=[{"bids": [2, 1, 0, 1], "tricks": [13, 0, 0, 0]}], scores=[109, 0], bags=[9, 0]
    )
    assert (reply["scores"], reply["bags"]) == ([109 + 20 + 11 + 100 - 200, -20], [0, 0])

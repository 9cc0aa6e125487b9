import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_conformance.protocol.messages import OPS
from spades_conformance.protocol.replies import Reply, read_reply


@pytest.mark.parametrize(
    "fields",
    [
        {"turn": "North"},
        {"turn": True},
        {"turn": 1.5},
        {"scores": "0-0"},
        {"scores": [0, None]},
        {"scores": [0, float("nan")]},
        {"tricks": [False, 0, 0, 0]},
        {"hands": [["10H"]]},
        {"hands": [{"AS": 1}]},
        {"trick": [["AS"]]},
        {"legal": ["AS", 3]},
        {"legal": [3, "AS"]},
        {"bids": ["nil"]},
        {"over": 1},
    ],
)
def test_a_wrong_type_is_garbled_and_named(fields):
    reply = read_reply("state", {"id": 1, "turn": 0} | fields)
    assert reply.breakdown == "garbled" and f'"{next(iter(fields))}"' in reply.reason


@pytest.mark.parametrize("op", ["state", "new_game", "view", "score", "trick_winner", "legal_bids", "choose"])
def test_a_required_field_is_required(op):
    assert read_reply(op, {"id": 1, "winner": None, "scores": None}).breakdown == "garbled"


def test_what_has_one_meaning_is_tidied():
    given = {"turn": None, "scores": [60.0, 25.5], "bids": [None, 3.0], "winner": None, "legal": None}
    extra = {"refused": False, "error": None, "broke": "died", "skipped": True, "phase": "bidding"}
    tidied = {"turn": None, "scores": [60, 25.5], "bids": [None, 3], "winner": None}
    reply = read_reply("state", given | extra)
    assert (reply.status, reply.breakdown) == ("done", None)
    assert repr({name: reply.shown[name] for name in (*given, "phase") if name in reply.shown}) == repr(
        tidied
    )


@pytest.mark.parametrize("outcome", ["refused", "error", "unsupported"])
@pytest.mark.parametrize("reason", ["", True])
def test_an_outcome_needs_no_reason(outcome, reason):
    reply = read_reply("state", {"id": 1, outcome: reason, "turn": "junk", "broke": "hung"})
    assert reply == Reply(outcome, reason="no reason given")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["AS", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("AS"), inner),
    max_leaves=4,
)
FIELDS = st.sampled_from(["turn", "legal", "hands", "bids", "scores", "winner", "card", "phase", "refused"])


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(OPS), st.dictionaries(FIELDS, VALUES, max_size=3))
def test_any_json_is_read_or_garbled(op, fields):
    reply = read_reply(op, {"id": 1} | fields)
    assert reply.status in ("done", "refused") or reply.breakdown == "garbled"

"""Each ruleset of release 1.0.0 means what it did, but for the corrections listed here.

`rulesets.json` holds the values and open points that the release read: Classic's in full, and for each
other ruleset those that differ from Classic's.
"""

import json
from pathlib import Path

import pytest

from spades_ref import load_ruleset

FOLDER = Path(__file__).with_name("1.0.0")
RELEASED = json.loads((FOLDER / "rulesets.json").read_text("utf-8"))

# The value of each later option under which it changes nothing.
AS_BEFORE = {
    "deal.after_redeal": "same_dealer",
    "deal.kitty": None,
    "play.first_trick_breaks": True,
    "contract.scored": "together",
    "big_bid.bonus": None,
    "big_bid.exact": False,
    "boston.points": None,
    "boston.scored": True,
    "blind_bid.max": None,
    "blind_bid.form": "side",
    "blind_bid.unseen_by": "side",
    "nil.lost": None,
    "nil.failure": "alone",
    "nil.both_lost": None,
    "nil.exchange_order": "in_turn",
    "nil.exchange_optional": False,
    "nil.exchange_both": False,
    "blind_nil.per_side": None,
    "end.first_hand_min": None,
    "end.minutes": None,
    "end.min_hands": None,
}


def corrected(name, options, points):
    if name in ("bicycle", "call-break"):
        del points["bidding.first"], points["play.first_lead"]
    if name in ("pagat", "friday.yaml"):  # the file keeps pagat's blind nil
        options["nil.exchange_optional"] = True
    if name in ("msn", "mirror", "whiz", "suicide"):  # the last three are msn with another way to bid
        options["bags.after_penalty"] = "reset"
        points["bags.after_penalty"] = ["reset", "carry"]
    return [options, points]


@pytest.mark.parametrize("name", RELEASED)
def test_it_means_what_it_did(name):
    rules = load_ruleset(FOLDER / name if name.endswith(".yaml") else name)
    options = AS_BEFORE | RELEASED["classic"]["options"] | RELEASED[name]["options"]
    assert json.loads(json.dumps([rules.options, rules.open])) == corrected(
        name, options, dict(RELEASED[name]["open"])
    )
    assert (rules.stages, rules.warnings) == ({}, ())

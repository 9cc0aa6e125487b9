import json

import pytest

from audited import found, house_rules, report_on
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.audit.run import audit
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset

HELLO = {"request": {"op": "hello"}, "reply": {"protocol": 1, "ops": ["score", "trick_winner"]}}
BY_SUIT = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
NIL = {"op": "score", "hands": [{"bids": [0, 3, 4, 3], "tricks": [0, 4, 5, 4]}]}


def trace(tmp_path, *lines):
    entries = [{"request": line[0], "reply": line[1]} if isinstance(line, tuple) else line for line in lines]
    (tmp_path / "run.trace").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    return tmp_path / "run.trace"


def bidding():
    yield {"op": "new_game", "seed": 0, "dealer": 3}, {"dealer": 3}
    yield {"op": "deal", "hands": BY_SUIT}, {}
    yield {"op": "state"}, {"turn": 0}
    for seat in range(4):
        yield {"op": "bid", "seat": seat, "bid": 3}, {}
        yield {"op": "state"}, {"turn": (seat + 1) % 4}


def test_the_trace_of_a_check_shows_what_the_check_found(tmp_path):
    rules = load_ruleset("classic", {"nil.points": 50, "play.first_lead": "dealer"})
    source, path = AdapterSource(python=lambda: ReferenceAdapter(rules)), tmp_path / "run.trace"
    check(Config(source, ("classic",), only=("nil-made",), games=0, shard=(1, 12), trace=path))
    report = report_on(path, "classic")
    assert {str(house_rule) for house_rule in house_rules(report)} == {"{'nil.points': 50}"}
    assert report.chosen["play.first_lead"] == "dealer"


def test_a_wrong_move_has_its_line_hand_and_trick(tmp_path):
    path = trace(
        tmp_path, {"log": "ready"}, *bidding(), ({"op": "play", "seat": 0, "card": "2C"}, {"refused": "no"})
    )
    assert [place for _, place in found(report_on(path))] == ["13, hand 1, trick 1"]


def test_what_goes_wrong_in_moves_sent_ahead_is_not_held_against_the_engine(tmp_path):
    ahead = [
        ({"op": "play", "seat": 0, "card": "2C"}, {}),
        ({"op": "play", "seat": 1, "card": "2D"}, {"refused": "no"}),
    ]
    assert report_on(trace(tmp_path, *bidding(), *ahead)).findings == []


def test_single_questions_a_crash_and_a_change_of_rules(tmp_path):
    path = trace(
        tmp_path,
        HELLO,
        ({"op": "trick_winner", "leader": 0, "cards": ["2H", "AH", "2S", "3C"]}, {"winner": 1}),
        {"request": NIL, "reply": None, "broke": "died", "error": "it exited"},
        ({"op": "rules", "options": dict(load_ruleset("classic", {"nil.points": 50}).options)}, {}),
        (NIL, {"scores": [91, 62]}),
    )
    classic, told = audit([path]).reports
    assert [(finding.place[-1], finding.broke) for finding in classic.findings] == [("2", False), ("3", True)]
    assert classic.findings[0].clause == "trump-wins"
    assert (told.settings, told.findings, told.clauses["nil-made"]) == ({"nil.points": 50}, [], "passed")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"reply": {}}, 'has a "request"'),
        ({"request": NIL}, 'no "reply"'),
        (({"op": "trick_winner", "leader": 9, "cards": []}, {"winner": 1}), '"leader" in this trick_winner'),
    ],
)
def test_a_bad_line_is_a_problem_that_hides_no_other(tmp_path, line, cause):
    result = audit([trace(tmp_path, HELLO, line, (NIL, {"scores": [141, 62]}))])
    (problem,) = result.problems
    assert problem.place.line == 2 and cause in problem.cause
    assert result.reports[0].clauses["nil-made"] == "passed"

"""The verdict comes from the observations, whatever the engine and however the run is narrowed."""

from random import Random

import shape_faults as faults
from shapes import SHAPES, run
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_ref.rulesets.clauses import clauses

RUNS = 30
FEATURE = """Feature: Ours
  @contract-set
  Scenario: A set
    Given North bids 3 and South bids 4
    When North takes 1 trick and South takes 4
    Then North-South score -70 for the hand

  @follow-suit
  Scenario: Following
    Given East holds 9H 2S
    When North leads 5H
    Then East may play only 9H

  @trump-wins
  Scenario: An overtrump
    When North leads AH and the others play 3S 4S 2H
    Then South wins the trick

  Scenario: No tag
    Then East may bid 7
"""


class OwnsUpToNothing(ReferenceAdapter):
    def handle(self, request):
        reply = super().handle(request)
        return reply if request["op"] == "hello" else {"id": request["id"], "unsupported": "not today"}


class BreaksOnASeven(ReferenceAdapter):
    def handle(self, request):
        is_seven = request.get("bid") == 7 or (request["op"] == "score" and 7 in request["hands"][0]["bids"])
        return {"id": request["id"], "error": "KeyError: 7"} if is_seven else super().handle(request)


# Each with the clause that it breaks.
ENGINES = [
    ({}, "target"),
    ({"inner": OwnsUpToNothing}, "target"),
    ({"inner": BreaksOnASeven}, "bid-range"),
    ({"settings": (("nil.points", "50"),)}, "nil-made"),
    ({"fault": faults.SetCostsOneMore}, "contract-set"),
    ({"fault": faults.OnlySideZeroWins}, "target"),
    ({"fault": faults.TrumpsAtWill}, "follow-suit"),
    ({"fault": faults.LowestSpadeWins}, "trump-wins"),
    ({"fault": faults.NoBidOfSeven}, "bid-range"),
    ({"fault": faults.WrongFirstLeader}, "first-lead"),
    ({"fault": faults.DealerStays}, "dealer-rotates"),
    ({"fault": faults.FifthTrickMiscounted}, "thirteen-tricks"),
]


def draw(number, feature):
    """Return a shape's name, and the arguments of one run."""
    random = Random(number)
    engine, clause = ENGINES[number % len(ENGINES)]
    is_own = random.random() < 0.35
    only = random.choice([(), (), (clause,), tuple(random.sample(list(clauses()), 2))])
    shards = random.choice((1, 1, 2) if is_own else (20,) if only == (clause,) else (120, 240, 2000))
    narrowing = {
        "features": (feature,) if is_own else (),
        "only": only,
        "shard": (random.randint(1, shards), shards),
        "seed": random.randrange(100),
    }
    return random.choice(
        ("table", "table", "score keeper", "never refuses", "turn and scores")
    ), engine | narrowing


def test_no_wrong_answer_and_no_empty_run_exits_0(tmp_path):
    (tmp_path / "ours.feature").write_text(FEATURE)
    met = set()
    for number in range(RUNS):
        shape, arguments = drawn = draw(number, tmp_path / "ours.feature")
        report = run(SHAPES[shape], strict=True, **arguments)
        if report.cases.get("failed") or report.cases.get("broke") or report.findings:
            assert (bool(report.findings), report.exit_code) == (True, 1), drawn
        if report.exit_code == 0:
            assert report.cases.get("passed"), drawn
            assert report.features or "passed" in map(report.clauses.get, report.only or report.clauses), (
                drawn
            )
        assert all(report.clauses[found.clause] == "failed" for found in report.findings), drawn
        met |= {(flag, report.exit_code) for flag in ("only", "features", "shard") if arguments[flag]}
    assert met >= {("only", 1), ("only", 3), ("features", 1), ("features", 3), ("shard", 0), ("shard", 1)}

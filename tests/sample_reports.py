"""Reports made by hand, for the tests of whatever reads or writes one."""

from spades_conformance.findings.report import Finding, Report, ScenarioResult

SCENARIO = """Feature: A finding

  @bag-penalty
  Scenario: Two penalties in one hand
    Given North-South have 109 with 9 bags
    And North bids 1 and South bids 1
    When North takes 6 tricks and South takes 7
    Then North-South have -60 with 0 bags
"""
AWKWARD = "<script>document.title='ran'</script> & \"q\" `tick` | *star* [a](b) ]]> \x1b[31m\x00\u202e\ud800"


def finding(**changes):
    fields = {
        "clause": "bag-penalty",
        "text": "Every 10 bags cost 100 points.",
        "standing": "stated",
        "situation": "North-South have 109 with 9 bags, bid 2 and take 13.",
        "expected": "-60, 0 bags  109 +20 contract +11 overtricks -200 two bag penalties",
        "got": "40, 10 bags",
        "scenario": SCENARIO,
        "cases": ["bags-1", "bags-2"],
        "fingerprint": "00112233",
        "rerun": "spadespec check --only bag-penalty -- node adapter.js",
    }
    return Finding(**fields | changes)


def house_rule():
    return finding(
        clause="nil-made",
        text="A nil bidder who takes no trick earns the side 100.",
        situation="North bids nil and takes none; South bids 4 and takes 4.",
        expected="140  +40 contract +100 nil",
        got="90",
        cases=["nil-1"],
        fingerprint="44556677",
        house_rule={"nil.points": 50},
    )


def with_cards():
    return finding(
        clause="follow-suit",
        text="A seat that holds the led suit plays a card of it.",
        situation="North leads 5H, and East holds TH KH 2S BJ.",
        expected="2S is refused",
        got="2S is accepted",
        cases=["follow-1"],
        fingerprint="8899aabb",
        cards={"The trick": ["5H"], "East holds": ["TH", "KH", "2S", "BJ"]},
    )


def report(*findings, **changes):
    clauses = dict.fromkeys(("follow-suit", "bag-penalty", "nil-made", "target"), "passed")
    clauses |= {"hidden-cards": "unchecked"} | {found.clause: "failed" for found in findings}
    fields = {
        "engine": {"name": "Toy", "version": "1.2"},
        "ruleset": "classic",
        "clauses": clauses,
        "findings": list(findings),
        "texts": {clause: f"The text of {clause}." for clause in clauses},
        "chosen": {"end.tie": "draw"},
        "unchecked": {"hidden-cards": "the adapter has no view"},
        "cases": {"passed": 1200, "failed": len(findings)},
    }
    return Report(**fields | changes)


def awkward_report():
    """Awkward text wherever an engine or a user can put some."""
    texts = dict.fromkeys(("situation", "expected", "got", "rerun", "place"), AWKWARD)
    found = finding(**texts, scenario=f"Feature: x\n```\n{AWKWARD}\n", cards={AWKWARD: [AWKWARD]})
    return report(
        found,
        engine={"name": AWKWARD, "version": AWKWARD},
        ruleset=AWKWARD,
        unchecked={"hidden-cards": AWKWARD},
        not_run={AWKWARD: AWKWARD},
        scenarios=[ScenarioResult(AWKWARD, AWKWARD, AWKWARD, 3, "unsupported", AWKWARD)],
        gates=[AWKWARD],
        notes=[AWKWARD],
    )

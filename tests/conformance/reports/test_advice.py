"""A report starts by pointing to `detect` when the engine plays another game, and only then."""

from dataclasses import replace

from command_line import COMMAND, start
from faults.measure import EIGHTH, run
from faults.mixtures import mixed
from spades_conformance.reports.phrases import much_differs


def first_lines(ruleset):
    adapter = [*COMMAND, "adapter", "--ruleset", ruleset]
    done = start("check", "--ruleset", "classic", "--only", "deal", "--shard", "1/8", "--", *adapter)
    assert done.returncode == 1
    return " ".join(done.stdout.splitlines()[:4])


def test_a_joker_deck_against_classic_is_told_first():
    assert "Much differs from classic" in first_lines("jokers")


def test_one_house_rule_is_not_another_game(tmp_path):
    (ruleset := tmp_path / "low.yaml").write_text("extends: classic\nbidding: {max: 12}\n")
    assert "Much differs" not in first_lines(str(ruleset))


def test_many_faults_are_another_game_only_beside_a_house_rule():
    report = run(mixed("nil/failed-nil-costs-a-hundred-a-trick", limit=5), shard=EIGHTH)
    fault, rule = sorted(report.findings, key=lambda found: bool(found.house_rule))
    assert much_differs(replace(report, findings=[fault] * 8)) == ""
    assert much_differs(replace(report, findings=[*[fault] * 7, rule])).startswith("Much differs")


def test_a_wrong_order_of_the_cards_is_not_another_game():
    report = run(mixed("tricks/aces-are-low"), shard=EIGHTH)
    assert [found.clause for found in report.findings] == ["deck"]
    assert much_differs(report) == ""

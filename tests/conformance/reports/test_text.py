import click
import pytest

from sample_reports import SCENARIO, awkward_report, finding, house_rule, report, with_cards
from spades_conformance.common.words import set_flags
from spades_conformance.reports import phrases, text
from spades_ref import load_ruleset


def shown(*findings, **changes):
    return text.render([report(*findings, **changes)])


def test_a_finding_has_all_that_its_reader_needs():
    assert text.render_finding(finding()).split("\n") == [
        "✗ bag-penalty  Every 10 bags cost 100 points.".ljust(83) + "(stated; 2 cases)",
        "    North-South have 109 with 9 bags, bid 2 and take 13.",
        "    expected  -60, 0 bags",
        "                 109  before the hand",
        "                 +20  contract",
        "                 +11  overtricks",
        "                -200  two bag penalties",
        "    got       40, 10 bags",
        "    scenario  Given North-South have 109 with 9 bags",
        "              And North bids 1 and South bids 1",
        "              When North takes 6 tricks and South takes 7",
        "              Then North-South have -60 with 0 bags",
        "    rerun     spadespec check --only bag-penalty -- node adapter.js",
    ]


def test_faults_come_before_house_rules_and_known_failures():
    page = shown(finding(known=True), house_rule(), with_cards())
    marks = ["Faults", "✗ follow-suit", "House rules", "≠ nil-made", "Known failures", "· bag-penalty"]
    assert [page.index(mark) for mark in marks] == sorted(page.index(mark) for mark in marks)
    assert "Differs from classic: 1 fault, 1 house rule, 1 known failure." in page


def test_the_offered_ruleset_file_accepts_the_house_rules(tmp_path):
    offered = report(house_rule(), ruleset="pagat", settings={"end.target": 300})
    (tmp_path / "house.yaml").write_text(phrases.accepting_yaml(offered))
    rules = load_ruleset(tmp_path / "house.yaml")
    assert rules.differences(load_ruleset("pagat")) == {"nil.points": 50, "end.target": 300}


def test_offered_flags_survive_a_shell():
    assert set_flags({"deck.removed": ("2C", "2D")}) == "--set 'deck.removed=[2C, 2D]'"


def test_unchecked_clauses_are_grouped_by_reason():
    clauses = {"deal": "unchecked", "target": "passed", "deck": "unchecked"}
    page = shown(clauses=clauses, unchecked={"deal": "no table", "deck": "no table"})
    assert "Not checked\n    deal, deck\n        no table\n" in page
    assert "as far as it was checked.\nOf 3 clauses, 1 passed, 0 failed and 2 were not checked." in page


def test_only_a_whole_run_conforms_outright():
    clauses = {"deal": "passed", "deck": "passed"}
    assert shown(clauses=clauses).endswith("Conforms to classic.\nAll 2 clauses passed.\n")
    assert "as far as it was checked" in shown(clauses=clauses, shard=(1, 2))
    assert "Conforms" not in shown(clauses=clauses, interrupted=True)


@pytest.mark.parametrize(
    ("changes", "claimed"),
    [
        ({}, True),
        ({"cases": {"passed": 5, "blocked": 1}}, False),
        ({"cases": {"passed": 5, "unsupported": 1}}, False),
        ({"shard": (1, 2)}, False),
        ({"only": ["deal"]}, False),
        ({"interrupted": True}, False),
    ],
)
def test_thorough_claims_every_case_only_when_it_ran_them(changes, claimed):
    assert ("covered every case" in shown(thorough=True, **changes)) == claimed


def test_a_long_scenario_is_cut_in_the_middle():
    scenario = SCENARIO + "    And the game goes on\n" * 20 + "    And it is East's turn\n"
    assert "--save" not in shown(finding(scenario=scenario, rerun="")), "an audit has no such flag"
    page = shown(finding(scenario=scenario))
    assert "… 16 more steps; --save DIR" in page
    assert "it is East's turn" in page


def test_a_narrow_terminal_wraps_all_but_what_is_copied():
    page = text.render([report(finding(), house_rule())], 50)
    too_long = [line for line in page.split("\n") if len(line) > 50]
    assert all(line[14:] in SCENARIO + finding().rerun for line in too_long)


def test_colour_changes_nothing_else():
    reports = [report(finding(), house_rule(), gates=["Required."])]
    coloured = text.render(reports, colour=True)
    assert "\x1b[31m" in coloured
    assert click.unstyle(coloured) == text.render(reports)


def test_an_engines_text_cannot_act_on_the_terminal():
    assert all(line.isprintable() for line in text.render([awkward_report()]).split("\n"))

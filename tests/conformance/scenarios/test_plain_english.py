"""Scenarios as a tester writes them before reading the list of steps."""

import json
import re
from pathlib import Path

import pytest

from command_line import invoke
from spades_conformance.scenarios.hints import why_unreadable
from spades_conformance.scenarios.phrases import read
from spades_conformance.scenarios.reader import parse_cases
from spades_conformance.scenarios.wordings import meanings
from spades_ref import InputError, load_ruleset

FEATURE = Path(__file__).with_name("plain-english.feature")


def check(tmp_path, text, *flags):
    (tmp_path / "ours.feature").write_text(text, "utf-8")
    result = invoke("check", "--features", str(tmp_path / "ours.feature"), "--format", "json", *flags)
    return result.exit_code, json.loads(result.stdout)


def one(*steps, tag=""):
    return "\n".join(["Feature: Ours", tag, "Scenario: One", *steps])


def test_each_passes_as_it_is_written(tmp_path):
    code, report = check(tmp_path, FEATURE.read_text("utf-8"))
    assert (code, {each["status"] for each in report["scenarios"]}) == (0, {"passed"})


def test_each_is_the_scenarios_own_mistake_with_a_wrong_figure(tmp_path):
    text = re.sub(r"(?m)^.*\n *# wrong: (.*)$", r"\1", FEATURE.read_text("utf-8"))
    code, report = check(tmp_path, text)
    assert (code, report["findings"]) == (1, [])
    assert [each["status"] for each in report["scenarios"]] == ["mistaken"] * text.count("Scenario:")
    assert "+60 contract of 6 +2 for 2 overtricks" in report["gates"][0]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Given Team 2 has 480 points and three sandbags", "Side 1 has 480 with 3 bags"),
        ("Given North and South bid seven", "North-South bid 7 as a side"),
        ("Given West has the ten of clubs and the big joker", "West holds TC BJ"),
        ("When East-West win only five books", "East-West take 5 tricks as a side"),
        ("Then East should not be able to play the deuce of spades", "East may not play 2S"),
        ("Then East can only play KH", "East may play only KH"),
        ("Then the game should not be over", "the game goes on"),
        ("Then North-South's score should be minus sixty", "North-South have -60"),
        ("Then Team B wins", "Side 1 wins the game"),
    ],
)
def test_a_wording_means_a_step_of_the_vocabulary(said, meant):
    keyword, text = said.split(" ", 1)
    ((step,),) = meanings(text, keyword == "Then", "en")
    assert read(step, keyword == "Then", "en") == read(meant, keyword == "Then", "en")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("East wins", '"East wins the game" or "East wins the trick"'),
        ("West captures the book", 'mean "West wins the trick"'),
        ("East-West are rewarded with 72 points", 'mean "East-West score 72 for the hand"'),
        ("South is forbidden from leading the ace of spades", 'mean "South may not play AS"'),
    ],
)
def test_a_step_that_cannot_be_read_gets_the_nearest_in_its_own_terms(text, hint):
    assert hint in why_unreadable(text, True, "en")


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["Given North-South bid nil"], '"North bids ..." or "South bids ..."'),
        (["Given North bids nil", "When North-South take 5 tricks"], "North takes 0 tricks"),
        (["Given the cards are dealt", "Then the move is rejected"], "one seat's move"),
        (["When this hand is played:", "| bid | tricks |", "| 3 | 4 |"], "whose its figures are"),
        (["When this hand is played:", "| seat | luck |", "| North | 4 |"], '"luck" is no seat'),
    ],
)
def test_nothing_is_guessed(steps, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_cases(one(*steps, "Then the game goes on"), "f", load_ruleset())


@pytest.mark.parametrize("ruleset", ["classic", "jokers", "mirror", "examples/rulesets/whist-club.yaml"])
def test_a_sides_bid_is_its_contract_however_partners_bid(tmp_path, ruleset):
    steps = ("Given East-West bid 6", "When East-West take 6 tricks", "Then East-West score 60")
    ruleset = str(Path(__file__).parents[3] / ruleset) if "/" in ruleset else ruleset
    assert check(tmp_path, one(*steps), "--ruleset", ruleset)[1]["scenarios"][0]["status"] == "passed"


def test_tags_choose_scenarios_and_skip_leaves_one_unread(tmp_path):
    text = "Feature: Ours\n" + "".join(
        f"{tags}\nScenario: {tags}\nThen {step}\n"
        for tags, step in [("@a", "North may bid 3"), ("@a @b", "North may bid 4"), ("@a @skip", "pigs fly")]
    )
    code, report = check(tmp_path, text, "--tags", "@a and not @b")
    assert (code, [(each["line"], each["status"]) for each in report["scenarios"]]) == (
        0,
        [(3, "passed"), (9, "skipped")],
    )
    assert check(tmp_path, text, "--tags", "@nothing")[0] == 3
    assert invoke("check", "--features", str(tmp_path), "--tags", "@a and").exit_code == 2


@pytest.mark.parametrize("tag", ["@bag-penality", "@Nil-Made", "@follow_suit", "@folow-suit"])
def test_a_near_miss_of_a_clause_is_refused(tag):
    with pytest.raises(InputError, match="no clause is called"):
        parse_cases(one("Then North may bid 3", tag=tag), "f", load_ruleset())
    assert parse_cases(one("Then North may bid 3", tag="@nil @bags @deals @scoring"), "f", load_ruleset())

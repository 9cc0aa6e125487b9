"""The plugin as a team uses it: in a pytest run of their own."""

import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.cli import spadespec
from spades_conformance.protocol.answering import answer
from spades_conformance.pytest import Spades
from spades_ref import load_ruleset

ENGINES = """
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_ref import load_ruleset

class Right(ReferenceAdapter):
    def __init__(self):
        super().__init__(load_ruleset())

class CheapNil(ReferenceAdapter):
    def __init__(self):
        super().__init__(load_ruleset("classic", {"nil.points": 50}))

class Keeper(Right):
    def hello(self, request):
        return super().hello(request) | {"ops": ["score"]}

class CheapKeeper(CheapNil):
    def hello(self, request):
        return super().hello(request) | {"ops": ["score"]}
"""
HEAD = "from spades_conformance.pytest import Spades\nfrom engines import *\n"
NIL = """\
Feature: Nil
  @nil-made @case-nil
  Scenario: Made
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 140 for the hand
"""
MIXED = """\
\ufeffFeature: Mixed
  @case-mixed
  Scenario Outline: Theirs beside ours
    \u200fGiven the menu – as printed – has
      | <dish> |
    And North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score <score> for the hand
    And the menu has tea
    Examples:
      | case         | dish | score |
      | right        | tea  | ١٤٠   |
      | ours-wrong   | tea  | 141   |
      | theirs-wrong | cake | 140   |

  @case-unknown
  Scenario: A slip
    Then North-South rack up 140 for the hand

  @case-impossible
  Scenario: Bags that do not fit the score
    Given North-South have 480 with 9 bags
    Then the game goes on

  @case-unseen
  Scenario: A score keeper shows no turn
    Given West deals
    When the cards are dealt
    Then it is North's turn

  @case-unseen-then-wrong
  Scenario: A skip hides no failure
    When the cards are dealt
    Then it is North's turn
    And the menu has tea
"""
THEIR_STEPS = """
import pytest
from pytest_bdd import given, then

@pytest.fixture
def menu():
    return []

@given("the menu – as printed – has", target_fixture="menu")
def _(datatable):
    return datatable[0]

@then("the menu has tea")
def _(menu):
    assert "tea" in menu
"""


@pytest.fixture
def run(tmp_path):
    def run(files, *flags):
        for name, text in {"engines.py": ENGINES, **files}.items():
            (tmp_path / name).write_text(text, "utf-8", newline="\r\n")
        command = [sys.executable, "-m", "pytest", "-v", "-rs", "--strict-markers", *flags]
        output = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
        return dict(
            re.findall(r"(?m)^test_(\S+) (PASSED|FAILED|SKIPPED|XFAIL)", output.replace(".py::test", ""))
        ), output

    return run


def test_a_teams_steps_run_beside_ours_and_only_where_asked(run):
    outcomes, output = run(
        {
            "mixed.feature": MIXED,
            "nil.feature": NIL,
            "test_a.py": HEAD + "Spades(adapter=Keeper).features('mixed.feature')" + THEIR_STEPS,
            "test_b.py": HEAD
            + "from pytest_bdd import *\nSpades(adapter=Right).steps()\nscenarios('b.feature')",
            "b.feature": NIL.replace("@nil-made @case-nil", ""),
            "test_c.py": "from pytest_bdd import scenarios\nscenarios('b.feature')",
            "test_d.py": HEAD + "Spades(command='no-such-adapter').features('nil.feature')",
        }
    )
    assert outcomes == {
        "a_feature[mixed.right]": "PASSED",
        "a_feature[mixed.ours-wrong]": "FAILED",
        "a_feature[mixed.theirs-wrong]": "FAILED",
        "a_feature[unknown]": "FAILED",
        "a_feature[impossible]": "FAILED",
        "a_feature[unseen]": "SKIPPED",
        "a_feature[unseen-then-wrong]": "FAILED",
        "b_made": "PASSED",
        "c_made": "FAILED",
        "d_feature[nil]": "FAILED",
    }
    assert re.search(r"mixed.feature:8: .*North-South score 141 for the hand. does not hold", output)
    assert "mixed.feature:18: unknown step" in output
    assert "mixed.feature:22: impossible position" in output
    assert "Step definition is not found" in output
    assert "Nothing can be checked" in output


def test_a_file_that_would_test_nothing_stops_the_run(run):
    _, output = run(
        {
            "a.feature": NIL.replace("Given", "given"),
            "b.feature": NIL.replace("Then", "And"),
            "test_a.py": HEAD + "Spades(adapter=Right).features('a.feature')",
            "test_b.py": HEAD + "Spades(adapter=Right).features('b.feature')",
        }
    )
    assert "a.feature:4: " in output
    assert "b.feature:3: the scenario does not end with a Then step" in output
    assert "2 errors during collection" in output


def test_known_failures_are_strict(run, tmp_path, monkeypatch):
    (tmp_path / "engines.py").write_text(ENGINES)
    (tmp_path / "nil.feature").write_text(NIL)
    monkeypatch.chdir(tmp_path)
    for more in ([], ["--features", "nil.feature"]):
        flags = [
            "check",
            "--ruleset",
            "classic",
            "--class",
            "engines.py:CheapKeeper",
            "--write-known-failures",
        ]
        assert CliRunner().invoke(spadespec, flags + more).exit_code == 0
    test = HEAD + "s = Spades(adapter={}, ruleset='classic', {})\ns.suite()\ns.features('nil.feature')"
    known = "known_failures='known-failures.yaml'"
    outcomes, output = run(
        {
            "test_listed.py": test.format("CheapKeeper", known),
            "test_unlisted.py": test.format("CheapKeeper", ""),
            "test_fixed.py": test.format("Keeper", known),
            "test_gated.py": test.format("Keeper", "require='follow-suit'"),
        },
        "-k",
        "second-partner-nil] or both-sides-set or play-twice or feature or whole",
    )
    tests = ["shipped[second-partner-nil]", "feature[nil]", "whole_check"]
    files = ("listed", "unlisted", "fixed", "gated")
    assert {file: [outcomes[f"{file}_{test}"] for test in tests] for file in files} == {
        "listed": ["XFAIL", "XFAIL", "PASSED"],
        "unlisted": ["FAILED", "FAILED", "FAILED"],
        "fixed": ["PASSED", "FAILED", "FAILED"],
        "gated": ["PASSED", "PASSED", "FAILED"],
    }
    assert {outcomes[f"{file}_shipped[both-sides-set]"] for file in files} == {"PASSED"}
    assert {outcomes[f"{file}_shipped[play-twice]"] for file in files} == {"SKIPPED"}
    assert "now passes" in output


def test_workers_take_turns_at_one_endpoint(run):
    adapter = ReferenceAdapter(load_ruleset())

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            reply = answer(adapter, self.rfile.read(int(self.headers["Content-Length"])).decode()).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        closed = {"bidding.first": "after_dealer", "bidding.team_max": None, "end.tie": "play_on"}
        test = HEAD + f"Spades(url='{url}', ruleset='classic', settings={closed}, strict=True).suite()"
        _, output = run({"test_a.py": test}, "-n", "2", "-m", "winner-leads")
        server.shutdown()
    assert re.search(r"= \d+ passed in ", output), output
    assert "[gw1]" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "exactly one"),
        ({"engine": "reference", "command": "x"}, "exactly one"),
        ({"url": "localhost"}, "http://"),
        ({"engine": "reference", "timeout": 0}, "above 0"),
        ({"engine": "reference", "require": "folow-suit"}, '"follow-suit"'),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Spades(**arguments)


def test_a_stage_is_chosen_and_a_cut_name_is_warned_of(run):
    outcomes, output = run(
        {
            "cup.yaml": "name: Cup #1\nstages:\n  Final: {nil.points: 50}\n",
            "nil.feature": NIL.replace("140", "90"),
            "test_a.py": HEAD
            + "Spades(adapter=CheapKeeper, ruleset='cup.yaml', stage='final').features('.')",
        }
    )
    assert list(outcomes.values()) == ["PASSED"]
    assert 'this name is cut short at "#1"' in output


def test_plain_english_and_tables_run_and_a_teams_step_joins_in(run):
    ours = """
from pytest_bdd import then, when
@when("South is dealt a gift")
def _(spades_scenario):
    spades_scenario.given("North-South bid 5")
    spades_scenario.when("North-South take 7 books")
@then("the game is over")
def _(spades_scenario):
    assert spades_scenario.steps == ["North-South bid 5", "North-South take 7 books"]
    assert (spades_scenario.state()["scores"][0], spades_scenario.rules.name) == (52, "classic")
    spades_scenario.then("North-South have 2 bags")
"""
    plain = (Path(__file__).parents[1] / "scenarios" / "plain-english.feature").read_text("utf-8")
    outcomes, _ = run(
        {
            "plain.feature": plain.replace("the game should be over", "the game has ended"),
            "own.feature": "Feature: F\nScenario: Gift\nWhen South is dealt a gift\nThen the game is over\n",
            "test_a.py": HEAD + ours + "Spades(engine='reference').features('plain.feature', 'own.feature')",
        }
    )
    assert (set(outcomes.values()), len(outcomes)) == ({"PASSED"}, 12)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_an_adapter_that_does_not_start_is_one_error(run, workers):
    test = HEAD + "s = Spades(command='no-such-adapter', ruleset='classic')\ns.suite()"
    _, output = run({"test_a.py": test}, "-n", workers, "-k", "nil or whole")
    assert re.search(r"= 1 failed, \d\d+ skipped", output)

"""A pytest run that checked nothing, or less than was required, is not green."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import small_engines

HEAD = "from pytest_bdd import *\nfrom small_engines import *\nfrom spades_conformance.pytest import Spades\n"
FOLLOWING = """
  Scenario: {0}
    Given East holds KH 9H 4D 3S
    When North leads 5H
    Then East may play only KH 9H
"""
NIL = """
  Scenario: {0}
    Given North bids nil and South bids 4
    When North takes 0 tricks and South takes 4
    Then North-South score 140 for the hand
"""
THEIRS = "\n  Scenario: Theirs\n    Then all is well\n"
THEIR_STEP = "\n@then('all is well')\ndef _(): pass\n"


def spades(engine, more=""):
    return f"{HEAD}Spades(adapter={engine}, ruleset='classic', strict=True, {more})"


FILES = {
    "none.feature": "Feature: None" + FOLLOWING.format("One") + FOLLOWING.format("Two"),
    "some.feature": "Feature: Some" + NIL.format("One") + FOLLOWING.format("Two"),
    "marked.feature": "Feature: Marked" + FOLLOWING.format("One") + "  @skip" + NIL.format("Two"),
    "theirs.feature": "Feature: Theirs" + FOLLOWING.format("One") + THEIRS,
    "test_own_none.py": spades("Keeper") + ".features('none.feature')",
    "test_own_some.py": spades("Keeper") + ".features('some.feature')",
    "test_own_marked.py": spades("Keeper") + ".features('marked.feature')",
    "test_own_theirs.py": spades("Keeper") + ".features('theirs.feature')" + THEIR_STEP,
    "test_bound_none.py": spades("Keeper") + ".steps()\nscenarios('none.feature')",
    "test_bound_some.py": spades("Keeper") + ".steps()\nscenarios('some.feature')",
    "folder/conftest.py": spades("Keeper") + ".steps()",
    "folder/test_folder_a.py": HEAD + "scenarios('../some.feature')",
    "folder/test_folder_b.py": HEAD + "scenarios('../none.feature')",
    "test_shipped_none.py": spades("NeverAnswers") + ".suite()",
    "test_shipped_some.py": spades("Keeper") + ".suite()",
    "test_shipped_all.py": spades("Keeper", "require='all'") + ".suite()",
    "test_shipped_named.py": spades("Keeper", "require='follow-suit'") + ".suite()",
    "test_shipped_other.py": spades("Keeper", "require='hidden-cards'") + ".suite()",
    "test_shipped_few.py": spades("Keeper", "require=1") + ".suite()",
    "test_shipped_many.py": spades("Keeper", "require=30") + ".suite()",
    "test_shipped_met.py": spades("Right", "require='all'") + ".suite()",
    "test_shipped_excused.py": spades("LeavesFollowingToItsCaller", "require='all'") + ".suite()",
}
NOTHING, UNMET = "Nothing could be checked", "Required, but not checked: follow-suit"
FAILURES = {
    "own_none": NOTHING,
    "own_marked": NOTHING,
    "own_theirs": NOTHING,
    "bound_none": NOTHING,
    "shipped_none": NOTHING,
    "shipped_all": UNMET,
    "shipped_named": UNMET,
    "shipped_many": "Too few clauses were checked",
    "shipped_excused": UNMET,
}


@pytest.mark.parametrize(("workers", "left_out"), [("0", None), ("2", "shipped_(?!none|all)")])
def test_one_test_fails_in_each_file_that_checks_too_little(workers, left_out, tmp_path):
    files = {name: text for name, text in FILES.items() if not (left_out and re.search(left_out, name))}
    (tmp_path / "folder").mkdir()
    for name, text in (files | {"small_engines.py": Path(small_engines.__file__).read_text()}).items():
        (tmp_path / name).write_text(text)
    chosen = "not test_shipped or second-partner-nil] or need-not-beat]"
    command = [sys.executable, "-m", "pytest", "-n", workers, "-k", chosen, "--junit-xml", "out.xml"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout

    tests = [*ElementTree.parse(tmp_path / "out.xml").iter("testcase")]
    assert len({test.get("classname") for test in tests}) == sum("test_" in name for name in files), output
    failures = [
        (test.get("classname").rpartition("test_")[2], result.text)
        for test in tests
        for result in (*test.iter("failure"), *test.iter("error"))
    ]
    assert sorted(file for file, _ in failures) == sorted(
        name for name in FAILURES if f"test_{name}.py" in files
    ), output
    assert [(file, text) for file, text in failures if FAILURES[file] not in text] == []

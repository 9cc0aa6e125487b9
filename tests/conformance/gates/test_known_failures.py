"""Known failures, on a score keeper, which is checked in a moment."""

import shutil
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from faults.measure import run
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.gates.known_failures import KnownFailures
from spades_conformance.gates.known_failures_file import read_known_failures, write_known_failures
from spades_ref import InputError, load_ruleset

STORED = Path(__file__).parents[2] / "releases" / "1.0.0" / "known-failures.yaml"
# Each fault, as what it adds to a side's score, given the partners' bids and tricks.
FAULTS = {
    "ten gets 5 more": lambda bids, tricks: 5 * (0 not in bids and sum(bids) == 10 <= sum(tricks)),
    "ten gets 7 more": lambda bids, tricks: 7 * (0 not in bids and sum(bids) == 10 <= sum(tricks)),
    "four gets 3 more": lambda bids, tricks: 3 * (0 not in bids and sum(bids) == 4 <= sum(tricks)),
    "one short costs more": lambda bids, tricks: -10 * (0 not in bids and sum(bids) - sum(tricks) == 1),
}
LISTED = ("ten gets 5 more", "one short costs more")


@cache
def report(faults=LISTED, nil=50, **flags):
    class Keeper(ReferenceAdapter):
        def __init__(self):
            super().__init__(load_ruleset("classic", {"nil.points": nil}))

        def hello(self, request):
            return super().hello(request) | {"ops": ["score"], "can": ["set_scores"]}

        def score(self, request):
            reply = super().score(request)
            scores = [*reply["scores"]]
            for hand, side, name in product(request["hands"], (0, 1), faults):
                scores[side] += FAULTS[name](hand["bids"][side::2], hand["tricks"][side::2])
            return {"scores": scores, "bags": reply["bags"]}

    return run(Keeper, **flags)


@pytest.fixture
def path(tmp_path):
    rewrite(tmp_path / "known.yaml", report())
    return tmp_path / "known.yaml"


def rewrite(path, *reports):
    known = read_known_failures(path) if path.exists() else KnownFailures(path)
    known.accept(reports)
    write_known_failures(known)


def judged(path, *args, **flags):
    return read_known_failures(path).applied_to(report(*args, **flags))


def new(result):
    return [finding.clause for finding in result.findings if not finding.known]


def edit(path, old, changed):
    path.write_text(path.read_text("utf-8").replace(old, changed, 1), "utf-8")


def test_an_entry_says_what_its_fault_is(path):
    text = path.read_text()
    assert all(
        part in text for part in ("the contract is 10", '["+5 points"]', 'house_rule: ["nil.points=50"]')
    )
    result = judged(path)
    assert (result.exit_code, result.verdict, len(result.findings)) == (0, "differs", 3)


@pytest.mark.parametrize(
    "flags",
    [{"seed": 5}, {"games": 3}, {"only": ("contract-set",)}, {"shard": (1, 3)}, {"shard": (2, 3), "seed": 1}],
    ids=str,
)
def test_it_holds_under_another_seed_effort_or_part(path, flags):
    result = judged(path, **flags)
    assert (result.exit_code, bool(result.findings)) == (0, True)


def test_it_holds_over_an_upgrade_and_in_any_letter_case(path):
    edit(path, 'suite: "1.1.0"', 'suite: "1.0.9"')
    edit(path, "ruleset: classic", "ruleset: CLASSIC")
    assert judged(path).exit_code == 0


@pytest.mark.parametrize("flags", [{}, {"seed": 5}], ids=str)
def test_fixing_one_fault_makes_only_its_own_entry_stale(path, flags):
    result = judged(path, LISTED[:1], **flags)
    assert (new(result), result.exit_code, len(result.gates)) == ([], 1, 1)
    assert "the known failure of contract-set now passes" in result.gates[0]


@pytest.mark.parametrize("flags", [{}, {"shard": (1, 3)}], ids=str)
@pytest.mark.parametrize(
    "engine",
    [(LISTED, 60), (("ten gets 7 more", LISTED[1]), 50), ((*LISTED, "four gets 3 more"), 50)],
    ids=str,
)
def test_it_does_not_cover_another_fault_under_the_same_clause(path, engine, flags):
    assert new(judged(path, *engine, **flags))


def test_a_ruleset_with_no_list_fails(path):
    edit(path, "ruleset: classic", "ruleset: pagat")
    assert "has no list for classic" in judged(path).gates[0]


def test_a_list_of_format_1_is_upgraded_with_its_notes(tmp_path):
    path = Path(shutil.copy(STORED, tmp_path))
    edit(path, "        fingerprint:", "        note: ticket 12\n        fingerprint:")
    assert new(judged(path, (), 60, shard=(1, 2))) == ["nil-made"]
    rewrite(path, report((), 50))
    (entry,) = read_known_failures(path).runs[0].entries
    assert (entry.house_rule, entry.note, entry.fingerprint) == ({"nil.points": 50}, "ticket 12", "")


def test_a_list_of_format_1_that_is_not_run_again_is_kept_whole(tmp_path):
    path = Path(shutil.copy(STORED, tmp_path))
    (before,) = read_known_failures(path).runs[0].entries
    rewrite(path)
    (after,) = read_known_failures(path).runs[0].entries
    assert (after.fingerprint, after.cases) == (before.fingerprint, before.cases)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(path, encoding):
    before = read_known_failures(path)
    path.write_text(path.read_text().replace("clause:", "Clause:"), encoding, newline="\r\n")
    assert read_known_failures(path) == before


@pytest.mark.parametrize(
    ("old", "changed", "message"),
    [
        ("format: 2", "format: 3", ":3:9: this spadespec reads formats 1 and 2"),
        ("format: 2", "name: friday", "not a file of known failures"),
        (
            "clause: contract-made",
            "clause: contract-maid",
            ':9:17: no clause .* Did you mean "contract-made"',
        ),
        ("wrong:", "wrng:", ':11:9: unknown field .* Did you mean "wrong"'),
        ("    suite:", "    ruleset:", ':6:5: "ruleset" is given twice'),
        ("    suite:", "\tsuite:", ":6:1: the line is indented with a tab"),
        ("nil.points=50", "nil.pints=50", 'Did you mean "nil.points"'),
    ],
)
def test_a_damaged_file_is_refused_at_its_line(path, old, changed, message):
    edit(path, old, changed)
    with pytest.raises(InputError, match=message):
        read_known_failures(path)

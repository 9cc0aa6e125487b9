from dataclasses import replace

import pytest

from sample_reports import finding, house_rule, report
from spades_conformance.findings.report import fingerprint
from spades_conformance.gates.known_failures import KnownFailures
from spades_conformance.gates.known_failures_file import read_known_failures, write_known_failures
from spades_ref import InputError


@pytest.fixture
def path(tmp_path):
    known = KnownFailures(tmp_path / "known.yaml")
    known.accept([report(finding())])
    write_known_failures(known)
    return known.path


def judged(path, *findings, **changes):
    return read_known_failures(path).applied_to(report(*findings, **changes))


def rewrite(path, *reports):
    known = read_known_failures(path)
    known.accept(reports)
    write_known_failures(known)


def test_a_listed_finding_is_let_through_and_still_reported(path):
    result = judged(path, finding())
    assert (result.exit_code, result.verdict, result.gates) == (0, "differs", [])


def test_a_new_finding_fails(path):
    result = judged(path, finding(), house_rule())
    assert (result.exit_code, [found.known for found in result.findings]) == (1, [True, False])


def test_a_new_fault_in_the_listed_cases_fails(path):
    result = judged(path, finding(fingerprint="other"))
    assert not result.findings[0].known
    assert "no longer fails in the way that is listed" in result.gates[0]


def test_an_entry_that_passes_or_matches_nothing_fails(path):
    assert judged(path).gates[0].startswith(f"{path}:9: the known failure of bag-penalty now passes.")
    assert "matches nothing" in judged(path, clauses={"deal": "passed", "bag-penalty": "unchecked"}).gates[0]
    assert "no list for renamed" in judged(path, ruleset="renamed").gates[0]


@pytest.mark.parametrize("part", [{"only": ["bag-penalty"]}, {"shard": (1, 2)}])
def test_part_of_a_run_is_judged_by_its_cases(path, part):
    assert judged(path, **part).exit_code == 0
    assert judged(path, finding(cases=["bags-2"], fingerprint="part"), **part).exit_code == 0
    assert judged(path, finding(cases=["bags-2", "bags-3"], fingerprint="part"), **part).exit_code == 1
    assert judged(path, finding(clause="target", fingerprint="part"), **part).exit_code == 1
    assert judged(path, finding(cases=[], fingerprint="part"), **part).exit_code == 1


@pytest.mark.parametrize(
    "other",
    [{"seed": 7}, {"thorough": True}, {"games": 0}, {"strict": True}, {"settings": {"bags.limit": 7}}],
)
def test_under_other_conditions_only_the_same_fingerprint_is_let_through(path, other):
    assert judged(path, finding(), **other).exit_code == 0
    changed = judged(path, finding(fingerprint="other"), shard=(1, 2), **other)
    assert changed.exit_code == 1
    assert "may look new" in changed.notes[0]


def test_an_upgrade_is_explained_and_rewriting_replaces_the_old_list(path):
    known = read_known_failures(path)
    write_known_failures(KnownFailures(path, [replace(known.runs[0], suite="0.9.0")]))
    assert "written by suite 0.9.0" in judged(path, finding(fingerprint="other")).notes[0]
    rewrite(path, report(finding(fingerprint="other")))
    assert len(read_known_failures(path).runs) == 1
    assert judged(path, finding(fingerprint="other")).exit_code == 0


def test_a_later_suite_is_judged_by_the_cases_that_the_earlier_one_listed(path):
    seen = [("bags-1", "40"), ("bags-2", "50")]
    rewrite(path, report(finding(fingerprint=fingerprint(seen))))
    grown = finding(fingerprint="other", seen=[*seen, ("new-case", "60")])
    assert judged(path, grown).exit_code == 1

    write_known_failures(KnownFailures(path, [replace(read_known_failures(path).runs[0], suite="0.9.0")]))
    assert judged(path, grown).exit_code == 0
    assert judged(path, replace(grown, seen=[seen[0], ("bags-2", "51")])).exit_code == 1


def test_each_kind_of_run_keeps_its_own_list(path):
    own = {"features": [str(path.parent / "features")]}
    assert judged(path, **own).exit_code == 0
    rewrite(path, report(finding(fingerprint="wide"), thorough=True), report(house_rule(), **own))
    assert judged(path, finding()).exit_code == 0
    assert judged(path, finding(fingerprint="wide"), thorough=True).exit_code == 0
    assert judged(path, house_rule(), **own).exit_code == 0
    assert "features: [features]" in path.read_text()


def test_a_note_outlives_a_rewrite(path):
    path.write_text(
        path.read_text().replace("        fingerprint:", "        note: ticket 12\n        fingerprint:")
    )
    rewrite(path, report(finding(fingerprint="other"), house_rule()))
    assert [entry.note for entry in read_known_failures(path).runs[0].entries] == ["ticket 12", ""]


def test_any_case_id_survives(path):
    cases = ["a, b] #c: 'd' \"e\"  f " * 9, "007", "null", "نيل", *map(str, range(20_000))]
    rewrite(path, report(finding(cases=cases)))
    assert read_known_failures(path).runs[0].entries[0].cases == set(cases)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(path, encoding):
    before = read_known_failures(path)
    path.write_text(path.read_text().replace("clause:", "Clause:"), encoding, newline="\r\n")
    assert read_known_failures(path) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":3:9: this spadespec reads format 1"),
        ("format: 1", "name: friday", "not a file of known failures"),
        ("clause: bag-penalty", "clause: bag-penalti", ':9:17: no clause .* Did you mean "bag-penalty"'),
        ("fingerprint:", "fingerprnt:", ':11:9: unknown field .* Did you mean "fingerprint"'),
        ("    suite:", "    ruleset:", ':6:5: "ruleset" is given twice'),
        ("ruleset: classic", "ruleset: [classic]", ":5:14: expected text"),
    ],
)
def test_a_damaged_file_is_refused_at_its_line(path, old, new, message):
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        read_known_failures(path)

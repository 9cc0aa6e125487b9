import pytest

from sample_reports import finding, report
from spades_conformance.findings.report import exit_code

NOTHING = {"clauses": {"target": "unchecked"}, "cases": {}}


@pytest.mark.parametrize(
    ("reports", "code"),
    [
        ([report()], 0),
        ([report(finding(known=True))], 0),
        ([report(finding())], 1),
        ([report(gates=["a stale entry"])], 1),
        ([report(**NOTHING)], 3),
        ([report(cut_short=True)], 3),
        ([report(finding(), interrupted=True)], 130),
        ([], 3),
        ([report(), report(**NOTHING)], 3),
        ([report(**NOTHING), report(finding()), report()], 1),
    ],
)
def test_a_run_exits_as_its_gravest_report(reports, code):
    assert exit_code(reports) == code

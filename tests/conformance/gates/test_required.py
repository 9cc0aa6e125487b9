import pytest

from sample_reports import finding, report
from spades_conformance.gates.required import with_requirements


@pytest.mark.parametrize(
    ("required", "changes", "gate"),
    [
        (["all"], {}, "Required, but not checked: hidden-cards."),
        (["bag-penalty", "target"], {}, None),
        (["blind-nil"], {}, "Required, but not checked: blind-nil."),
        (["4"], {}, None),
        (["5"], {}, "Too few clauses were checked: 4, and --require asks for 5."),
        (["all", "5", "hidden-cards"], {"only": ["target"]}, None),
        (["all"], {"only": ["hidden-cards"]}, "Required, but not checked: hidden-cards."),
        (["30"], {"only": ["target", "nil-made"]}, None),
        (["1"], {"only": ["target", "hidden-cards"]}, None),
        (
            ["30"],
            {"only": ["target", "blind-nil"]},
            "Too few clauses were checked: 1, and --require asks for 2.",
        ),
        (["all"], {"features": ["own"]}, None),
        (["4"], {"features": ["own"], "not_run": {"Views": "no view"}}, "Required, but not run: Views."),
        ([], {"features": ["own"], "not_run": {"Views": "no view"}}, None),
    ],
)
def test_the_gate(required, changes, gate):
    result = with_requirements(report(finding(known=True), **changes), required)
    assert (result.gates, result.exit_code) == (([gate], 1) if gate else ([], 0))


def test_a_shard_says_where_the_gate_belongs():
    result = with_requirements(report(shard=(1, 2)), ["all"])
    assert not result.gates
    assert "spadespec compare --require" in result.notes[0]

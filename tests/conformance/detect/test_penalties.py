"""A score keeper's penalties are house rules, in `check` as in `detect`."""

from functools import partial

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.detect.detector import detect
from spades_conformance.detect.writing import detection_yaml
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset


class Keeper(ReferenceAdapter):
    def hello(self, request):
        return super().hello(request) | {"ops": ["score"], "can": ["set_scores", "score_offences"]}


def keeper(penalties):
    return Config(AdapterSource(python=partial(Keeper, load_ruleset("classic", penalties))), ("classic",))


@pytest.mark.parametrize(
    "penalties",
    [
        {"penalties.renege.tricks": 7, "penalties.table_talk.points": 30},
        {
            "penalties.renege.tricks": 3,
            "penalties.renege.to_opponents": True,
            "penalties.renege.second": "loses",
        },
    ],
    ids=["many tricks, and points", "tricks that move, and a second time"],
)
def test_detect_writes_the_penalties(penalties, tmp_path):
    detection = detect(keeper(penalties))
    (tmp_path / "found.yaml").write_text(detection_yaml(detection), "utf-8")
    assert load_ruleset(tmp_path / "found.yaml").differences(load_ruleset()) == penalties
    assert detection.report.findings == []


def test_check_names_a_penalty_as_a_house_rule():
    penalties = {"penalties.false_call.result": "set_and_made"}
    (report,) = check(keeper(penalties))
    assert [(found.clause, found.house_rule) for found in report.findings] == [("penalty", penalties)]

"""The check that ends a detection is brief, and still lets no fault that was seen go by."""

from functools import partial

from faults.catalogue import FAULTS
from faults.house_engine import with_house_rules
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.detect.detector import detect
from spades_conformance.protocol.source import AdapterSource
from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses_in_force


def test_a_right_engine_passes_every_clause_in_force():
    pagat = load_ruleset("pagat")
    detection = detect(Config(AdapterSource(python=partial(ReferenceAdapter, pagat))))
    reading, statuses = detection.reading, detection.report.clauses
    assert (reading.parent.name, reading.values, reading.unknown) == ("pagat", {}, {})
    assert statuses.keys() >= {*clauses_in_force(pagat)}
    assert set(statuses.values()) == {"passed"}


def test_a_table_that_scores_otherwise_than_the_questions_is_faulty():
    class TwoScorers(ReferenceAdapter):
        def make_game(self, rules, **start):
            return super().make_game(rules.varied({"nil.bags_when_set": False}), **start)

    # The shard shortens only the whole suite, which follows once the brief check has failed.
    report = detect(Config(AdapterSource(python=TwoScorers), shard=(1, 8))).report
    assert [(finding.clause, finding.house_rule) for finding in report.findings] == [("nil-bags", None)]


def test_a_fault_that_only_a_probe_meets_is_reported():
    class TiresOfBeingSet(ReferenceAdapter):
        """It is 7 out in the twelfth hand, if North-South were set in just the even ones."""

        def hello(self, request):
            return super().hello(request) | {"ops": ["score"], "can": ["set_scores"]}

        def score(self, request):
            reply = super().score(request)
            sets = [sum(hand["tricks"][::2]) < sum(hand["bids"][::2]) for hand in request["hands"]]
            reply["scores"][0] += 7 * (sets == [True, False] * 6)
            return reply

    request = Config(AdapterSource(python=TiresOfBeingSet))
    assert check(request)[0].findings == []
    detection = detect(request)
    assert detection.reading.values == {}
    assert [finding.got != finding.expected for finding in detection.report.findings] == [True]


def test_the_cases_that_an_earlier_guess_left_out_of_a_sweep_are_run():
    # The blind nil's exchange is staged from a score that the first probes do not yet know to be needed.
    engine = FAULTS["house/one-card-may-be-passed-twice"].engine
    report = detect(Config(AdapterSource(python=engine), shard=(1, 1000))).report
    assert [finding.clause for finding in report.findings] == ["nil-exchange"]


def test_a_house_rule_that_a_fault_kept_from_the_probes_is_not_reported_as_another_fault():
    engine, _ = with_house_rules(FAULTS["play/played-card-stays-in-the-hand"])
    # Only a first lead from all the spades shows the rule here, and the default closing check has one.
    detection = detect(Config(AdapterSource(python=engine), shard=(1, 8)))
    assert [finding.clause for finding in detection.report.findings] == ["own-card"]
    assert detection.reading.values["play.broken_by"] == "any_spade"

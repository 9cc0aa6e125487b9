"""The rules that tournaments and clubs add: an engine that ignores one is caught, and no other is faulted."""

from functools import partial
from pathlib import Path

import pytest

from shorthand import rules_with
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.generate.coverage import covering_ids
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs, sweep_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import parse_cases, shipped_cases
from spades_ref import InputError
from spades_ref.rulesets.options import OPTIONS

JOKERS = "deck.top_trumps=[BJ,LJ]"
TABLES = sorted((Path(__file__).parents[3] / "examples" / "rulesets").glob("*.yaml"))
# By the sweep that shows it. The engine ignores the last setting of each.
IGNORED = {
    "bids": [
        "deal.redeal=[one_spade]",
        "deal.redeal=[no_honours]",
        "deal.redeal=[no_spades] deal.after_redeal=next_dealer",
        "blind_bid.min=6 blind_bid.max=12",
        "blind_bid.min=6 blind_bid.form=seat",
        "blind_bid.min=6 blind_bid.unseen_by=bidder",
        "blind_nil.points=200 blind_nil.per_side=1",
    ],
    "order": [
        "nil.exchange=2 nil.exchange_order=at_once",
        "nil.exchange=2 nil.exchange_optional=true",
        "nil.exchange=2 nil.exchange_both=true",
        "bidding.total_min=11 deal.after_redeal=next_dealer",
        f"{JOKERS} deal.kitty=dealer",
        f"{JOKERS} deal.kitty=lowest_club",
        f"{JOKERS} deal.kitty=highest_bidder",
    ],
    "plays": [
        "play.first_lead=all_lowest_clubs",
        "play.first_trick_breaks=false",
    ],
    "scores": [
        "contract.scored=alone",
        "big_bid.from=10 big_bid.bonus=50",
        "big_bid.from=10 big_bid.exact=true",
        "boston.points=200",
        "boston.wins=true boston.scored=false",
        "nil.lost=50",
        "nil.both=together nil.both_lost=100",
        "nil.failure=sets_contract",
        "penalties.renege.tricks=3",
        "penalties.renege.tricks=3 penalties.renege.to_opponents=true",
        "penalties.slow_play.points=30",
        "penalties.false_call.result=set",
        "penalties.false_call.result=set_and_made",
        "penalties.out_of_turn.result=loses",
    ],
    "endings": [
        "end.sets=3 nil.failure=counts_as_set",
        "end.first_hand_min=4",
        "penalties.table_talk.second=loses",
    ],
}


def strictly_with(settings):
    return rules_with(settings).strictly()


def engine_playing(rules, lacks=()):
    """The reference, less some ops and abilities."""

    class Engine(ReferenceAdapter):
        def hello(self, request):
            reply = super().hello(request)
            return reply | {
                part: [name for name in reply[part] if name not in lacks] for part in ("ops", "can")
            }

    return AdapterSource(python=partial(Engine, rules))


@pytest.mark.parametrize(
    ("sweep", "settings"), [(sweep, each) for sweep in IGNORED for each in IGNORED[sweep]]
)
def test_an_engine_that_ignores_the_option_is_caught(sweep, settings, pytestconfig):
    """By the sweep that is meant to, less what coverage drops; or with --whole by a default check's jobs."""
    rules, option = strictly_with(settings), OPTIONS[settings.split()[-1].split("=")[0]]
    with Connection(engine_playing(rules.varied({option.name: option.default}))) as engine:
        session = Session(engine, rules)
        if pytestconfig.getoption("whole"):
            jobs = [*all_jobs(session.scope, Effort(), shipped_cases())]
        else:
            jobs = [*sweep_jobs(session.scope, Effort(), sweep)]
        kept = covering_ids(jobs, rules, Effort())
        jobs.sort(key=lambda job: option.clause not in getattr(job, "clauses", ()))
        assert any(session.run(job).violations for job in jobs if job.id in kept)


def test_a_winning_boston_must_be_scored_unless_the_ruleset_says_otherwise():
    unscored = engine_playing(strictly_with("boston.wins=true boston.scored=false"))
    (report,) = check(Config(unscored, settings=(("boston.wins", "true"),), only=("boston",)))
    assert [finding.house_rule for finding in report.findings] == [{"boston.scored": False}]


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_the_reference_conforms_at_a_published_table(path, pytestconfig):
    shard = (1, 1 if pytestconfig.getoption("whole") else 40)
    config = Config(AdapterSource(python=ReferenceAdapter), (str(path),), shard=shard, strict=True)
    assert [report.findings for report in check(config)] == [[]]


@pytest.mark.parametrize("taker", ["dealer", "lowest_club", "highest_bidder"])
@pytest.mark.parametrize("lacks", [("discard",), ("discard", "set_deal"), ("set_deal",)], ids=" ".join)
def test_a_kitty_brings_no_finding_on_an_engine_that_lacks_something(taker, lacks):
    rules = strictly_with(f"{JOKERS} deal.kitty={taker}")
    played = rules.varied({"deal.kitty": None}) if "discard" in lacks else rules
    (case,) = parse_cases(
        "Feature: x\nScenario: x\nWhen the hand is played out\nThen the game goes on", "x", rules
    )
    with Connection(engine_playing(played, (*lacks, "score"))) as engine:
        result = Session(engine, rules).run(case)
    assert (result.status, result.violations) == ("unsupported" if "discard" in lacks else "passed", [])


@pytest.mark.parametrize(
    ("step", "ability"),
    [
        ("East reneges", "score_offences"),
        ("EW are penalized for “Slow play”", "score_offences"),
        ("time is called", "score_time"),
    ],
)
def test_a_ruling_is_put_only_to_an_engine_that_can_be_told(step, ability):
    rules = strictly_with("penalties.renege.result=loses penalties.slow_play.result=loses end.minutes=30")
    steps = f"Given the bids are 3, 3, 3, 3\nWhen {step}\nAnd the tricks are 4, 3, 3, 3\nThen NS win the game"
    (case,) = parse_cases(f"Feature: x\nScenario: x\n{steps}", "x", rules)
    statuses = []
    for lacks in ((), (ability,)):
        with Connection(engine_playing(rules, lacks)) as engine:
            statuses.append(Session(engine, rules).run(case).status)
    assert statuses == ["passed", "unsupported"]


def test_an_offence_that_the_table_does_not_have_is_refused():
    text = 'Feature: x\nScenario: x\nWhen NS are penalised for "slow ply"\nThen the game goes on'
    with pytest.raises(InputError, match=r'no penalty for "slow_ply"\. Did you mean "slow_play"'):
        parse_cases(text, "x", strictly_with("penalties.slow_play.points=10"))


def test_a_check_asks_nothing_about_the_clock_nor_about_offences_unless_the_engine_takes_them():
    rules = strictly_with("penalties.renege.tricks=3 end.minutes=30")
    with Connection(engine_playing(rules, ("score_offences",))) as engine:
        jobs = all_jobs(Session(engine, rules).scope, Effort(), shipped_cases())
        kinds = {step.kind for job in jobs for step in getattr(job, "story", ())}
    assert "takes" in kinds and kinds.isdisjoint(("offends", "time_called"))

"""The jobs of a check, made with no engine."""

from functools import cache

import pytest

from spades_conformance.generate.jobs import Effort, QuestionBatch, RandomGame, Scope
from spades_conformance.generate.suite import GAMES, all_jobs, game_jobs, scenario_jobs, sweep_jobs
from spades_conformance.protocol.messages import CAN, QUESTION_OPS, TABLE_OPS
from spades_conformance.scenarios.reader import shipped_cases
from spades_conformance.scenarios.story import Case
from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses_in_force

CLASSIC = load_ruleset("classic")
WHOLE = Scope(CLASSIC, CLASSIC, frozenset((*TABLE_OPS, *QUESTION_OPS)), frozenset(CAN), True)
KEEPER = WHOLE._replace(ops=frozenset({"score"}), has_table=False)


@cache
def jobs(only=()):
    return [*all_jobs(WHOLE, Effort(), shipped_cases(), only)]


def ids(some):
    return [job.id for job in some]


def test_no_two_jobs_share_an_id():
    assert len(set(ids(jobs()))) == len(jobs()) > 1000


def test_every_clause_in_force_has_a_case():
    about = {clause for job in jobs() if isinstance(job, Case) for clause in job.clauses}
    assert set(clauses_in_force(CLASSIC)) - about == set()


@pytest.mark.parametrize("clause", ["follow-suit", "higher-wins"])
def test_only_keeps_the_clauses_cases_just_as_a_whole_run_has_them(clause):
    whole, part = (
        {job.id: job for job in each if isinstance(job, Case)} for each in (jobs(), jobs((clause,)))
    )
    assert {name for name, case in whole.items() if clause in case.clauses} <= part.keys() < whole.keys()
    assert [name for name, case in part.items() if case.story != whole[name].story] == []


def test_a_sweep_depends_on_its_seed_alone():
    first, again, other = (
        [job.story for job in sweep_jobs(WHOLE, Effort(seed), "order")] for seed in (1, 1, 2)
    )
    assert first == again != other


def test_an_engine_is_given_only_the_kinds_of_job_that_it_can_take():
    def kinds(scope):
        return {type(job) for job in (*sweep_jobs(scope, Effort(), "tricks"), *game_jobs(scope, Effort()))}

    assert kinds(WHOLE) == {Case, QuestionBatch, RandomGame}
    assert kinds(KEEPER._replace(ops=frozenset({"trick_winner"}))) == {QuestionBatch}
    assert kinds(KEEPER) == set()


def test_more_games_stand_in_for_deals_that_cannot_be_set_unless_a_number_is_given():
    def count(scope, games=None):
        return sum(name.startswith("game/") for name in ids(game_jobs(scope, Effort(games=games))))

    shuffler = WHOLE._replace(can=frozenset())
    assert (count(WHOLE), count(shuffler), count(shuffler, 2), count(WHOLE, 0)) == (GAMES, 3 * GAMES, 2, 0)


def test_a_shipped_case_is_run_from_every_seat_and_only_where_its_clause_is_in_force():
    case = [case for case in shipped_cases() if case.id == "second-partner-nil"]
    turns = [*scenario_jobs(WHOLE, case)]
    assert ids(turns) == [f"second-partner-nil{turn}" for turn in ("", "/1", "/2", "/3")]
    assert len({each.story for each in turns}) == 4
    no_nil = load_ruleset("classic", {"bidding.zero": "plain"})
    assert [*scenario_jobs(WHOLE._replace(rules=no_nil, asked=no_nil), case)] == []


def test_each_side_takes_every_trick_of_an_unbid_hand():
    rules = load_ruleset("new-york")
    jobs = sweep_jobs(Scope(rules, rules, WHOLE.ops, WHOLE.can, True), Effort(0), "scores")
    unbid = [job.story[0].takes for job in jobs if isinstance(job, Case) and len(job.story) == 1]
    sweeps = [{seat % 2 for seat, won in takes if won} for takes in unbid]
    assert {0} in sweeps
    assert {1} in sweeps


def test_each_seat_of_a_side_bids_nil_twice_running_with_each_order_of_fates():
    def fates(case):
        bids, takes = ([step for step in case.story if step.kind == kind] for kind in ("bids", "all_takes"))
        nils = set.intersection(*({seat for seat, bid in step.bids if not bid.tricks} for step in bids))
        return {(seat, *(dict(step.takes)[seat] > 0 for step in takes)) for seat in nils}

    seen = set().union(*(fates(job) for job in jobs() if job.id.startswith("sweep/sequels/nils/")))
    assert seen >= {(seat, failed, not failed) for seat in (1, 3) for failed in (False, True)}

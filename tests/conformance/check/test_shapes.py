"""Each shape of engine gets every check that it allows: it passes if right, and fails by the right clause."""

from itertools import count

import pytest

import shape_faults as faults
from faults import measure
from faults.classic_engine import Engine
from shapes import SHAPES, TABLE, Shaped, assert_scenario_tells_them_apart, blamed, passed, run
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import shipped_cases
from spades_ref import load_ruleset
from spades_ref.rulesets.clauses import clauses_in_force

SAMPLE = {"shard": (1, 32)}  # a part of the cases, for speed
CLASSIC = set(clauses_in_force(load_ruleset("classic")))
SCORING = {"partners", "contract", "contract-made", "overtricks", "contract-set", "bag-penalty", "bags-carry"}
SCORING |= {"nil-made", "nil-failed", "nil-partner", "nil-bags", "both-nil", "running-total"}
ENDING = {"target", "floor", "higher-wins", "tie"}
LEGAL_BIDS = {"bid-range", "contract-cap"}
LEGAL_PLAYS = {"own-card", "follow-suit", "void", "spade-lead", "only-spades"}
TRICKS = {"deck", "trump-wins", "led-suit-wins"}
COURSE_OF_A_HAND = {"deal", "bid-order", "first-lead", "turn-order", "winner-leads", "thirteen-tricks"}

ENDED = {"a refusal ends": {"refusal"}}
TRUSTING = {"does not refuse": {"refusal", "game-over"}}
TERSE = {"op view": {"hidden-cards"}, "winner": {"higher-wins"}}
# What each table cannot show, by words that the reason must have.
CANNOT_SHOW = {
    "never refuses": TRUSTING,
    "trusting shuffler": TRUSTING,
    "refusal ends game": ENDED,
    "callback loop": ENDED,
    "closed box": ENDED,
    "turn and scores": TERSE,
    "turn alone": TERSE | {"show scores": SCORING, "nothing that the adapter shows": {"fresh-start"}},
    "mute": TRUSTING
    | {
        "op view": {"hidden-cards"},
        "whether a game is over": ENDING,
        "neither lists": LEGAL_BIDS | LEGAL_PLAYS,
    },
}
TABLES = [name for name, shape in SHAPES.items() if "play" in shape.ops]
SHOWS_ALL_IT_CAN = ["callback loop"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("score keeper", SCORING | ENDING),
        ("score keeper from zero", SCORING | ENDING),
        ("bare score keeper", SCORING),
        ("legal_bids alone", LEGAL_BIDS),
        ("legal_plays alone", LEGAL_PLAYS),
        ("trick_winner alone", TRICKS),
    ],
)
def test_an_engine_with_no_table_passes_just_what_it_can_be_asked(name, shown):
    report = run(SHAPES[name])
    assert (report.verdict, passed(report)) == ("conforms", shown)
    assert report.unchecked.keys() == CLASSIC - shown
    assert "plays no games" in report.unchecked["turn-order"]


@pytest.mark.parametrize("name", TABLES)
def test_a_correct_table_passes_just_what_it_can_show(name):
    effort = {"games": 8, "shard": (1, 4)} if name in SHOWS_ALL_IT_CAN else SAMPLE
    if "set_deal" not in SHAPES[name].can:  # only a game shows how it plays, and the sample has the 19th
        effort = {"games": 19} | effort
    # Finding out an engine's choices takes time, so it is left to the shapes that make it hard.
    report = run(SHAPES[name], strict=name not in ("turn alone", "mute", "no dealer", "closed box"), **effort)
    assert blamed(report) == []
    hidden = CANNOT_SHOW.get(name, {})
    for words, clauses in hidden.items():
        assert [clause for clause in clauses if words not in report.unchecked.get(clause, "")] == []
    shown = CLASSIC.difference(*hidden.values())
    common = (
        COURSE_OF_A_HAND | TRICKS | {"dealer-rotates", "follow-suit", "void", "contract-made", "nil-made"}
    )
    assert passed(report) >= (shown if name in SHOWS_ALL_IT_CAN else shown & common)


def test_an_engine_that_takes_neither_deal_nor_score_is_played_to_each_ending():
    report = run(SHAPES["closed box"], only=tuple(ENDING), games=0, strict=True, shard=(1, 2))
    assert (blamed(report), passed(report)) == ([], ENDING)


@pytest.mark.parametrize(
    ("name", "ruleset"),
    [
        ("score keeper from zero", "new-york"),
        ("callback loop", "pagat"),
        ("closed box", "two-player"),
        ("turn and scores", "mirror"),
        ("never refuses", "three-player"),
    ],
)
def test_shapes_under_other_rulesets(name, ruleset):
    report = run(SHAPES[name], plays=ruleset, games=12, strict=True, **SAMPLE)
    assert blamed(report) == []
    assert passed(report) >= {"contract-made", "contract-set", "running-total"}


@pytest.mark.parametrize(
    ("name", "fault", "clause"),
    [
        ("score keeper", faults.OnlySideZeroWins, "target"),
        ("bare score keeper", faults.SetCostsOneMore, "contract-set"),
        ("legal_bids alone", faults.NoBidOfSeven, "bid-range"),
        ("legal_plays alone", faults.TrumpsAtWill, "follow-suit"),
        ("trick_winner alone", faults.LowestSpadeWins, "trump-wins"),
        ("no starting score", faults.SetCostsOneMore, "contract-set"),
        ("no dealer", faults.DealerStays, "dealer-rotates"),
        ("seeded dealer", faults.DealerStays, "dealer-rotates"),
        ("shuffles", faults.DealerStays, "dealer-rotates"),
        ("shuffles unrepeatably", faults.SetCostsOneMore, "contract-set"),
        ("never refuses", faults.NoDiscardedClubs, "void"),
        ("refusal ends game", faults.NoBidOfSeven, "bid-range"),
        ("turn and scores", faults.OnlySideZeroWins, "target"),
        ("mute", faults.SetCostsOneMore, "contract-set"),
    ],
)
def test_a_fault_is_found_under_its_clause(name, fault, clause, tmp_path):
    shape = SHAPES[name]
    effort = {"shard": (1, 16) if name in TABLES else (1, 3)}
    if name in TABLES and clause in ENDING:
        effort = {"only": (clause,), "games": 0, "shard": (1, 3)}
    report = run(shape, fault, strict=True, **effort)
    assert blamed(report) == [clause]
    assert_scenario_tells_them_apart(report.findings[0], tmp_path, shape, fault)


@pytest.mark.parametrize(
    ("name", "fault", "clause"),
    [
        ("score keeper from zero", faults.OneBagPenaltyAtMost, "bag-penalty"),
        ("fixed dealer", faults.TrumpsAtWill, "follow-suit"),
        ("unseeded dealer", faults.WrongFirstLeader, "first-lead"),
        ("lists nothing", faults.TrumpsAtWill, "follow-suit"),
        ("turn alone", faults.LowestSpadeWins, "trump-wins"),
        ("callback loop", faults.TrumpsAtWill, "follow-suit"),
        ("closed box", faults.TrumpsAtWill, "follow-suit"),
    ],
)
def test_a_fault_is_observed_in_a_shape_that_is_slow_to_diagnose(name, fault, clause):
    """The jobs are run until one fails, and its clause must be among the suspects."""
    rules, breaches = load_ruleset("classic").strictly(), []
    adapter = Shaped(SHAPES[name], faults.FaultyAdapter(rules, fault()), breaches, count())
    with Connection(AdapterSource(python=lambda: adapter)) as engine:
        session = Session(engine, rules)
        jobs = [*all_jobs(session.scope, Effort(), shipped_cases(), (clause,))]
        jobs.sort(key=lambda job: clause not in getattr(job, "clauses", ()))
        violations = next(filter(None, (session.run(job).violations for job in jobs)))
    assert (clause in violations[0].judgment.involved, breaches) == (True, [])


def test_an_engine_with_the_wrong_first_leader_still_has_its_scoring_checked():
    report = run(TABLE, faults.WrongFirstLeader, **SAMPLE)
    assert blamed(report) == ["first-lead"]
    assert passed(report) >= {"contract-made", "contract-set", "overtricks", "nil-made", "bag-penalty"}


def test_a_miscounted_trick_is_not_also_blamed_for_the_score():
    report = run(TABLE, faults.FifthTrickMiscounted, strict=True, **SAMPLE)
    assert blamed(report)
    assert (SCORING | ENDING).isdisjoint(blamed(report))
    assert passed(report) >= {"contract-made", "contract-set"}


@pytest.mark.parametrize(
    ("fault", "clause"),
    [(faults.TrumpsAtWill, "follow-suit"), (faults.DealerStays, "dealer-rotates"), (None, "game-over")],
)
def test_a_clause_left_to_the_caller_is_neither_passed_nor_failed(fault, clause):
    report = run(TABLE.but(unchecked={clause: "the app does it"}), fault, strict=True, **SAMPLE)
    assert blamed(report) == []
    assert "the app does it" in report.unchecked[clause]
    assert passed(report) >= COURSE_OF_A_HAND | {"contract-made"}


def test_a_late_deal_that_is_unsupported_is_no_finding_as_the_starters_advise():
    class LeavesTheEndToItsCaller(Engine):
        def deal(self, request):
            return {"unsupported": "its caller stops"} if self.over else super().deal(request)

    report = measure.run(LeavesTheEndToItsCaller, only=("game-over",), games=0)
    assert (report.findings, report.clauses["game-over"]) == ([], "unchecked")


def test_what_follows_from_a_clause_left_to_the_caller_is_no_finding():
    shape = TABLE.but(unchecked={"trump-wins": "the app does it"})
    assert (
        blamed(run(shape, faults.LowestSpadeWins, strict=True, only=("only-spades",), games=0, shard=(1, 2)))
        == []
    )


def test_no_winner_past_the_target_is_a_fault_even_where_over_is_not_shown():
    shape = SHAPES["score keeper"].showing("scores", "winner")
    assert blamed(run(shape, faults.OnlySideZeroWins, only=("target",))) == ["target"]


def test_leaving_one_clause_to_the_caller_excuses_no_other():
    report = run(
        TABLE.but(unchecked={"follow-suit": "the app does it"}), faults.SetCostsOneMore, strict=True, **SAMPLE
    )
    assert blamed(report) == ["contract-set"]


@pytest.mark.parametrize("shape", [SHAPES["mute"], SHAPES["bare score keeper"].but(can=("set_scores",))])
def test_no_hand_follows_a_tie_that_may_have_ended_the_game_unseen(shape):
    report = run(shape, settings=[("end.tie", "draw")], only=("tie",), games=0, shard=(1, 3))
    assert (blamed(report), report.clauses["tie"]) == ([], "unchecked")

"""Which figure some wrong scores are put down to, and what is said of it."""

import pytest

from faults.classic_engine import Engine, questioned
from faults.measure import run
from spades_conformance.diagnosis import figures
from spades_conformance.diagnosis.figures import Working, line_figure
from spades_conformance.diagnosis.slips import Slip, SlipFinder, WrongScores, exact_slips, most_gained
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_ref import HandResult, load_ruleset

CLASSIC = load_ruleset()


def scored(score, bags, carried=0, bids=(2, 3), taken=7):
    """Unless stated, North-South bid 2 and 3 and take 7, which is 52 with 2 bags."""
    hand = HandResult.of([bids[0], 3, bids[1], 3], [taken - 1, 13 - taken, 1, 0])
    return SideScored(Past((carried, 0), (carried, 0)), hand, 0, carried + score, bags)


@pytest.mark.parametrize(
    ("fact", "figure", "value"),
    [
        pytest.param(scored(43, 3), figures.CONTRACT, 4, id="a contract of 4"),
        pytest.param(scored(53, 3), figures.COUNTED, 8, id="8 tricks"),
        pytest.param(scored(53, 3), line_figure("overtricks", "paid bags"), 3, id="3 overtricks"),
        pytest.param(scored(52, 4), line_figure("overtricks", "bags"), 4, id="bags added twice"),
        pytest.param(scored(-50, 0), figures.IS_MADE, 0, id="set"),
        pytest.param(scored(59, 2), line_figure("contract-made", "points"), 57, id="7 points more"),
        pytest.param(scored(-48, 1, carried=6), figures.CARRIED, 9, id="3 bags more bring the penalty"),
        pytest.param(scored(52, 11, carried=9), figures.PENALTIES, 0, id="no penalty"),
        pytest.param(scored(0, 4, carried=4), figures.IS_SCORED, 0, id="not scored"),
    ],
)
def test_a_wrong_score_implies_the_value_that_would_give_it(fact, figure, value):
    assert Working(fact, CLASSIC).implied[figure] == [value]


def test_a_score_that_no_one_figure_gives_has_no_slip():
    assert SlipFinder([], CLASSIC).best([WrongScores([scored(77, 9)], CLASSIC)]).slip is None


def test_the_slip_is_the_one_that_gives_all_the_scores():
    facts = [scored(34, 4), scored(43, 3, bids=(4, 2)), scored(52, 2, bids=(1, 5))]
    best = SlipFinder([], CLASSIC).best([WrongScores(facts, CLASSIC)])
    assert best.slip == Slip(figures.CONTRACT, 0, 1, "the side's highest bid")


def test_a_slip_gives_other_scores_only_if_they_err_in_its_way():
    tenfold = exact_slips([scored(70, 2), scored(80, 3, taken=8)], CLASSIC)
    assert most_gained(tenfold, [scored(90, 4, taken=9), scored(49, 4, taken=9)], [], CLASSIC) == 1


def found_in(**members):
    return run(questioned(type("Slipping", (Engine,), members)), shard=(1, 4))


@pytest.mark.parametrize(
    ("members", "clause", "words"),
    [
        pytest.param(
            {"total": lambda self, score, points: points + score * bool(all(self.bids[1 - self.side :: 2]))},
            "running-total",
            "the total before the hand were 0.",
            id="under the clause of the figure, and not of the condition",
        ),
        pytest.param(
            {"contract": lambda self, seats: max(Engine.contract(self, seats), 4)},
            "contract",
            "the contract were 4.",
            id="once, though it shows under two conditions",
        ),
    ],
)
def test_a_fault_in_the_scores_is_told_by_its_slip(members, clause, words):
    (found,) = found_in(**members).findings
    assert found.clause == clause
    assert found.condition.endswith(f"Each wrong answer would follow if {words}")


@pytest.mark.parametrize(
    "members",
    [
        {"nil_value": lambda self, seat: -10 * self.tricks[seat] or self.nil},
        {"contract": lambda self, seats: sum(self.bids[seat] or 1 for seat in seats)},
        {
            "made": lambda self, contract, taken: (
                9 * contract + taken + 50 * bool(contract),
                taken - contract,
            )
        },
    ],
    ids=["nil.lost", "nil.points", "big_bid.from"],
)
def test_a_value_is_not_named_for_a_part_of_a_slip(members):
    report = found_in(**members)
    assert (len(report.findings), report.house_rules) == (1, {})


@pytest.mark.parametrize(
    ("score", "bags", "carried"), [(52.2, 2, 0), (13.5, 1.5, 0.5), (-(10**400), 2, 0), (52, 10**12, 10**12)]
)
def test_a_fraction_or_a_vast_number_is_traced_like_any_other(score, bags, carried):
    wrong = WrongScores([scored(score, bags, carried)], CLASSIC)
    assert SlipFinder([scored(52, 2)], CLASSIC).best([wrong]).cost > 0

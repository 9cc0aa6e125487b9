"""Which step of scoring a wrong score is put down to."""

import pytest

from spades_conformance.diagnosis.slips import shared_slips, slips_in
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_ref import HandResult, load_ruleset

CLASSIC = load_ruleset()


def scored(score, bags, carried=0):
    """North-South bid 2 and 3 and take 7, which is 52 with 2 bags."""
    hand = HandResult.of([2, 3, 3, 3], [3, 3, 4, 3])
    return SideScored(Past((carried, 0), (carried, 0)), hand, 0, carried + score, bags)


@pytest.mark.parametrize(
    ("fact", "slips"),
    [
        (scored(43, 3), {"contract"}),
        (scored(53, 3), {"tricks", "paid bags"}),
        (scored(52, 4), {"bags"}),
        (scored(-50, 0), {"tricks", "made or set"}),
        (scored(59, 2), {"points"}),
        (scored(152, 2), {"points", "nil", "penalty"}),
        (scored(-48, 1, carried=6), {"bags", "penalty", "made or set"}),
        (scored(77, 9), set()),
    ],
    ids=[
        "a contract of 4",
        "8 tricks",
        "bags added twice",
        "set",
        "7 points more",
        "100 points more",
        "3 bags more, which bring the penalty",
        "no one step",
    ],
)
def test_a_wrong_score_has_the_slips_that_would_give_it(fact, slips):
    assert slips_in(fact, CLASSIC) == slips


def test_scores_share_a_slip_only_if_it_gives_most_of_them():
    assert shared_slips([scored(43, 3), scored(34, 4), scored(59, 2)], CLASSIC) == ["contract"]
    assert shared_slips([scored(43, 3), scored(59, 2)], CLASSIC) == []

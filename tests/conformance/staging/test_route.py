from random import Random

import pytest

from spades_conformance.staging.errors import Impossible
from spades_conformance.staging.route import route_to
from spades_conformance.staging.starts import starting_standing
from spades_ref import load_ruleset
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing

CLASSIC = load_ruleset("classic")
CORNERS = [(499, 499), (-199, -199), (499, -199), (-199, 499), (490, 490), (0, 1), (9, 9), (-52, 248)]


def reached(rules, route):
    standing = Standing.start(rules)
    for result in route:
        assert sum(result.tricks) == rules.tricks
        standing = standing.after(rules, result)
        assert not ending.outcome(rules, standing).over
    return standing.scores, standing.bags


@pytest.mark.parametrize("gentle", [False, True])
def test_classic_scores_are_reached_by_plain_hands(gentle):
    random = Random(4)
    sample = [(random.randint(-199, 499), random.randint(-199, 499)) for _ in range(150)]
    for scores in CORNERS + sample:
        bags = tuple(score % 10 for score in scores)
        route = route_to(CLASSIC, scores, bags, gentle)
        assert route, scores
        assert reached(CLASSIC, route) == (scores, bags)
        assert all(bid.tricks for result in route for bid in result.auction)
        assert not gentle or all(4 <= sum(result.tricks[::2]) <= 9 for result in route)


@pytest.mark.parametrize(
    ("name", "scores", "bags"),
    [
        ("pagat", (-300, 120), (0, 0)),
        ("suicide", (83, -40), (3, 0)),
        ("solo", (41, 0, -30, 90), (1, 0, 0, 0)),
    ],
)
def test_scores_are_reached_under_other_rules(name, scores, bags):
    rules = load_ruleset(name)
    assert reached(rules, route_to(rules, scores, bags)) == (scores, bags)


def test_no_route_leads_to_a_pair_that_no_game_reaches():
    assert route_to(CLASSIC, (480, 0), (9, 0)) is None


def test_a_score_implies_its_bags():
    assert starting_standing(CLASSIC, {1: (-52, None)}, adapt=False)[:2] == ((0, -52), (0, 8))


@pytest.mark.parametrize("start", [(480, 9), (500, 0), (-200, 0)])
def test_an_unreachable_or_finished_start_is_impossible(start):
    with pytest.raises(Impossible):
        starting_standing(CLASSIC, {0: start}, adapt=False)

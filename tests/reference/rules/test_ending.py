import pytest

from spades_ref import load_ruleset
from spades_ref.rules.ending import outcome
from spades_ref.rules.scoring import Standing

GOES_ON, DRAW = (False, None), (True, None)


@pytest.mark.parametrize(
    ("settings", "scores", "rest", "expected"),
    [
        ({}, (499, -199), {}, GOES_ON),
        ({}, (500, 499), {}, (True, 0)),
        ({}, (-200, -199), {}, (True, 1)),
        ({}, (510, 520), {}, (True, 1)),
        ({}, (510, 510), {}, GOES_ON),
        ({"end.tie": "draw"}, (510, 510), {}, DRAW),
        ({"table.sides": 4}, (-200, 40, 90, 10), {}, (True, 2)),
        ({"end.hands": 5}, (10, 20), {"hands": 4}, GOES_ON),
        ({"end.hands": 5}, (10, 20), {"hands": 5}, (True, 1)),
        ({"end.sets": 2}, (600, 0), {"sets": (2, 1)}, (True, 1)),
        ({"end.sets": 2}, (50, 0), {"sets": (2, 2)}, (True, 0)),
        ({"end.sets_in_a_row": 2}, (50, 0), {"sets": (3, 0), "sets_in_a_row": (1, 0)}, GOES_ON),
        ({"boston.wins": True}, (100, 600), {"boston": 0}, (True, 0)),
        ({"boston.bonus": 50}, (100, 200), {"boston": 0}, GOES_ON),
    ],
)
def test_outcome(settings, scores, rest, expected):
    rules = load_ruleset("classic", settings)
    assert outcome(rules, Standing.start(rules, scores)._replace(**rest))[:2] == expected

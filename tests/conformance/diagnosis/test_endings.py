"""Faults in how a game ends: each is told once, under its own clause, with its condition."""

from faults.classic_engine import Engine, questioned
from faults.measure import run
from faults.mixtures import mixed


def faults_of(engine, **more):
    return [found for found in run(questioned(engine), **more).findings if not found.house_rule]


class ThirteenWinsWithANilsHelp(Engine):
    def ending(self):
        for side in (0, 1):
            if sum(self.bids[side::2]) == sum(self.tricks[side::2]) == 13:
                return True, side
        return super().ending()


def test_a_game_that_is_won_by_taking_every_trick_is_not_put_under_a_limit():
    (found,) = faults_of(ThirteenWinsWithANilsHelp)
    assert found.clause == "boston"
    assert "bids every trick and its seats take them all" in found.condition


def test_a_boston_that_a_failed_nil_completes_breaks_the_rule_of_the_boston():
    found = faults_of(ThirteenWinsWithANilsHelp, settings=(("boston.wins", "true"),))
    assert [each.clause for each in found] == ["boston"]


def test_naming_the_loser_and_missing_an_end_are_two_faults():
    engine = mixed(
        champion=lambda self: self.scores.index(min(self.scores)),
        at_target=lambda self, side: self.scores[0] >= 500,
        at_floor=lambda self, side: False,
    )
    assert sorted(found.got for found in faults_of(engine)) == ["a win for East-West", "the game goes on"]


def test_a_tie_that_bags_break_is_found_where_they_have_no_limit():
    engine = mixed("misapplied/fewer-bags-break-a-tie", bag_penalty=lambda self, had, new: (0, had + new))
    (found,) = faults_of(engine)
    assert found.clause == "tie"
    assert "the sides' bags differ" in found.condition

"""Faults in how a game ends: each is told once, under its own clause, with its condition."""

from faults.classic_engine import Engine, questioned
from faults.measure import run
from faults.mixtures import mixed
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past
from spades_conformance.kit import Unsupported
from spades_ref import load_ruleset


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


def test_a_game_that_plays_on_too_long_after_a_tie_breaks_the_rule_of_the_tie():
    def ending(self):
        was_tied = self.before[0] == self.before[1] >= 500
        return (False, None) if was_tied else Engine.ending(self)

    (found,) = faults_of(mixed(ending=ending))
    assert found.clause == "tie"
    assert "the hand before ended in a tie at a limit" in found.condition


def test_a_floor_is_measured_on_an_engine_that_takes_no_start_past_it():
    def start_scores(self, request):
        if min(request.get("scores", [0])) <= -500:
            raise Unsupported("that game is over")
        Engine.start_scores(self, request)

    report = run(mixed(floor=-500, nil=50, start_scores=start_scores), shard=(1, 8))
    assert report.house_rules == {"end.floor": -500, "nil.points": 50}


def test_two_sides_are_taken_past_the_target_though_an_exact_contract_scores_nothing():
    names = (
        "typos/fewer-bags-win-when-both-pass-the-target",
        "at_the_sheet/exact-contract-falls-through-both-branches",
    )
    assert "higher-wins" in [found.clause for found in faults_of(mixed(*names, target=750))]


def test_who_wins_is_not_passed_on_games_at_the_floor_alone():
    def judged(*scores):
        return Ended(Past(scores, (0, 0)), True, 0, True).judge(load_ruleset())

    assert "higher-wins" in judged(520, 510).decided
    assert judged(-210, -220).ok
    assert "higher-wins" not in judged(-210, -220).decided

"""A scenario shows a wrong answer only if its own steps bring it about."""

from faults.classic_engine import Engine
from faults.measure import EIGHTH, replays, run
from faults.mixtures import mixed
from spades_conformance.diagnosis.in_the_text import is_in_the_text
from spades_conformance.facts.choices import choice_at
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import scores_in
from spades_conformance.scenarios.building import hand_steps, trick_step
from spades_conformance.scenarios.story import Step
from spades_ref import HandResult, Move, load_ruleset
from spades_ref.hand import Hand
from spades_ref.rules.scoring import Standing

CLASSIC = load_ruleset()


def test_an_ending_needs_the_tricks_of_its_whole_hand():
    result = HandResult.of([3, 3, 3, 3], [4, 3, 3, 3])
    ended = Ended(Past((61, 60), None, result, Past(None, None)), True, 0, True)
    assert is_in_the_text(ended, (*hand_steps(result), Step("goes_on")), CLASSIC)
    assert not is_in_the_text(ended, (*trick_step(0, ["4S", "2D", "3C", "2S"]), Step("goes_on")), CLASSIC)


def test_a_score_needs_the_tricks_of_its_whole_hand():
    result = HandResult.of([3, 3, 3, 3], [4, 3, 3, 3])
    score = scores_in(Past((0, 0), None, result, Past((0, 0), (0, 0))))[0]
    assert is_in_the_text(score, (*hand_steps(result), Step("kept")), CLASSIC)
    assert not is_in_the_text(score, (*trick_step(0, ["4S", "2D", "3C", "2S"]), Step("kept")), CLASSIC)


def test_a_choice_that_was_met_in_setting_up_the_last_one_is_not_told():
    cards = CLASSIC.deck.cards
    hand = Hand(CLASSIC, 3, Standing.start(CLASSIC), [cards[seat::4] for seat in range(4)])
    for seat in range(4):
        hand.apply(Move("bid", seat, 3))
    choice = choice_at(hand, "play")

    def is_told(seat, held):
        story = (Step("holds", seat, cards=held), Step("may_play", seat, cards=held[:1]))
        return is_in_the_text(choice, story, CLASSIC)

    assert is_told(0, choice.hand)
    assert not is_told(0, choice.hand[:2])
    assert not is_told(1, choice.hand)


def test_the_score_of_a_hand_that_only_leads_up_to_the_start_is_not_told():
    stated, earlier = HandResult.of([3, 3, 3, 3], [4, 3, 3, 3]), HandResult.of([1, 5, 1, 5], [4, 3, 3, 3])
    story = (Step("start", 0, number=25, bags=5), *hand_steps(stated), Step("hand_score", 0, number=61))
    scores = (scores_in(Past((0, 0), None, each, Past((0, 0), (0, 0))))[0] for each in (stated, earlier))
    assert [is_in_the_text(each, story, CLASSIC) for each in scores] == [True, False]


def test_an_engine_that_takes_no_dealer_gets_a_scenario_with_the_seat_and_the_step_that_fail():
    def leads(self, hand):
        return ["2C"] if "2C" in hand and not self.played else Engine.leads(self, hand)

    engine = mixed(leads=leads, can=("set_deal", "set_scores", "refuse"))
    (found,) = run(engine, shard=EIGHTH).findings
    seat = found.summary.split()[0]
    assert f"Then {seat} may play" in found.scenario
    assert replays(found.scenario, engine)

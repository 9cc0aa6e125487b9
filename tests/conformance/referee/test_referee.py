"""The referee is fed the reference's requests and replies, some of them altered."""

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.protocol.replies import DONE, Reply, read_reply
from spades_conformance.protocol.requests import STATE, Request, deal_request
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.referee import Referee
from spades_ref import load_ruleset
from spades_ref.cards import PACK

RULES = load_ruleset("classic").strictly()
HANDS = [list(PACK[seat::4]) for seat in range(4)]  # each holds some of every suit


class Table:
    """A game that West has dealt. `shown` alters the state that follows a request."""

    def __init__(self, unchecked=None, hides=(), **start):
        self.hides = hides
        self.adapter, self.notes = ReferenceAdapter(RULES), Notes(RULES, unchecked or {})
        self.referee = Referee(self.notes, ("new_game", "deal", "bid", "play", "state"), refuses=True)
        self.exchange(Request.of("new_game", seed=1, dealer=3, **start))
        self.send(deal_request(HANDS))

    def exchange(self, request, **shown):
        reply = self.adapter.handle({"id": 1, "op": request.op, **request.fields})
        reply = {name: value for name, value in reply.items() if name not in self.hides}
        self.referee.observe(request, read_reply(request.op, reply | shown))

    def send(self, request, **shown):
        self.exchange(request)
        self.exchange(STATE, **shown)

    def bid(self):
        for seat in range(4):
            self.send(Request.of("bid", seat=seat, bid=3))
        return self

    def play(self, cards=1, **last_shown):
        game = self.adapter.game
        for left in range(cards, 0, -1):
            request = Request.of("play", seat=game.turn, card=game.legal_plays()[0])
            self.send(request, **last_shown if left == 1 else {})
        return self

    def suspects(self):
        return [violation.judgment.involved for violation in self.notes.violations]


def test_a_right_hand_is_credited_with_what_it_showed_and_no_more():
    table = Table().bid().play(52)
    assert (table.suspects(), table.referee.stop) == ([], None)
    assert table.notes.decided() >= {"deal", "first-lead", "follow-suit", "winner-leads", "thirteen-tricks"}
    assert table.notes.decided().isdisjoint({"nil-made", "refusal", "game-over", "dealer-rotates"})
    assert table.referee.standing.scores == table.adapter.game.standing.scores


def test_a_refusal_of_an_illegal_move_is_credited():
    table = Table()
    table.send(Request.of("bid", seat=2, bid=3))
    assert table.suspects() == []
    assert table.notes.decided() >= {"bid-order", "refusal"}


def test_a_refusal_that_changes_the_game_is_wrong_and_stops_it():
    table = Table()
    table.send(Request.of("bid", seat=2, bid=3), bids=[None, None, 3, None])
    ((suspect, *_),) = table.suspects()
    assert (suspect, table.referee.stop.status) == ("refusal", "blocked")


@pytest.mark.parametrize(
    ("card", "reply", "clause"),
    [
        (HANDS[0][-1], DONE, "spade-lead"),
        (HANDS[1][0], DONE, "own-card"),
        (HANDS[0][0], Reply("refused", reason="no"), "first-lead"),
    ],
)
def test_a_lead_that_is_wrongly_taken_or_refused(card, reply, clause):
    table = Table().bid()
    table.referee.observe(Request.of("play", seat=0, card=card), reply)
    (suspects,) = table.suspects()
    assert clause in suspects


@pytest.mark.parametrize(
    ("cards", "shown", "clause"),
    [
        (1, {"turn": 2}, "turn-order"),
        (1, {"legal": HANDS[1]}, "follow-suit"),
        (4, {"tricks": [1, 0, 0, 0], "turn": 0}, "led-suit-wins"),
    ],
)
def test_a_wrong_state_is_held_against_its_clause(cards, shown, clause):
    assert clause in Table().bid().play(cards, **shown).suspects()[0]


def test_a_wrong_score_is_one_violation_and_the_referee_goes_on_from_it():
    right = Table().bid().play(52).adapter.game.standing.scores
    wrong = (right[0] + 10, right[1])
    table = Table().bid().play(52, scores=list(wrong))
    assert [violation.fact.area for violation in table.notes.violations] == ["scores"]
    assert (table.referee.standing.scores, table.referee.stop) == (wrong, None)


def test_a_game_that_ends_too_soon_is_wrong_in_its_ending_alone():
    table = Table().bid().play(52, over=True, winner=0)
    assert [violation.fact.area for violation in table.notes.violations] == ["endings"]


def test_a_deal_that_is_taken_shows_that_the_game_went_on_where_no_state_says_so():
    table = Table(hides=("over", "winner")).bid().play(52)
    assert not any(fact.area == "endings" for fact, _ in table.notes.right)
    table.send(deal_request(HANDS))
    assert [fact.over for fact, _ in table.notes.right if fact.area == "endings"] == [False]


def test_an_error_is_a_crash_and_nothing_more_is_judged_until_a_new_game():
    table = Table()
    table.referee.observe(Request.of("bid", seat=0, bid=3), Reply("error", reason="KeyError"))
    table.exchange(STATE, turn=2)
    assert [violation.fact.area for violation in table.notes.violations] == ["crash"]
    assert table.referee.stop.status == "blocked"
    table.exchange(Request.of("new_game", seed=1, dealer=3))
    assert table.referee.stop is None


def test_a_clause_left_to_the_caller_is_neither_accused_nor_credited():
    table = Table(unchecked={"follow-suit": "the app does it"}).bid().play(1, legal=HANDS[1])
    assert (table.suspects(), table.notes.dropped) == ([], True)
    assert "follow-suit" not in table.notes.decided()


def test_a_refused_move_by_a_seat_that_the_table_lacks_is_right():
    table = Table()
    table.referee.observe(Request.of("bid", seat=9, bid=3), Reply("refused"))
    assert (table.notes.violations, "bid-once" in table.notes.credits) == ([], True)

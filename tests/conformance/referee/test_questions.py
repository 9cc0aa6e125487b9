import pytest

from spades_conformance.facts.past import Past
from spades_conformance.protocol.replies import Reply
from spades_conformance.referee.notes import Notes
from spades_conformance.referee.questions import score_question, trick_question
from spades_ref import HandResult, load_ruleset

RULES = load_ruleset("classic")
TRUMPED = trick_question(RULES, 1, ("AH", "2S", "KH", "3H"))
TENTH_BAG = score_question(RULES, Past((109, 0), (9, 0)), HandResult.of([3, 3, 3, 3], [4, 3, 3, 3]))


def noted(question, reply):
    notes = Notes(RULES, {})
    question.note_answer(notes, reply)
    return notes


def test_a_request_holds_the_position_and_not_the_answer():
    assert TRUMPED.request.text == '{"op":"trick_winner","leader":1,"cards":["AH","2S","KH","3H"]}'
    assert TENTH_BAG.request.fields.keys() == {"hands", "scores", "bags"}


@pytest.mark.parametrize(
    ("question", "right", "wrong", "clause"),
    [
        (TRUMPED, {"winner": 2}, {"winner": 1}, "trump-wins"),
        (TENTH_BAG, {"scores": [70, 60]}, {"scores": [170, 60]}, "bag-penalty"),
    ],
)
def test_an_answer_is_credited_or_accused(question, right, wrong, clause):
    notes = noted(question, Reply("done", right))
    assert (notes.violations, clause in notes.decided()) == ([], True)
    for reply in (Reply("done", wrong), Reply("error", reason="KeyError")):
        notes = noted(question, reply)
        (violation,) = notes.violations
        assert (clause in violation.judgment.involved, clause in notes.decided()) == (True, False)


def test_a_refused_question_is_wrong_and_an_unsupported_one_shows_nothing():
    assert noted(TRUMPED, Reply("refused", reason="no")).violations
    notes = noted(TRUMPED, Reply("unsupported", reason="no"))
    assert (notes.violations, notes.decided()) == ([], set())

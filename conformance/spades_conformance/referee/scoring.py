"""Judging the `state` that follows a hand's last card: the scores, and the end of the game."""

from typing import TYPE_CHECKING

from spades_conformance.referee.scores import Ended, Past, facts_of_hand
from spades_conformance.wire.messages import Message
from spades_ref import HandResult

if TYPE_CHECKING:
    from spades_conformance.referee.referee import Referee


def judge_score(referee: "Referee", shown: Message) -> None:
    assert referee.hand
    referee.unscored = False
    referee.hand_log.result = referee.hand.result
    referee.notes.credits.update(("thirteen-tricks", "deal"))
    scores, bags = (tuple(shown[field]) if field in shown else None for field in ("scores", "bags"))
    before, referee.past = referee.past, Past(scores, bags, referee.hand.result, referee.past)
    facts = facts_of_hand(referee.past, shown.get("over"), shown.get("winner"), "winner" in shown)
    ended = facts.pop() if facts and isinstance(facts[-1], Ended) else None
    in_doubt = "score" in referee.muted or (referee.tricks_in_doubt and "tricks" not in shown)
    if (
        in_doubt
        and not all(fact.judge(referee.rules).ok for fact in facts)
        and ("score" in referee.muted or _another_last_trick_explains(referee, before))
    ):
        referee.lost = "the engine's count of the tricks is in doubt"
        return
    right = sum(map(referee.note, facts)) == len(facts)
    counts_sets = (
        referee.rules["end.sets"] or referee.rules["end.sets_in_a_row"] or referee.rules["boston.wins"]
    )
    if ended and (right or not counts_sets) and not referee.note(ended):
        referee.lost = "the engine and the rules differ on whether the game is over"
    if not right and (counts_sets or (bags is None and referee.rules["bags.limit"])):
        referee.lost = "after a wrong score, the engine's bags and sets are not known"
    referee.over = isinstance(ended, Ended) and ended.over


def _another_last_trick_explains(referee: "Referee", before: Past) -> bool:
    assert referee.hand
    for seat in range(referee.rules.players):
        tricks = list(referee.hand.tricks)
        tricks[referee.hand.played[-1].winner] -= 1
        tricks[seat] += 1
        other = Past(
            referee.past.scores,
            referee.past.bags,
            HandResult(tuple(referee.hand.auction), tuple(tricks)),
            before,
        )
        if all(fact.judge(referee.rules).ok for fact in facts_of_hand(other, None, None, False)):
            return True
    return False

"""Judging the `state` that follows a hand's last card: the scores, and the end of the game."""

from dataclasses import replace
from typing import TYPE_CHECKING

from spades_conformance.facts import grounds
from spades_conformance.facts.scores import Ended, Past, facts_of_hand
from spades_conformance.protocol.messages import Message
from spades_ref import HandResult
from spades_ref.rules import ending

if TYPE_CHECKING:
    from spades_conformance.referee.referee import Referee


def judge_score(referee: "Referee", shown: Message) -> None:
    assert referee.hand
    rules = referee.rules
    referee.unscored = False
    referee.hand_log.result = referee.hand.result
    referee.notes.credits.update(("thirteen-tricks", "deal"))
    scores, bags = (tuple(shown[field]) if field in shown else None for field in ("scores", "bags"))
    before, referee.past = referee.past, Past(scores, bags, referee.hand.result, referee.past)
    facts = facts_of_hand(referee.past, shown.get("over"), shown.get("winner"), "winner" in shown)
    ended = facts.pop() if facts and isinstance(facts[-1], Ended) else None
    right = all(fact.judge(rules).ok for fact in facts)
    by_last_trick = not right and "tricks" not in shown and _last_trick_explains(referee, before)
    if not right and ("score" in referee.muted or (referee.tricks_in_doubt and by_last_trick)):
        referee.lost, referee.notes.dropped = "the engine's count of the tricks is in doubt", True
        return
    last_trick = ("thirteen-tricks", *grounds.trick_grounds(rules, referee.hand.played[-1].cards))
    for fact in facts:
        referee.note(fact, last_trick * by_last_trick)
    counts_sets = ending.turns_on_contracts(rules)
    if ended and (right or not counts_sets) and not referee.note(ended):
        referee.lost = "the engine and the rules differ on whether the game is over"
    if not right and (counts_sets or (bags is None and rules["bags.limit"])):
        referee.lost = "after a wrong score, the engine's bags and sets are not known"
    referee.over = isinstance(ended, Ended) and ended.over
    if referee.log:
        referee.log.over = referee.over


def _last_trick_explains(referee: "Referee", before: Past) -> bool:
    """No lead follows the last trick to show who took it, so it may have gone to another seat or to none."""
    hand, rules = referee.hand, referee.rules
    assert hand
    for taker in (*range(rules.players), None):
        tricks = [
            won + (seat == taker) - (seat == hand.played[-1].winner) for seat, won in enumerate(hand.tricks)
        ]
        other = replace(referee.past, result=HandResult(tuple(hand.auction), tuple(tricks)), before=before)
        if all(fact.judge(rules).ok for fact in facts_of_hand(other, None, None, False)):
            return True
    return False

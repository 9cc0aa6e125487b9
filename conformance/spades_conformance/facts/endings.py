"""Facts about whether a game ended, and who won it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Account, Area, Fact, Judgment, spell_offences
from spades_conformance.facts.grounds import Clauses
from spades_conformance.facts.past import Past, could_start, standing_at
from spades_conformance.facts.scores import scores_in
from spades_conformance.protocol.replies import Shown
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Ruleset
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing


@dataclass(slots=True, unsafe_hash=True)
class Ended(Fact):
    area: ClassVar[Area] = "endings"
    past: Past
    over: bool
    winner: int | None
    winner_shown: bool

    def _gap_to(self, right: ending.Outcome) -> int:
        """A game that should be won, and only has another winner, is nearer. It still shows the limit."""
        is_wrong = self.over != right.over or (
            self.over and self.winner_shown and self.winner != right.winner
        )
        return is_wrong * (1 if self.over and right.winner is not None else 2)

    def distance(self, rules: Ruleset) -> int:
        scores = self.past.scores
        if scores and not ending.turns_on_contracts(rules) and not self.past.has_rulings:  # so none is scored
            none = (0,) * len(scores)
            return self._gap_to(ending.outcome(rules, Standing(scores, none, none, none, self.past.hands)))
        return self._gap_to(ending.outcome(rules, standing_at(rules, self.past)))

    def judge(self, rules: Ruleset) -> Judgment:
        standing = standing_at(rules, self.past)
        right = ending.outcome(rules, standing)
        by_nil = ("nil-sets",) if self._turns_on_a_failed_nil(rules, right) else ()
        if self._gap_to(right):
            is_near_a_boston = rules["boston.wins"] and not right.clauses and self.sweeper(rules) is not None
            by_boston = ("boston",) * is_near_a_boston
            suspects = (*by_nil, *by_boston, *grounds.ending_suspects(rules, standing, right, self.over))
            return Judgment(False, suspects, broken=suspects[:1] if self.over else right.clauses)
        limits = [clause for clause in right.clauses if clause not in ("tie", "higher-wins")]
        # A limit shows only in a game that it alone ended.
        decided = [*by_nil, *limits[: len(limits) == 1 and right.over]]
        # Engines settle a game at the floor apart from one at the target, where most games end.
        decided += right.clauses[len(limits) :] * ("floor" not in limits or not rules["end.target"])
        return Judgment(
            True, right.clauses, tuple(c for c in decided if c != "higher-wins" or self.winner_shown)
        )

    def sweeper(self, rules: Ruleset) -> int | None:
        """Return the side whose seats took every trick of the last hand, if one did."""
        tricks = self.past.result.tricks if self.past.result else ()
        takers = {rules.side_of(seat) for seat, taken in enumerate(tricks) if taken}
        return takers.pop() if len(takers) == 1 else None

    def _turns_on_a_failed_nil(self, rules: Ruleset, right: ending.Outcome) -> bool:
        if rules["nil.failure"] != "counts_as_set":
            return False
        return ending.outcome(rules, standing_at(_with_nils_alone(rules), self.past)) != right

    def doubts(self, rules: Ruleset) -> Clauses:
        """Return the clauses of the hand's scores, if the ending is right for the totals that are due."""
        due = replace(self, past=replace(self.past, scores=None, bags=None))
        scores = scores_in(self.past) if self.past.before and not due.distance(rules) else []
        return tuple(clause for fact in scores if fact.error(rules) for clause in fact.judge(rules).involved)

    def could_arise(self, rules: Ruleset) -> bool:
        return could_start(rules, self.past)

    def left_behind(self, rules: Ruleset) -> int:
        standing = standing_at(rules, self.past)
        return max(standing.sets) * (standing.hands == 1 and not any(self.past.start().scores or ()))

    def describe(self, rules: Ruleset) -> Account:
        standing = standing_at(rules, self.past)
        right = ending.outcome(rules, standing)
        scores = " and ".join(
            [f"{rules.side_name(side)} {score}" for side, score in enumerate(standing.scores)]
        )
        counts_sets = rules["end.sets"] or rules["end.sets_in_a_row"]
        sets = f", with {' and '.join([str(count) for count in standing.sets])} sets" if counts_sets else ""
        when = f"hand {standing.hands}" if standing.hands > 1 else "a hand" if standing.hands else "no hand"
        causes = spell_offences(rules, standing.offences)
        if standing.hands == 1 and rules["end.first_hand_min"] and self.past.result:
            taken = [str(sum(self.past.result.tricks[side :: rules.sides])) for side in range(rules.sides)]
            causes += f" It is the game's first, and the sides take {' and '.join(taken)} tricks."
        return Account(
            f"After {when} the scores are {scores}{sets}.{causes}",
            _ending(rules, right.over, right.winner, True),
            _ending(rules, self.over, self.winner, self.winner_shown),
        )

    def then_steps(self, rules: Ruleset) -> Story:
        right = ending.outcome(rules, standing_at(rules, self.past))
        if not right.over:
            return (Step("goes_on"),)
        return (Step("drawn") if right.winner is None else Step("wins_game", right.winner),)

    def story(self, rules: Ruleset) -> Story:
        if self.past.before is None or self.past.result is None:
            return ()
        before = standing_at(rules, self.past.before)
        return (*start_steps(rules, before.scores, before.bags), *hand_steps(self.past.result))

    def size(self) -> int:
        results = self.past.results()
        nils = sum(not bid.tricks for result in results for bid in result.auction)
        return (
            100 * len(results)
            + 30 * nils
            + sum(self.past.start().bags or ())
            + sum(map(abs, self.past.scores or ())) // 50
        )


def ending_in(past: Past, shown: Shown) -> Ended | None:
    """Return whether the engine ended the game after the last hand; None if it does not show that."""
    over, winner = shown.get("over"), shown.get("winner")
    if over is None and winner is None and "winner" in shown and past.scores:
        # No winner means that the game goes on, unless the scores are level enough for a draw.
        over = False if past.scores.count(max(past.scores)) == 1 else None
    return (
        None if over is None and winner is None else Ended(past, over is not False, winner, "winner" in shown)
    )


def may_have_been_drawn(rules: Ruleset, standing: Standing, shown: Shown) -> bool:
    """Whether the engine was free to end the game on a tie, and has not said if it did."""
    is_unsaid = "over" not in shown and "end.tie" in rules.open
    return is_unsaid and bool(standing.hands) and "tie" in ending.outcome(rules, standing).clauses


@lru_cache(maxsize=16)
def _with_nils_alone(rules: Ruleset) -> Ruleset:
    return rules.varied({"nil.failure": "alone"})


def _ending(rules: Ruleset, over: bool, winner: int | None, winner_shown: bool) -> str:
    if not over:
        return "the game goes on"
    if not winner_shown:
        return "the game is over"
    return "a draw" if winner is None else f"a win for {rules.side_name(winner)}"

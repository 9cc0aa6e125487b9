"""The scores of one recorded game. Each hand is judged from the figures that the record had before it.

After a wrong figure, a record may go on from that one or from the right one, and neither is a second finding.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from spades_conformance.audit.by_side import unsplit_nils
from spades_conformance.audit.endings import Endings, KnownPast
from spades_conformance.audit.hands import JudgedHand
from spades_conformance.audit.notes import Ending, PlacedNotes, Scored
from spades_conformance.audit.offences import Offences, ScoredFrom
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.records import GameRecord, HandRecord
from spades_ref.records.sheets.hands import nil_tricks_needed
from spades_ref.rules.scoring import SideScore
from spades_ref.rules.standings import could_stand

_LONGEST_PAST = 100  # hands; a past is hashed and followed by recursion


class _Claims(NamedTuple):
    points: int | None
    total: int | None
    bags: int | None


class _PossibleStart(NamedTuple):
    """One standing that a side may have had before the hand, and what the hand scores from there."""

    score: int
    bags: int
    scored: SideScore
    errors: int  # among the claims


@dataclass
class _SideFigures:
    """What a side may stand on. The lists start with the record's figure; the others are right, if known."""

    scores: list[int]
    counts: Sequence[int]
    score: int | None = None
    bags: int | None = None
    counts_on: bool = False  # its count of bags does not start again after a penalty


@lru_cache(maxsize=1024)
def _possible_bags(rules: Ruleset, score: int | None) -> Sequence[int]:
    counts = range(rules["bags.limit"] or 1)
    return [bags for bags in counts if score is not None and could_stand(rules, score, bags)] or counts


def _only(values: Sequence[int]) -> int | None:
    return values[0] if len(set(values)) == 1 else None


def _distinct(*values: int | None) -> list[int]:
    return [value for value in dict.fromkeys(values) if value is not None]


class Totals:
    def __init__(self, notes: PlacedNotes, game: GameRecord, offences: Offences) -> None:
        self.notes, self.rules = notes, notes.rules
        self.whole_past = not game.excerpt  # so sets and hands can be counted
        self.sides = [self._start(game, side) for side in range(self.rules.sides)]
        self.past, self._depth = Past(*self._figures()), 0
        self._endings = Endings(notes, offences)

    def _start(self, game: GameRecord, side: int) -> _SideFigures:
        score = game.start_scores[side] if game.start_scores else None if game.excerpt else 0
        if game.start_bags or not (game.excerpt or score):
            counts = [game.start_bags[side] if game.start_bags else 0]
        else:  # a head start may come without bags
            counts = _distinct(*_possible_bags(self.rules, score), None if game.excerpt else 0)
        return _SideFigures(_distinct(score), counts, score, _only(counts), self.notes.running is not None)

    def _figures(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        scores = tuple([side.scores[0] if side.scores else 0 for side in self.sides])
        return scores, tuple([side.counts[0] for side in self.sides])

    @property
    def scores(self) -> tuple[int, ...] | None:
        """Return the sides' scores, or None if there is any doubt of them."""
        return self.past.scores if all(len(side.scores) == 1 for side in self.sides) else None

    def enter(self, hand: HandRecord, judged: JudgedHand) -> ScoredFrom | None:
        """Judge the hand's figures, and return what it was scored from, if it could be scored."""
        notes = self.notes
        claims = [self._claims(hand, side) for side in range(self.rules.sides)]
        field = "scores" if hand.scores else "points" if hand.points else "bags"
        notes.move_to(hand, field)
        scored = scored_from = None
        if judged.thrown_in:
            self._judge_thrown_in(claims, "total-min" if hand.redeal is None else "redeal")
        elif choice := self._likeliest(judged, claims):
            scored_from = ScoredFrom(choice[0], tuple([starts[0].bags for starts in choice[1]]))
            scored = self._score(hand, *choice, claims)
        else:
            self._take_on_trust(claims)
        if notes.running is not None:
            notes.running.append(self._running_score(hand, judged, scored))
        return scored_from

    def _claims(self, hand: HandRecord, side: int) -> _Claims:
        limit = self.rules["bags.limit"]
        bags = hand.bags[side] if hand.bags and limit else None
        if bags is not None and bags > 0 and self.sides[side].counts_on:
            bags %= limit
        return _Claims(
            hand.points[side] if hand.points else None, hand.scores[side] if hand.scores else None, bags
        )

    def _judge_thrown_in(self, claims: list[_Claims], clause: str) -> None:
        for number, (side, (points, total, _)) in enumerate(zip(self.sides, claims)):
            moved = total is not None and side.scores and total not in side.scores
            if points or moved:
                got = f"{self.rules.side_name(number)} {total if moved else points}"
                self.notes.misfit(clause, "The hand is thrown in.", "no score for it", got)
                side.scores = _distinct(total, *side.scores)
                self.past = replace(self.past, scores=self._figures()[0])

    def _take_on_trust(self, claims: list[_Claims]) -> None:
        """Go on from the record's own figures, where it does not say enough to score the hand."""
        for side, (points, total, bags) in zip(self.sides, claims):
            if points is not None and side.scores:
                sums = [score + points for score in side.scores]
                if total is not None and total not in sums:
                    self._does_not_add_up(self.sides.index(side), side.scores[0], points, total)
                side.scores = _distinct(total, *sums) if total not in sums else [total]
            else:
                side.scores = _distinct(total)
            side.counts = [bags] if bags is not None and bags >= 0 else _possible_bags(self.rules, None)
            side.score, side.bags = _only(side.scores), _only(side.counts)
        self.past, self._depth, self.whole_past = Past(*self._figures()), 0, False

    def _does_not_add_up(self, side: int, before: int, points: int, total: int) -> None:
        situation = f"The total of {self.rules.side_name(side)} is {before}, and the hand scores {points}."
        self.notes.misfit("running-total", situation, str(before + points), str(total))
        self.notes.sides[len(self.notes.violations) - 1] = side

    def _likeliest(
        self, judged: JudgedHand, claims: list[_Claims]
    ) -> tuple[HandResult, list[list[_PossibleStart]]] | None:
        """Return the result that best fits the claims, and by side the starts that fit it best."""
        if not judged.results or (
            self.rules["bags.paid_to_opponents"] and any(side.bags is None for side in self.sides)
        ):
            return None
        tried = [(result, self._possible_starts(result, claims)) for result in judged.results]
        if len(tried) == 1:
            return tried[0]
        errors = [sum(starts[0].errors for starts in by_side) for _, by_side in tried]
        best = [each for each, count in zip(tried, errors) if count == min(errors)]
        scores = {tuple(starts[0].scored._replace(lines=()) for starts in by_side) for _, by_side in best}
        if judged.in_doubt and len(scores) > 1 and not min(errors):
            return None
        return min(best, key=lambda each: sum(map(_gap, each[1], claims)))

    def _possible_starts(self, result: HandResult, claims: list[_Claims]) -> list[list[_PossibleStart]]:
        counts = self._figures()[1]
        usual = score_hand(self.rules, result, counts)
        by_side = []
        for number, (side, (points, total, bags)) in enumerate(zip(self.sides, claims)):
            starts = []
            for count in side.counts:
                scored = usual[number]
                if count != counts[number]:
                    scored = score_hand(self.rules, result, _replaced(counts, number, count))[number]
                errors = (points not in (None, scored.points)) + (bags not in (None, scored.bags))
                for score in side.scores or [0]:
                    adds_up = not side.scores or total in (None, score + scored.points)
                    starts.append(_PossibleStart(score, count, scored, errors + (not adds_up)))
            by_side.append(sorted(starts, key=lambda start: start.errors))
        return by_side

    def _score(
        self, hand: HandRecord, result: HandResult, by_side: list[list[_PossibleStart]], claims: list[_Claims]
    ) -> list[SideScore] | None:
        """Judge each side's figures for the hand, and return its right scores if they are known."""
        rules, figures = self.rules, self._figures()
        right = [
            next((start.scored for start in starts if start.bags == side.bags), None)
            for side, starts in zip(self.sides, by_side)
        ]
        usual = tuple(
            next(start.scored.bags for start in starts if start.bags == bags)
            for starts, bags in zip(by_side, figures[1])
        )
        for number, starts in enumerate(by_side):
            self._judge(hand, number, result, starts[0], claims[number], figures)
            right[number] = self._advance(self.sides[number], starts, claims[number], right[number])
        scores, counts = self._figures()
        self._depth += 1
        if self._depth > _LONGEST_PAST:
            self.past, self._depth, self.whole_past = Past(scores, counts), 0, False
        else:
            # Bags that the record does not show stay out of the past, since other rules would count others.
            is_stated = hand.bags is not None and None not in hand.bags and rules["bags.limit"]
            shown = is_stated or counts != usual
            self.past = Past(scores, counts if shown else None, result, self.past)
        return None if None in right else [side for side in right if side]

    def _judge(
        self,
        hand: HandRecord,
        side: int,
        result: HandResult,
        start: _PossibleStart,
        claims: _Claims,
        figures: tuple[tuple[int, ...], tuple[int, ...]],
    ) -> None:
        notes, (points, total, bags), (scores, counts) = self.notes, claims, figures
        total = total if self.sides[side].scores else None
        if not start.errors and (not notes.thorough or (points is None and total is None)):
            return
        before = self.past
        if (start.score, start.bags) != (scores[side], counts[side]):
            before = Past(_replaced(scores, side, start.score), _replaced(counts, side, start.bags))
        right = start.score + start.scored.points
        claimed = start.score + points if points is not None else right if total is None else total
        at = notes.at
        if start.errors:
            field = "bags" if claimed == right else "scores" if points is None else "points"
            notes.at = at._replace(line=hand.line(field))
        fact = SideScored(before, result, side, claimed, bags, is_pooled="tricks" in hand.by_side)
        if not start.errors and before is not self.past and self.sides[side].bags is not None:
            # It has gone back to the right figures, unless a house rule has brought it there.
            notes.echoes.append(replace(fact, before=self.past))
        else:
            adds_up = total is not None and start.score != 0 and (points is None or not start.errors)
            if not notes.add(fact, unproven="" if adds_up else "running-total") and not adds_up:
                notes.acquit("running-total")
            if start.errors and unsplit_nils(self.rules, hand, side):
                needed = nil_tricks_needed(self.rules, hand, side)
                notes.remarks[len(notes.violations) - 1] = (
                    f"No share of the tricks gives that score, and {needed}"
                )
        notes.at = at
        if points is not None and total is not None and total not in (claimed, right):
            self._does_not_add_up(side, start.score, points, total)

    def _advance(
        self, side: _SideFigures, starts: list[_PossibleStart], claims: _Claims, right: SideScore | None
    ) -> SideScore | None:
        """Bring the side past the hand. Return its right score for the hand, if that is known."""
        (points, total, bags), limit = claims, self.rules["bags.limit"]
        best = [start for start in starts if start.errors == starts[0].errors]
        if right is None and len({start.scored.points for start in best}) == 1:
            right = best[0].scored
        side.score = side.score + right.points if right and side.score is not None else None
        counts = [start.scored.bags for start in best]
        side.bags = right.bags if right and side.bags is not None else _only(counts)
        if total is not None:
            side.scores = _distinct(total, side.score)
            side.score = total if side.score is None else side.score
        elif side.scores:
            sums = [start.score + (start.scored.points if points is None else points) for start in best]
            side.scores = _distinct(*sums, side.score)
        if best[0].errors and limit:
            # A table that keeps its bags in the last digit has miscounted those too.
            counts += _distinct(_only(_possible_bags(self.rules, total)))
        if bags is not None and bags >= limit:
            side.counts_on = True
        side.counts = _distinct(bags if bags is not None and 0 <= bags < limit else None, *counts, side.bags)
        return right

    def _running_score(self, hand: HandRecord, judged: JudgedHand, scored: list[SideScore] | None) -> Scored:
        totals, bags = [side.score for side in self.sides], [side.bags for side in self.sides]
        if judged.thrown_in:
            return Scored(self.notes.at, None, totals, bags, "thrown in", hand, Ending(), Ending())
        known, right = self._known_past(), tuple(total for total in totals if total is not None)
        ending = self._endings.ending(known, right if scored and len(right) == len(totals) else None)
        written = self._endings.ending(known, known.past.scores) if known.right_scores else ending
        remark = ending.in_words(self.rules, self.notes.at.style)
        remark = remark or ("cannot be scored from what is given" if scored is None else "")
        return Scored(self.notes.at, scored, totals, bags, remark, hand, ending, written)

    def _known_past(self) -> KnownPast:
        has_scores = all(side.scores for side in self.sides)
        is_in_doubt = has_scores and any(len(side.scores) > 1 for side in self.sides)
        right = tuple(side.scores[-1] for side in self.sides) if is_in_doubt else None
        return KnownPast(self.past, self.whole_past, has_scores, right)

    def judge_ending(self, over: bool | None, winner: int | None = None) -> None:
        """Judge whether the game should be over after a hand. `over` is None if the record does not say."""
        self._endings.judge(self._known_past(), over, winner)


def _gap(starts: list[_PossibleStart], claims: _Claims) -> int:
    """Return how far a side's claimed score is from the right one."""
    start = starts[0]
    claimed = claims.points if claims.total is None else claims.total - start.score
    return 0 if claimed is None else abs(claimed - start.scored.points)


def _replaced(figures: tuple[int, ...], side: int, figure: int) -> tuple[int, ...]:
    return (*figures[:side], figure, *figures[side + 1 :])

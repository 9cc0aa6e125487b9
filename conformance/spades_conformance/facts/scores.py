"""Facts about a finished hand: each side's score, and whether the game ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from typing import ClassVar

from spades_conformance.facts import grounds
from spades_conformance.facts.base import Account, Area, Fact, Judgment, could_be_bid
from spades_conformance.facts.grounds import Clauses
from spades_conformance.protocol.replies import Shown
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import render_step, spell_bid
from spades_ref import HandResult, Ruleset, score_hand
from spades_ref.rules import ending
from spades_ref.rules.penalties import Offence
from spades_ref.rules.scoring import SideScore, Standing

_BAG_CLAUSES = ("bags-carry", "bag-penalty", "nil-bags", "overtricks", "overtrick-limit")
_UNSEEN_TRICK = (
    "That counts the last trick for {}. The engine does not show who took it, and is wrong whoever did."
)
_NIL_CLAUSES = ("nil-made", "nil-failed", "both-nil", "blind-nil")


@dataclass(slots=True)
class Past:
    """A game so far: its start, or a hand after an earlier past, with the figures that the engine showed."""

    scores: tuple[int, ...] | None
    bags: tuple[int, ...] | None
    result: HandResult | None = None
    before: "Past | None" = None
    hands: int = field(init=False, compare=False)
    has_rulings: bool = field(init=False, compare=False)  # some hand had an offence, or time was called
    _hash: int = field(init=False, compare=False, repr=False)  # it is never changed, and often looked up

    def __post_init__(self) -> None:
        self.hands = self.before.hands + 1 if self.before and self.result else 0
        is_ruled_on = bool(self.result and (self.result.offences or self.result.time_called))
        self.has_rulings = is_ruled_on or bool(self.before and self.before.has_rulings)
        self._hash = hash((self.scores, self.bags, self.result, self.before))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        # A hash holds in one process only, so a copy from the cache must work out its own.
        return Past, (self.scores, self.bags, self.result, self.before)

    def results(self) -> list[HandResult]:
        return [*self.before.results(), self.result] if self.before and self.result else []

    def start(self) -> "Past":
        return self.before.start() if self.before else self


def standing_at(rules: Ruleset, past: Past) -> Standing:
    """The engine's own figures stand, and the rules supply those that it did not show."""
    return _standing_at(rules.scorer, past)


@lru_cache(maxsize=4096)
def _standing_at(rules: Ruleset, past: Past) -> Standing:
    if past.before is None or past.result is None:
        return Standing.start(rules, past.scores or (), past.bags or ())
    right = _standing_at(rules, past.before).after(
        rules, past.result, _scores(rules, past.before, past.result)
    )
    return Standing(past.scores or right.scores, past.bags or right.bags, *right[2:])


@lru_cache(maxsize=512)
def _scores(rules: Ruleset, before: Past, result: HandResult) -> list[SideScore]:
    return score_hand(rules, result, before.bags or standing_at(rules, before).bags)


def past_after(before: Past, result: HandResult, shown: Shown) -> Past:
    """Return the game after one more hand, with the figures that the engine showed for it."""
    scores, bags = shown.get("scores"), shown.get("bags")
    return Past(
        None if scores is None else tuple(scores), None if bags is None else tuple(bags), result, before
    )


def scores_in(past: Past) -> "list[SideScored]":
    """Return what the engine showed of each side's score for the last hand."""
    assert past.before and past.result
    return [
        SideScored(past.before, past.result, side, score, past.bags[side] if past.bags else None)
        for side, score in enumerate(past.scores or ())
    ]


def ending_in(past: Past, shown: Shown) -> "Ended | None":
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


def _with_bags(score: float, bags: int | None) -> str:
    return str(score) if bags is None else f"{score} with {bags} bag{'s' * (bags != 1)}"


def _listed(items: list[str]) -> str:
    return " and ".join(items)


def _could_start(rules: Ruleset, past: Past) -> bool:
    """Return whether the game's first figures are those of a game that goes on under these rules."""
    start = standing_at(rules, past.start())
    return max(start.bags) < (rules["bags.limit"] or inf) and not ending.outcome(rules, start).over


@dataclass(slots=True, unsafe_hash=True)
class SideScored(Fact):
    area: ClassVar[Area] = "scores"
    before: Past
    result: HandResult
    side: int
    score: int
    bags: int | None
    last_taker: int | None = None  # set where the last trick is only taken to have gone to this seat
    is_pooled: bool = False  # only the sum of the side's tricks was seen, and any nil's share is supposed

    def with_each_last_taker(self) -> "Iterator[SideScored]":
        """Yield the fact as it would be had the last trick gone to each seat, or to none."""
        tricks = self.result.tricks
        for taker in (*range(len(tricks)), None) if self.last_taker is not None else ():
            moved = tuple(
                [won + (seat == taker) - (seat == self.last_taker) for seat, won in enumerate(tricks)]
            )
            yield replace(self, result=replace(self.result, tricks=moved), last_taker=None)

    def right(self, rules: Ruleset) -> SideScore:
        """Return the side's score for the hand by the rules."""
        return _scores(rules.scorer, self.before, self.result)[self.side]

    def error(self, rules: Ruleset) -> int:
        """Return how far the engine's total is above the right one."""
        return self.score - standing_at(rules, self.before).scores[self.side] - self.right(rules).points

    def _is_moot(self, rules: Ruleset) -> bool:
        """Return whether the hand was left unscored, as it may be when it wins the game outright."""
        before = standing_at(rules, self.before)
        after = before.after(rules, self.result, _scores(rules, self.before, self.result))
        if after.boston is None or self.score != before.scores[self.side]:
            return False
        return ending.outcome(rules, after).clauses == ("boston",)

    def distance(self, rules: Ruleset) -> int:
        right = self.right(rules)
        start = (self.before.scores or standing_at(rules, self.before).scores)[self.side]
        if self.score == start and self._is_moot(rules):
            return 0
        # With no limit the count is not judged, but one that does not simply grow hints at a limit.
        unkept = None if rules["bags.limit"] else 0
        return (self.score != start + right.points) + (self.bags not in (None, unkept, right.bags))

    def left_behind(self, rules: Ruleset) -> int:
        fresh = self.before.before is None and not any(self.before.scores or ())
        return _scores(rules, self.before, self.result)[self.side].bags * fresh

    def _bags(self, rules: Ruleset) -> int | None:
        return self.bags if rules["bags.limit"] else None

    def judge(self, rules: Ruleset) -> Judgment:
        before, right = standing_at(rules, self.before), self.right(rules)
        carried, bags = before.bags[self.side], self._bags(rules)
        involved, decided = grounds.score_grounds(
            rules, self.result, self.side, carried, right, bags is not None
        )
        error = self.error(rules)
        if error and self._is_moot(rules):
            return Judgment(True)
        if not error and bags in (None, right.bags):
            adds_up = ("running-total",) * bool(before.scores[self.side])
            return Judgment(True, (*involved, "running-total"), (*decided, *adds_up))
        if self.result.offences and not self._without_offences().distance(rules):
            return Judgment(False, ("penalty",), ("penalty",))
        if not error:
            about_bags = tuple(clause for clause in _BAG_CLAUSES if clause in involved)
            lost_count = ("bag-penalty",) if carried and "bag-penalty" not in involved else ()
            by_nil = ("nil-bags",) * ("nil-bags" in involved)
            return Judgment(False, (*about_bags, *lost_count) or ("bag-penalty", *involved), by_nil)
        pointed = [
            line.clause
            for line in right.lines
            if line.points and error in (line.points, -line.points, -2 * line.points)
        ]
        stake = sum(
            abs(line.points) for line in right.lines if line.clause in ("contract-made", "contract-set")
        )
        is_turned = stake and abs(abs(error) - 2 * stake) < stake  # from made to set, or the other way
        if "nil-partner" in involved and is_turned and set(pointed).isdisjoint(_NIL_CLAUSES):
            pointed.append("nil-partner")
        if self._is_like_a_penalty(rules, error, right, carried):
            involved = involved if "bag-penalty" in involved else (*involved, "bag-penalty")
            pointed.append("bag-penalty")
        suspects = [clause for clause in (*involved, "running-total") if clause != "bags-carry"]
        # Bags that are still shown, and worth just the error, are a penalty that was not taken.
        if bags is not None and (bags - right.bags) * rules["bags.penalty"] == error * rules["bags.limit"]:
            suspects = [clause for clause in suspects if clause in _BAG_CLAUSES] or suspects
        return Judgment(False, tuple(suspects), tuple(pointed))

    def _without_offences(self) -> "SideScored":
        return replace(self, result=replace(self.result, offences=()))

    def _is_like_a_penalty(self, rules: Ruleset, error: int, right: SideScore, carried: int) -> bool:
        """A penalty that is missed must have been due, and one too many needs bags to bring it."""
        penalty = rules["bags.penalty"]
        if not penalty or error % penalty:
            return False
        due = -sum(line.points for line in right.lines if line.clause == "bag-penalty")
        if error > 0 and not rules["bags.paid_to_opponents"]:
            return error <= due
        may_have_strayed = self.bags is None and self.before.before  # its count, unseen since an earlier hand
        has_bags = carried or may_have_strayed or any(line.bags for line in right.lines)
        has_nil = any(line.clause in _NIL_CLAUSES for line in right.lines)
        return bool(has_bags) and not (has_nil and not due and self._bags(rules) == right.bags)

    def doubts(self, rules: Ruleset) -> Clauses:
        may_have_strayed = self.bags is None and self.before.before  # its count, unseen since an earlier hand
        return (
            ("bag-penalty",)
            if may_have_strayed and self.error(rules) % (rules["bags.penalty"] or 1) == 0
            else ()
        )

    def could_arise(self, rules: Ruleset) -> bool:
        if (
            self.last_taker is not None
            and self.distance(rules)
            and not all(each.distance(rules) for each in self.with_each_last_taker())
        ):
            return False  # so the last trick went elsewhere
        return _could_start(rules, self.before) and could_be_bid(rules, self.result.auction)

    def describe(self, rules: Ruleset) -> Account:
        before, right = standing_at(rules, self.before), self.right(rules)
        start, seats = before.scores[self.side], rules.seats_of(self.side)
        bids = {bid.seat: spell_bid(rules, bid.tricks, bid.blind) for bid in self.result.auction}
        s, have = ("", "have") if rules.partners and rules.players == 4 else ("s", "has")
        bid = f", bid{s} {_listed([bids[seat] for seat in seats if seat in bids])}," if bids else ""
        tricks = [self.result.tricks[seat] for seat in seats]
        taken = str(sum(tricks)) if self.is_pooled else _listed([*map(str, tricks)])
        shown = self._bags(rules) is not None
        had = _with_bags(start, before.bags[self.side] or None)
        total = _with_bags(start + right.points, right.bags if shown else None)
        caveat = "" if self.last_taker is None else _UNSEEN_TRICK.format(rules.seat_name(self.last_taker))
        return Account(
            f"{rules.side_name(self.side)} {have} {had}{bid} and take{s} {taken}."
            + _offences(rules, self.result.offences),
            f"{total}    {start} {' '.join(map(str, right.lines))}".rstrip(),
            _with_bags(self.score, self._bags(rules)),
            caveat=caveat,
        )

    def then_steps(self, rules: Ruleset) -> Story:
        right = self.right(rules)
        return (
            Step("hand_score", self.side, number=right.points)
            if self.error(rules)
            else Step("bags", self.side, number=right.bags),
        )

    def story(self, rules: Ruleset) -> Story:
        before = standing_at(rules, self.before)
        return (*start_steps(rules, before.scores, before.bags), *hand_steps(self.result))

    def size(self) -> int:
        start = self.before.start()
        figures = [*(start.scores or ())[self.side :][:1], *(start.bags or ())[self.side :][:1]]
        bids = [
            bid.tricks
            for bid in self.result.auction
            if bid.seat % max(len(start.scores or ()), 2) == self.side
        ]
        return 100 * self.before.hands + 20 * sum(map(bool, figures)) + abs(sum(bids) - 4) + self.side


@dataclass(slots=True, unsafe_hash=True)
class Ended(Fact):
    area: ClassVar[Area] = "endings"
    past: Past
    over: bool
    winner: int | None
    winner_shown: bool

    def _is_not(self, right: ending.Outcome) -> bool:
        return self.over != right.over or (self.over and self.winner_shown and self.winner != right.winner)

    def distance(self, rules: Ruleset) -> int:
        scores = self.past.scores
        if scores and not ending.turns_on_contracts(rules) and not self.past.has_rulings:  # so none is scored
            none = (0,) * len(scores)
            return self._is_not(ending.outcome(rules, Standing(scores, none, none, none, self.past.hands)))
        return self._is_not(ending.outcome(rules, standing_at(rules, self.past)))

    def judge(self, rules: Ruleset) -> Judgment:
        standing = standing_at(rules, self.past)
        right = ending.outcome(rules, standing)
        by_nil = ("nil-sets",) if self._turns_on_a_failed_nil(rules, right) else ()
        if self._is_not(right):
            suspects = (*by_nil, *grounds.ending_suspects(rules, standing, right, self.over))
            return Judgment(False, suspects, broken=suspects[:1] if self.over else right.clauses)
        limits = [clause for clause in right.clauses if clause not in ("tie", "higher-wins")]
        # A limit shows only in a game that it alone ended.
        decided = [*by_nil, *limits[: len(limits) == 1 and right.over], *right.clauses[len(limits) :]]
        return Judgment(
            True, right.clauses, tuple(c for c in decided if c != "higher-wins" or self.winner_shown)
        )

    def _turns_on_a_failed_nil(self, rules: Ruleset, right: ending.Outcome) -> bool:
        if rules["nil.failure"] != "counts_as_set":
            return False
        return ending.outcome(rules, standing_at(_with_nils_alone(rules), self.past)) != right

    def could_arise(self, rules: Ruleset) -> bool:
        return _could_start(rules, self.past)

    def left_behind(self, rules: Ruleset) -> int:
        standing = standing_at(rules, self.past)
        return max(standing.sets) * (standing.hands == 1 and not any(self.past.start().scores or ()))

    def describe(self, rules: Ruleset) -> Account:
        standing = standing_at(rules, self.past)
        right = ending.outcome(rules, standing)
        scores = _listed([f"{rules.side_name(side)} {score}" for side, score in enumerate(standing.scores)])
        counts_sets = rules["end.sets"] or rules["end.sets_in_a_row"]
        sets = f", with {_listed([str(count) for count in standing.sets])} sets" if counts_sets else ""
        when = f"hand {standing.hands}" if standing.hands > 1 else "a hand" if standing.hands else "no hand"
        causes = _offences(rules, standing.offences)
        if standing.hands == 1 and rules["end.first_hand_min"] and self.past.result:
            taken = [str(sum(self.past.result.tricks[side :: rules.sides])) for side in range(rules.sides)]
            causes += f" It is the game's first, and the sides take {_listed(taken)} tricks."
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


@lru_cache(maxsize=16)
def _with_nils_alone(rules: Ruleset) -> Ruleset:
    return rules.varied({"nil.failure": "alone"})


def _offences(rules: Ruleset, offences: Sequence[Offence]) -> str:
    """Return a sentence for each offence, each after a space."""
    sentences = Counter(render_step(Step("offends", side, word=name), rules) for side, name in offences)
    return "".join(f" {words}{f' {times} times' * (times > 1)}." for words, times in sentences.items())


def _ending(rules: Ruleset, over: bool, winner: int | None, winner_shown: bool) -> str:
    if not over:
        return "the game goes on"
    if not winner_shown:
        return "the game is over"
    return "a draw" if winner is None else f"a win for {rules.side_name(winner)}"

"""Facts about each side's score for a finished hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from spades_conformance.facts.base import Account, Area, Fact, Judgment, could_be_bid, spell_offences
from spades_conformance.facts.grounds import Clauses, Grounds, score_grounds
from spades_conformance.facts.past import Past, could_start, hand_scores, standing_at
from spades_conformance.scenarios.building import hand_steps, start_steps
from spades_conformance.scenarios.story import Step, Story
from spades_conformance.scenarios.vocabulary import spell_bid
from spades_ref import HandResult, Ruleset
from spades_ref.rules.scoring import SideScore, bag_penalties, score_one_side

_BAG_CLAUSES = ("bags-carry", "bag-penalty", "nil-bags", "overtricks", "overtrick-limit")
_UNSEEN_TRICK = (
    "That counts the last trick for {}. The engine does not show who took it, and is wrong whoever did."
)
NIL_CLAUSES = ("nil-made", "nil-failed", "both-nil", "blind-nil")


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
        return hand_scores(rules.scorer, self.before, self.result)[self.side]

    def error(self, rules: Ruleset) -> int:
        """Return how far the engine's total is above the right one."""
        return self.score - standing_at(rules, self.before).scores[self.side] - self.right(rules).points

    def errors(self, rules: Ruleset) -> tuple[int, int]:
        """Return how far the engine's total is above the right one, and its bags if they are judged."""
        bags = self._bags(rules)
        return self.error(rules), 0 if bags is None else bags - self.right(rules).bags

    def tells_apart(self, one: Ruleset, other: Ruleset) -> bool:
        """Return whether two rulesets give the side different totals; or bags, if both judge those."""
        judged = 2 if one["bags.limit"] and other["bags.limit"] else 1
        return self.errors(one)[:judged] != self.errors(other)[:judged]

    def distance(self, rules: Ruleset) -> int:
        # Fitting tries many rulesets on a few scores, so a cache of whole hands would only be missed.
        carried = self.before.bags or standing_at(rules, self.before).bags
        right = score_one_side(rules.scorer, self.result, self.side, carried)
        start = (self.before.scores or standing_at(rules, self.before).scores)[self.side]
        # With no limit the count is not judged, but one that does not simply grow hints at a limit.
        unkept = None if rules["bags.limit"] else 0
        # Points count for more, or a value that put the bags right and the points wrong would do no harm.
        return 2 * (self.score != start + right.points) + (self.bags not in (None, unkept, right.bags))

    def left_behind(self, rules: Ruleset) -> int:
        fresh = self.before.before is None and not any(self.before.scores or ())
        return hand_scores(rules, self.before, self.result)[self.side].bags * fresh

    def _bags(self, rules: Ruleset) -> int | None:
        return self.bags if rules["bags.limit"] else None

    def grounds(self, rules: Ruleset) -> Grounds:
        """Return the clauses that the right score rests on."""
        carried, is_shown = standing_at(rules, self.before).bags[self.side], self._bags(rules) is not None
        return score_grounds(rules, self.result, self.side, carried, self.right(rules), is_shown)

    def judge(self, rules: Ruleset) -> Judgment:
        before, right = standing_at(rules, self.before), self.right(rules)
        carried, bags = before.bags[self.side], self._bags(rules)
        involved, decided = self.grounds(rules)
        error = self.error(rules)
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
        if "nil-partner" in involved and is_turned and set(pointed).isdisjoint(NIL_CLAUSES):
            pointed.append("nil-partner")
        if self._is_like_a_penalty(rules, error, right, carried):
            involved = involved if "bag-penalty" in involved else (*involved, "bag-penalty")
            pointed.append("bag-penalty")
        suspects = [clause for clause in (*involved, "running-total") if clause != "bags-carry"]
        # Bags that are still shown, and worth just the error, are a penalty that was not taken.
        if bags is not None and (bags - right.bags) * rules["bags.penalty"] == error * rules["bags.limit"]:
            suspects = [clause for clause in suspects if clause in _BAG_CLAUSES] or suspects
        lacks_a_second = error == rules["bags.penalty"] and bag_penalties(rules, right) > 1
        return Judgment(False, tuple(suspects), tuple(pointed), ("bags-carry",) * lacks_a_second)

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
        has_nil = any(line.clause in NIL_CLAUSES for line in right.lines)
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
        return could_start(rules, self.before) and could_be_bid(rules, self.result.auction)

    def describe(self, rules: Ruleset) -> Account:
        before, right = standing_at(rules, self.before), self.right(rules)
        start, seats = before.scores[self.side], rules.seats_of(self.side)
        bids = {bid.seat: spell_bid(rules, bid.tricks, bid.blind) for bid in self.result.auction}
        s, have = ("", "have") if rules.partners and rules.players == 4 else ("s", "has")
        bid = f", bid{s} {' and '.join([bids[seat] for seat in seats if seat in bids])}," if bids else ""
        tricks = [self.result.tricks[seat] for seat in seats]
        taken = str(sum(tricks)) if self.is_pooled else " and ".join([*map(str, tricks)])
        shown = self._bags(rules) is not None
        had = _with_bags(start, before.bags[self.side] or None)
        total = _with_bags(start + right.points, right.bags if shown else None)
        caveat = "" if self.last_taker is None else _UNSEEN_TRICK.format(rules.seat_name(self.last_taker))
        return Account(
            f"{rules.side_name(self.side)} {have} {had}{bid} and take{s} {taken}."
            + spell_offences(rules, self.result.offences),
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
        figures += [bid.blind for bid in self.result.auction]
        return 100 * self.before.hands + 20 * sum(map(bool, figures)) + abs(sum(bids) - 4) + self.side


def scores_in(past: Past) -> list[SideScored]:
    """Return what the engine showed of each side's score for the last hand."""
    assert past.before and past.result
    return [
        SideScored(past.before, past.result, side, score, past.bags[side] if past.bags else None)
        for side, score in enumerate(past.scores or ())
    ]


def _with_bags(score: float, bags: int | None) -> str:
    return str(score) if bags is None else f"{score} with {bags} bag{'s' * (bags != 1)}"

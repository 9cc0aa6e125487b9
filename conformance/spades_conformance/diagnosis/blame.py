"""Grouping violations by cause, and naming the narrowest clause that accounts for each group."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickWon
from spades_conformance.referee.history import Violation
from spades_conformance.runner.ledger import Observations
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

# These bear on nearly everything, so they are blamed only when nearly everything goes wrong.
_UMBRELLAS = {"running-total": 0.8, "refusal": 0.95}
# These say little about where a fault lies, so a doubt that fits all of their cases says more.
VAGUE = ("contract", "running-total", "bag-penalty")
_WINS_A_TRICK = frozenset({"trump-wins", "led-suit-wins"})
_NILS = frozenset({"nil-made", "nil-failed", "blind-nil"})
_ANY_CARD = ("follow-suit", "void", "winner-leads", "turn-order")
NEARLY_ALL, _MORE_THAN_CHANCE = 0.9, 5


@dataclass
class Group:
    clause: str
    violations: list[Violation]
    house_rule: dict[str, Any] | None = None
    also_changes: list[str] = field(default_factory=list)  # other clauses that it alters or hides


def by_clause(changes: Mapping[str, Any]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name in changes:
        groups.setdefault(OPTIONS[name].clause, []).append(name)
    return groups


def root_causes(rules: Ruleset, observed: Observations) -> list[Group]:
    """The faults that show under other clauses than their own: a total that is never added to, say."""
    groups = _by_cause(observed.violations, observed)
    shared = [_shared_doubts(group.violations, rules) for group in groups]
    found = []
    for clause in dict.fromkeys(doubt for doubts in shared for doubt in doubts):
        own = [group for group in groups if group.clause == clause]
        led_to = [
            group for group, doubts in zip(groups, shared) if clause in doubts and group.clause != clause
        ]
        led_to = [group for group in led_to if group.violations]
        violations = [each for group in (*own, *led_to) for each in group.violations]
        telling = len(led_to) > 1 or any(group.clause in VAGUE for group in led_to)
        confirmed = any(group.violations for group in own)
        if violations and (confirmed or (telling and len(violations) >= _MORE_THAN_CHANCE)) and led_to:
            found.append(Group(clause, violations, None, [group.clause for group in led_to]))
            for group in (*own, *led_to):
                group.violations = []
    return found


def _shared_doubts(violations: Sequence[Violation], rules: Ruleset) -> list[str]:
    sample = violations[:: len(violations) // 100 + 1]
    counts = Counter(doubt for each in sample for doubt in dict.fromkeys(each.all_doubts(rules)))
    return [doubt for doubt, count in counts.most_common() if count >= NEARLY_ALL * len(sample)]


def causes(rules: Ruleset, fitted: Ruleset, observed: Observations) -> list[Group]:
    """`fitted` is `rules` with the engine's house rules. What they do not explain is a fault."""
    explained, faults = [], []
    for violation in observed.violations:
        judgment = violation.fact.judge(fitted) if fitted is not rules else violation.judgment
        if judgment.ok:
            explained.append(violation)
        else:
            faults.append(violation._replace(judgment=judgment))
    found = []
    for clause, names in by_clause(fitted.differences(rules)).items():
        without, alone = (
            fitted.varied({name: rules[name] for name in names}),
            rules.varied({name: fitted[name] for name in names}),
        )
        own = [violation for violation in explained if not violation.fact.judge(without).ok]
        own = [violation for violation in own if violation.fact.judge(alone).ok] or own
        altered = [each.id for each in clauses().values() if each.text(without) != each.text(fitted)]
        suspected = [
            each for each in altered if any(each in violation.judgment.involved for violation in own)
        ]
        if own:
            # An ending that the rules lack breaks none of the others.
            applies = clauses()[clause].in_force(rules) or all(each.fact.area == "endings" for each in own)
            shown = any(clause in violation.judgment.also for violation in own) or (
                clause in altered and applies and not suspected
            )
            blamed = (
                clause
                if clause in suspected or shown
                else _narrowest(suspected or own[0].judgment.involved, own, observed.passes)
            )
            found.append(Group(blamed, own, {name: fitted[name] for name in names}, altered))
    found += map(_with_rival_limits, _by_cause(faults, observed))
    crashes = _cover(_narrowed([each for each in faults if each.fact.area == "crash"]), observed.passes)
    found += _one_for_each_error(crashes, rules)
    return sorted(found, key=lambda cause: list(clauses()).index(cause.clause))


def _with_rival_limits(cause: Group) -> Group:
    """If each game that ended too soon was near two limits, nothing tells which of them ended it."""
    suspects = [set(each.judgment.involved) for each in cause.violations if each.fact.area == "endings"]
    if len(suspects) == len(cause.violations) and not any(each & {"tie", "higher-wins"} for each in suspects):
        cause.also_changes += sorted(set.intersection(*suspects) - {cause.clause})
    return cause


def _by_cause(violations: Sequence[Violation], observed: Observations) -> list[Group]:
    """Crashes aside. That a bid is rightly offered says nothing for the way in which it is scored."""
    scores = [each for each in violations if each.fact.area == "scores"]
    others = [each for each in violations if each.fact.area not in ("scores", "crash")]
    if _ranks_are_known(others, observed):
        others = [_without(each, ("deck",)) if each.fact.area == "tricks" else each for each in others]
    found = (
        [Group("running-total", scores)] if _is_one_total(scores) else _cover(scores, observed.score_passes)
    )
    for cause in found:
        cause.violations += [each for each in others if cause.clause in each.judgment.involved]
        others = [each for each in others if cause.clause not in each.judgment.involved]
    return found + _cover(others, observed.passes)


def _is_one_total(violations: Sequence[Violation]) -> bool:
    """Whether different hands all went wrong by ending on the same total, as when it is held to a limit."""
    facts = {each.fact for each in violations if isinstance(each.fact, SideScored)}
    starts = {fact.before.scores[fact.side] for fact in facts if fact.before.scores}
    adds_up = all("running-total" in each.judgment.involved for each in violations)
    return adds_up and len(starts) > 2 and len({fact.score for fact in facts}) == 1


def _ranks_are_known(violations: Sequence[Violation], observed: Observations) -> bool:
    """Whether the cards that took tricks wrongly have mostly lost to the same rivals in other tricks."""
    wrong = [each.fact for each in violations if "deck" in each.judgment.involved]
    upsets = [fact.victories() for fact in wrong if isinstance(fact, TrickWon)]
    if not upsets:
        return False
    right = [fact for fact in observed.right.get("tricks", ()) if isinstance(fact, TrickWon)]
    reverses = {(loser, winner) for fact in right for winner, loser in fact.victories()}
    return sum(not reverses.isdisjoint(upset) for upset in upsets) >= NEARLY_ALL * len(upsets)


def _without(violation: Violation, cleared: Sequence[str]) -> Violation:
    suspects = tuple(clause for clause in violation.judgment.involved if clause not in cleared)
    return violation._replace(judgment=violation.judgment._replace(involved=suspects))


def _narrowed(crashes: list[Violation]) -> list[Violation]:
    """An engine that breaks only on a trick's last card is not broken by what every card involves."""
    if any(_WINS_A_TRICK.isdisjoint(each.judgment.involved) for each in crashes):
        return crashes
    return [_without(each, _ANY_CARD) for each in crashes]


def _one_for_each_error(crashes: list[Group], rules: Ruleset) -> list[Group]:
    """Crashes in one area of the rules that give the very same error have one cause."""
    alike: dict[object, Group] = {}
    for cause in sorted(crashes, key=lambda cause: -len(cause.violations)):
        errors = frozenset(each.fact.describe(rules).got for each in cause.violations)
        first = alike.setdefault((clauses()[cause.clause].area, errors), cause)
        if first is not cause:
            first.violations += cause.violations
            first.also_changes.append(cause.clause)
    return [*alike.values()]


def _cover(violations: list[Violation], passes: Counter[str]) -> list[Group]:
    """Take the violation with fewest suspects, blame the one that best fits the rest, and go on."""
    groups: dict[str, list[Violation]] = {}
    while violations:
        simplest = min(violations, key=lambda violation: len(violation.judgment.involved))
        clause = _narrowest(simplest.judgment.involved, violations, passes)
        groups.setdefault(clause, []).extend(each for each in violations if clause in each.judgment.involved)
        violations = [each for each in violations if clause not in each.judgment.involved]
    _join(groups, passes)
    return [Group(clause, group) for clause, group in groups.items()]


def _join(groups: dict[str, list[Violation]], passes: Counter[str]) -> None:
    """Put two groups together where one clause fits both nearly as well as each is fitted by its own."""
    for first, second in combinations(groups, 2):
        both = [*groups[first], *groups[second]]
        least = min(len(groups[each]) / (len(groups[each]) + passes[each]) for each in (first, second))
        for clause in both[0].judgment.involved:
            fits = len(both) / (len(both) + passes[clause]) >= NEARLY_ALL * least
            narrow = clause not in (*_UMBRELLAS, "contract", "nil-partner")  # these come with too much
            if fits and narrow and all(clause in each.judgment.involved for each in both):
                del groups[first], groups[second]
                groups.setdefault(clause, []).extend(both)
                return _join(groups, passes)
    return None


def _narrowest(suspects: Sequence[str], violations: Sequence[Violation], passes: Counter[str]) -> str:
    """The suspect that is in most of the violations and in fewest of the right answers (Ochiai's measure)."""
    failures = Counter(clause for violation in violations for clause in violation.judgment.involved)
    pointed_at = Counter(clause for violation in violations for clause in set(violation.judgment.decided))
    # If the nil's own points are all that is ever wrong, the partner's bid was scored rightly.
    with_partner = [each.judgment for each in violations if "nil-partner" in each.judgment.involved]
    cleared = {"nil-partner"} if all(_NILS.intersection(each.decided) for each in with_partner) else set()

    def fit(clause: str) -> float:
        if clause in cleared:
            return 0
        share = failures[clause] / (failures[clause] + passes[clause])
        return (
            -1 if share < _UMBRELLAS.get(clause, 0) else share * (failures[clause] + 2 * pointed_at[clause])
        )

    return max(suspects, key=fit)

"""Finding the option values under which facts are right."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, starmap
from statistics import mode

from spades_conformance.diagnosis.candidates import (
    COMMON_LIMIT_STEP,
    LIMIT_STEP,
    Changes,
    is_usual,
    solved_values,
)
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, cost, mixed, options_read, spread
from spades_conformance.diagnosis.search import MOST_JUDGED, Panel, Search, Trial
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS

AREAS = ("bids", "order", "tricks", "plays", "scores", "endings")
_FINALISTS = 6
_RARE = 0.005


def fit(
    rules: Ruleset, known: Evidence, areas: Sequence[str] = AREAS, hints: Sequence[Changes] = ()
) -> Ruleset:
    """Change options, one or two at a time, for as long as that mends facts and spoils next to none."""
    for area in areas:
        path = _descent(rules, known, area, hints)
        rules = path[-1]
        for before, after in pairwise(path):
            if (is_barred := _other_way(before, after)) and (left := sum(known.distances(rules, area))):
                other = _descent(before, known, area, hints, is_barred)[-1]
                rules = other if sum(known.distances(other, area)) < left else rules
    return rules


def _other_way(before: Ruleset, after: Ruleset) -> Callable[[Changes], bool] | None:
    """Switching a rule off or on may be a dead end. If this step does that, the changes to do without."""
    step = after.differences(before)
    if any(after.is_idle(name) > before.is_idle(name) for name in OPTIONS):
        return lambda changes: not step.items().isdisjoint(changes.items())
    if any(after.is_idle(name) < before.is_idle(name) for name in OPTIONS):
        return lambda changes: not step.keys().isdisjoint(changes)
    return None


def _descent(
    rules: Ruleset,
    known: Evidence,
    area: str,
    hints: Sequence[Changes],
    is_barred: Callable[[Changes], bool] = lambda changes: False,
) -> list[Ruleset]:
    """Return the rules, and then each improvement on them."""
    path = [rules]
    while better := _improved(path[-1], known, area, hints, is_barred):
        path.append(better)
    return path


def _improved(
    rules: Ruleset,
    known: Evidence,
    area: str,
    hints: Sequence[Changes],
    is_barred: Callable[[Changes], bool],
) -> Ruleset | None:
    """Return the rules after the best change that leaves less wrong in the area, if there is one."""
    if not (wrong := known.wrong(rules, area)):
        return None
    # A search is not worth making again until there is twice as much to go on.
    state = (area, known.values_read(rules, area), len(known.misreadings), repr(hints))
    search = known.searches.get(state)
    if search is None or len(wrong) >= 2 * search.wrong_count:
        search = known.searches[state] = Search(rules, wrong, known.right(rules, area), hints)

    def is_allowed(trial: Trial) -> bool:
        if is_barred(trial.changes) or any(each.names(trial.changes) for each in known.refuted):
            return False
        # With no scores to go by, some rule of scoring could be found to move any ending.
        if area == "endings" and not known["scores"] and not _is_of_the_ending(trial.changes):
            return False
        # A like value was refuted beside other rules, which says nothing against one that explains all.
        if known.bars(trial.changes) and not search.is_settled_by(trial):
            return False
        return not clashes(other := rules.varied(trial.changes)) and _is_seen_to_end(other, rules, known)

    for trials in search.rounds():
        # Rival thresholds tie on the wrong facts, so many are held against the right ones.
        allowed = islice(filter(is_allowed, trials), 4 * _FINALISTS)
        finalists = islice(filter(search.worth, allowed), _FINALISTS)
        # Beside a fault, an odd number can often be found that mends a few more than the true one.
        for trial in sorted(
            finalists, key=lambda trial: search.worth(trial) * _prior(trial.changes), reverse=True
        ):
            if _is_better(better := rules.varied(trial.changes), rules, known, area, search.tolerance):
                return better
    return None


def _is_of_the_ending(changes: Changes) -> bool:
    return all(name.startswith("end.") for name in changes)


def _prior(changes: Changes) -> float:
    return 1 if all(starmap(is_usual, changes.items())) else 1 / 2


def _is_better(candidate: Ruleset, rules: Ruleset, known: Evidence, area: str, tolerance: float) -> bool:
    """Return whether, of all the facts, it mends some and spoils few. A sample misses a rare rule's."""
    gain = sum(known.distances(rules, area)) - sum(known.distances(candidate, area))
    undone = sum(
        now > 0 == before
        for earlier in AREAS[: AREAS.index(area)]
        for before, now in zip(known.distances(rules, earlier), known.distances(candidate, earlier))
    )
    # A later area is yet to be fitted, so some of its facts may be right only by chance.
    later = AREAS[AREAS.index(area) + 1 :]
    undone += sum(max(len(known.wrong(candidate, each)) - len(known.wrong(rules, each)), 0) for each in later)
    return gain > 0 and undone <= tolerance * gain


def _is_seen_to_end(candidate: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """Return whether games end as a changed limit has them. One that never ends shows a fault, not a rule."""
    if candidate["end.target"] == rules["end.target"]:
        drops_the_floor = rules["end.floor"] and not candidate["end.floor"]
        if not drops_the_floor or not known.wrong(candidate, "endings"):
            return True
        return any(isinstance(fact, Ended) and fact.over for fact in known["endings"])
    endings = [fact for fact in known["endings"] if isinstance(fact, Ended)]
    ended = sum(fact.over and not fact.distance(candidate) for fact in endings)
    missed = sum(not fact.over and fact.distance(candidate) > 0 for fact in endings)
    return ended > 0 if candidate["end.target"] else ended > max(missed, _RARE * len(endings))


def simplified(fitted: Ruleset, base: Ruleset, known: Evidence) -> Ruleset:
    """The same fit, without the changes that nothing needs."""
    for name, _ in fitted.differences(base).items():
        judged = known.bearing_on([name], fitted)
        ways = () if name in STRUCTURE else _ways_without(name, fitted, base, judged)
        fitted = next((way for way in ways if not clashes(way) and not _is_worse(way, judged)), fitted)
    return fitted


def _ways_without(
    name: str, rules: Ruleset, base: Ruleset, judged: Sequence[tuple[Fact, int]]
) -> Iterator[Ruleset]:
    """Yield the rules without a change; with a limit made round; or with a bonus added to other points."""
    yield (plainer := rules.varied({name: base[name]}))
    if OPTIONS[name].unit == "total" and (rules[name] or 0) % LIMIT_STEP:
        near = [
            (rules[name] // step + up) * step for step in (COMMON_LIMIT_STEP, LIMIT_STEP) for up in (0, 1)
        ]
        rounded = [rules.varied({name: value}) for value in near if value]
        yield min(rounded, key=lambda each: cost(each, (fact for fact, _ in judged)))
    for other, value in plainer.differences(base).items() if name.endswith(".bonus") else ():
        if value and (OPTIONS[other].clause, OPTIONS[other].unit) == (OPTIONS[name].clause, "points"):
            yield plainer.varied({other: value + (rules[name] or 0)})


def _is_worse(rules: Ruleset, judged: Sequence[tuple[Fact, int]]) -> bool:
    """By their whole cost, unless the first facts to tell them apart all say the same."""
    gaps = filter(None, (fact.distance(rules) - was for fact, was in mixed(judged)))
    first = [*islice(gaps, _FINALISTS if any(was for _, was in judged) else 1)]
    return bool(first) and (min(first) > 0 or sum(first) + sum(gaps) > 0)


def with_commonest_points(rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules with the points that most wrong scores solve for, if that spoils none.

    Beside a fault, the few facts that a search starts from may not hold the true value.
    """
    wrong = spread(known.wrong(rules, "scores"), MOST_JUDGED)
    right = Panel(rules, spread(known.right(rules, "scores"), 2 * MOST_JUDGED) if wrong else ())
    for name in options_read(rules, wrong):
        option = OPTIONS[name]
        votes = Counter(
            solved_values(option, rules, wrong) if option.unit == "points" and rules[name] else ()
        )
        for value, count in votes.most_common(2):
            is_allowed = value and option.allows(value) and value != rules[name]
            # Two nils that are paid as one solve for half of the number that more scores give.
            is_a_half = votes[2 * value] > count and 2 * value != rules[name]
            if is_allowed and not is_a_half and count >= _FINALISTS and not known.bars({name: value}):
                other = rules.varied({name: value})
                if rules[name] == option.default and not right.spoils(other, 0):
                    return other
    return rules


def with_stand_ins_solved(rules: Ruleset, base: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules with the commonest points for each new rule whose own give no score.

    Such a rule was seen in the bids, and its few scores may be lost among those that a fault spoils.
    """
    for name, value in rules.differences(base).items():
        if base[name] is None and (option := OPTIONS[name]).unit == "points":
            solved = solved_values(option, rules, known["scores"])
            votes = [each for each in solved if option.allows(each)]
            rules = rules.varied({name: mode(votes)}) if votes and value not in votes else rules
    return rules

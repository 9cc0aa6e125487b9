"""Finding the option values under which facts are right."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

from spades_conformance.diagnosis.candidates import Changes, pairs, singles, solved_values
from spades_conformance.diagnosis.evidence import STRUCTURE, Evidence, cost, mixed, options_read, spread
from spades_conformance.facts.base import Fact
from spades_conformance.facts.scores import Ended
from spades_ref import Ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS

AREAS = ("bids", "order", "tricks", "plays", "scores", "endings")
_TARGETS, _SAMPLE, _FINALISTS, _MOST_JUDGED, _ROUNDS = 8, 40, 6, 200, 24
_SPOILT = 0.1  # for each fact mended; a few are right only by two errors that cancel
_SPOILT_AMID_ERRORS = 0.5  # where most facts are wrong, many of the rest are right by chance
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
    """The rules, and then each improvement on them."""
    path = [rules]
    while len(path) <= _ROUNDS and (better := _improved(path[-1], known, area, hints, is_barred)):
        if any(better.options == earlier.options for earlier in path):
            break  # each of two values mends a few facts that the other spoils
        path.append(better)
    return path


class _Panel:
    """A sample of facts, each with how wrong it is now."""

    def __init__(self, rules: Ruleset, facts: Iterable[Fact]) -> None:
        self.facts = [(fact, fact.distance(rules)) for fact in facts]

    def mended(self, rules: Ruleset) -> int:
        return sum([was - fact.distance(rules) for fact, was in self.facts])

    def is_helped(self, rules: Ruleset) -> bool:
        return any(fact.distance(rules) < was for fact, was in self.facts)

    def spoils(self, rules: Ruleset, most: float) -> bool:
        """Whether more than `most` of them get worse."""
        worse = (fact for fact, was in self.facts if fact.distance(rules) > was)
        return next(islice(worse, int(most), None), None) is not None


def _improved(
    rules: Ruleset,
    known: Evidence,
    area: str,
    hints: Sequence[Changes],
    is_barred: Callable[[Changes], bool],
) -> Ruleset | None:
    wrong = known.wrong(rules, area)
    # A search that found nothing is not worth making again until there is twice as much to go on.
    state = (
        area,
        known.values_read(rules, area),
        len(wrong).bit_length(),
        len(known.misreadings),
        repr(hints),
        is_barred,
    )
    if not wrong or state in known.dead_ends:
        return None
    right = known.right(rules, area)
    elsewhere = [fact for other in known.areas if other != area for fact in spread(known[other], _SAMPLE)]
    targets = _unlike(rules, wrong)
    first, few_wrong, few_right, many_wrong, many_right = (
        _Panel(rules, facts)
        for facts in (
            targets,
            [*targets, *spread(wrong, _SAMPLE // 2)],
            spread(right, _SAMPLE),
            dict.fromkeys([*spread(wrong, _MOST_JUDGED), *targets]),
            [*spread(right, 2 * _MOST_JUDGED), *elsewhere],
        )
    )
    # How many right facts in the sample stand for one wrong fact in its own.
    scale = (len(many_right.facts) / max(len(right) + len(elsewhere), 1)) / (
        len(many_wrong.facts) / len(wrong)
    )
    spoilt = _SPOILT if len(wrong) < len(right) else _SPOILT_AMID_ERRORS
    at_most = 1 + _SAMPLE * spoilt * max(len(wrong) / max(len(right), 1), 1)
    # Of two changes that say the same, a word is plainer than a number.
    names = sorted(options_read(rules, targets), key=lambda name: OPTIONS[name].type == "integer")

    def helpful(changes: Iterable[Changes]) -> list[Ruleset]:
        allowed = (each for each in changes if not any(test(each) for test in (is_barred, *known.refuted)))
        return [each for each in map(rules.varied, allowed) if first.is_helped(each)]

    def best_of(tried: list[Ruleset]) -> Ruleset | None:
        harmless = [each for each in tried if not few_right.spoils(each, at_most)]
        ranked = sorted(harmless, key=lambda each: -few_wrong.mended(each))
        valid = (each for each in ranked if not clashes(each) and _is_seen_to_end(each, rules, known))
        best, most = None, 0
        # Rival thresholds tie on the wrong facts, so many are held against the right ones.
        most_spoilt = spoilt * scale * sum(was for _, was in many_wrong.facts)
        sound = (each for each in islice(valid, 4 * _FINALISTS) if not many_right.spoils(each, most_spoilt))
        for each in islice(sound, _FINALISTS):
            mended = many_wrong.mended(each)
            if mended <= most or many_right.spoils(each, spoilt * scale * mended):
                continue
            if _undone(each, rules, known, area) <= spoilt * mended * len(wrong) / len(many_wrong.facts):
                best, most = each, mended
        return best

    def with_repairs(tried: list[Ruleset]) -> Iterator[Changes]:
        """Where two errors cancel in many facts, mending either spoils those until the other is mended."""
        for each in sorted(tried, key=lambda each: -few_wrong.mended(each) - few_right.mended(each))[:3]:
            worse = list(islice((fact for fact, was in many_right.facts if fact.distance(each) > was), 3))
            for repair in singles(each, worse, options_read(each, worse)):
                if not cost(each.varied(repair), worse):
                    yield each.differences(rules) | repair

    alone = helpful([*hints, *singles(rules, targets, names)])
    better = (
        best_of(alone)
        or best_of(helpful(with_repairs(alone)))
        or best_of(helpful(pairs(rules, targets[: _TARGETS // 2], names)))
    )
    if better is None:
        known.dead_ends.add(state)
    return better


def _undone(candidate: Ruleset, rules: Ruleset, known: Evidence, area: str) -> int:
    """How many right facts it spoils in the areas that are fitted earlier. A sample misses a rare rule's."""
    return sum(
        now > 0 == before
        for earlier in AREAS[: AREAS.index(area)]
        for before, now in zip(known.distances(rules, earlier), known.distances(candidate, earlier))
    )


def _unlike(rules: Ruleset, wrong: list[Fact]) -> list[Fact]:
    """The simplest wrong facts, of as many kinds as there are."""
    kinds: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in sorted(spread(wrong, _MOST_JUDGED), key=lambda fact: fact.size()):
        kinds[fact.judge(rules).involved].append(fact)
    firsts = [kinds[kind][0] for kind in sorted(kinds, key=len)]
    rare = {type(fact): fact for fact in wrong}.values()  # a sample may miss a sort of fact
    chosen = [*firsts[:3], *rare, *spread(firsts[3:], 3), *spread(wrong, _TARGETS)]
    return list(dict.fromkeys(chosen))[:_TARGETS]


def _is_seen_to_end(candidate: Ruleset, rules: Ruleset, known: Evidence) -> bool:
    """An engine that never ends a game does not have a house rule of no target: it has a fault."""
    if candidate["end.target"] == rules["end.target"]:
        return True
    endings = [fact for fact in known["endings"] if isinstance(fact, Ended)]
    ended = sum(fact.over and not fact.distance(candidate) for fact in endings)
    missed = sum(not fact.over and fact.distance(candidate) for fact in endings)
    return ended > 0 if candidate["end.target"] else ended > max(missed, _RARE * len(endings))


def simplified(fitted: Ruleset, base: Ruleset, known: Evidence) -> Ruleset:
    """The same fit, without the changes that nothing needs."""
    for name, _ in fitted.differences(base).items():
        plainer = fitted.varied({name: base[name]})
        if name in STRUCTURE or clashes(plainer):
            continue
        if not _is_worse(plainer, known.bearing_on([name], fitted)):
            fitted = plainer
    return fitted


def _is_worse(rules: Ruleset, judged: Sequence[tuple[Fact, int]]) -> bool:
    """By their whole cost, unless the first facts to tell them apart all say the same."""
    gaps = filter(None, (fact.distance(rules) - was for fact, was in mixed(judged)))
    first = [*islice(gaps, _FINALISTS if any(was for _, was in judged) else 1)]
    return bool(first) and (min(first) > 0 or sum(first) + sum(gaps) > 0)


def with_commonest_points(rules: Ruleset, known: Evidence) -> Ruleset:
    """Return the rules with the points that most wrong scores solve for, if that spoils none.

    Beside a fault, the few facts that a search starts from may not hold the true value.
    """
    wrong = spread(known.wrong(rules, "scores"), _MOST_JUDGED)
    right = _Panel(rules, spread(known.right(rules, "scores"), 2 * _MOST_JUDGED) if wrong else ())
    for name in options_read(rules, wrong):
        option = OPTIONS[name]
        votes = Counter(
            solved_values(option, rules, wrong) if option.unit == "points" and rules[name] else ()
        )
        for value, count in votes.most_common(2):
            is_allowed = value and option.minimum <= value <= option.maximum and value != rules[name]
            if is_allowed and count >= _FINALISTS and not any(test({name: value}) for test in known.refuted):
                other = rules.varied({name: value})
                if rules[name] == option.default and not right.spoils(other, 0):
                    return other
    return rules

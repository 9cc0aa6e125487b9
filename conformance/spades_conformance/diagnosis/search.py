"""The search for a change of option that mends the wrong facts of one area.

Each change is tried on a few facts first, and on more only for as long as it does well.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from spades_conformance.diagnosis.candidates import Changes, pairs, singles
from spades_conformance.diagnosis.evidence import options_read, spread
from spades_conformance.facts.base import Fact
from spades_ref import Ruleset
from spades_ref.rulesets.options import OPTIONS

MOST_JUDGED = 200
_TARGETS, _SAMPLE = 8, 40
_SPOILT = 0.1  # for each fact mended; a few are right only by two errors that cancel
_SPOILT_AMID_ERRORS = 0.5  # where most facts are wrong, many of the rest are right by chance


class Panel:
    """A sample of facts, each with how wrong it is now."""

    def __init__(self, rules: Ruleset, facts: Iterable[Fact]) -> None:
        self.facts = [(fact, fact.distance(rules)) for fact in facts]

    def mended(self, rules: Ruleset) -> int:
        return sum([was - fact.distance(rules) for fact, was in self.facts])

    def is_helped(self, rules: Ruleset) -> bool:
        return any(fact.distance(rules) < was for fact, was in self.facts)

    def worse(self, rules: Ruleset) -> Iterator[Fact]:
        """Yield the facts that these rules fit less well, of those that could arise under them."""
        return (fact for fact, was in self.facts if fact.distance(rules) > was and fact.could_arise(rules))

    def spoils(self, rules: Ruleset, most: float) -> bool:
        """Return whether more than `most` of them get worse."""
        return next(islice(self.worse(rules), int(most), None), None) is not None


class Trial(NamedTuple):
    changes: Changes
    rules: Ruleset  # with the changes


class Search:
    """The changes that help with some wrong facts. It keeps what it works out, since it is asked often."""

    def __init__(
        self, rules: Ruleset, wrong: Sequence[Fact], right: Sequence[Fact], hints: Sequence[Changes]
    ) -> None:
        self.wrong_count = len(wrong)
        self.tolerance = _SPOILT if len(wrong) < len(right) else _SPOILT_AMID_ERRORS
        self._rules, self._hints, self._right_count = rules, hints, max(len(right), 1)
        self._targets = _unlike(rules, wrong)
        self._first = Panel(rules, self._targets)
        self._few_wrong = Panel(rules, [*self._targets, *spread(wrong, _SAMPLE // 2)])
        self._many_wrong = Panel(rules, dict.fromkeys([*spread(wrong, MOST_JUDGED), *self._targets]))
        self._few_right = Panel(rules, spread(right, _SAMPLE))
        self._many_right = Panel(rules, spread(right, 2 * MOST_JUDGED))
        # Of two changes that say the same, a word is plainer than a number, and one to an option that
        # is already set is plainer than one that sets another.
        read = options_read(rules, self._targets)
        self._names = sorted(
            read, key=lambda name: (OPTIONS[name].type == "integer", rules[name] == OPTIONS[name].default)
        )
        self._worths: dict[Ruleset, int] = {}

    def rounds(self) -> Iterator[list[Trial]]:
        """Yield the single changes, and then two kinds of pair, each with the most promising first."""
        yield self._singles
        yield self._repaired
        yield self._pairs

    def worth(self, trial: Trial) -> int:
        """Return how much the trial mends of a large sample, or 0 if it spoils too much for that."""
        if trial.rules not in self._worths:
            wrong, right = self._many_wrong, self._many_right
            # How many right facts in the sample stand for one wrong fact in its own.
            scale = (len(right.facts) / self._right_count) / (len(wrong.facts) / self.wrong_count)
            mended = max(wrong.mended(trial.rules), 0)
            is_sound = mended and not right.spoils(trial.rules, self.tolerance * scale * mended)
            self._worths[trial.rules] = mended if is_sound else 0
        return self._worths[trial.rules]

    def is_settled_by(self, trial: Trial) -> bool:
        """Return whether the trial leaves nothing wrong in the large samples."""
        return _are_right(trial.rules, (fact for fact, _ in self._many_wrong.facts + self._many_right.facts))

    @cached_property
    def _helpful_alone(self) -> list[Trial]:
        # The targets may all be a fault's, and the variants are few enough to try on many more facts.
        read = options_read(self._rules, [fact for fact, _ in self._many_wrong.facts])
        variants = [name for name in read if OPTIONS[name].type in ("string", "boolean")]
        aimed = self._helpful([*self._hints, *singles(self._rules, self._targets, self._names)])
        others = (each for each in singles(self._rules, (), variants) if all(each != it for it, _ in aimed))
        return aimed + self._helpful(others, self._many_wrong)

    @cached_property
    def _singles(self) -> list[Trial]:
        return self._ranked(self._helpful_alone)

    @cached_property
    def _repaired(self) -> list[Trial]:
        """Where two errors cancel in many facts, mending either spoils those until the other is mended."""

        def loss(trial: Trial) -> int:
            return -self._few_wrong.mended(trial.rules) - self._few_right.mended(trial.rules)

        repaired = []
        for changes, rules in sorted(self._helpful_alone, key=loss)[:3]:
            worse = [*islice(self._many_right.worse(rules), 3)]
            repairs = singles(
                rules, worse, [name for name in options_read(rules, worse) if name not in changes]
            )
            repaired += [changes | each for each in repairs if _are_right(rules.varied(each), worse)]
        return self._ranked(self._helpful(repaired))

    @cached_property
    def _pairs(self) -> list[Trial]:
        return self._ranked(self._helpful(pairs(self._rules, self._targets[: _TARGETS // 2], self._names)))

    def _helpful(self, changes: Iterable[Changes], panel: Panel | None = None) -> list[Trial]:
        trials = (Trial(each, self._rules.varied(each)) for each in changes)
        return [trial for trial in trials if (panel or self._first).is_helped(trial.rules)]

    def _ranked(self, trials: Iterable[Trial]) -> list[Trial]:
        at_most = 1 + _SAMPLE * self.tolerance * max(self.wrong_count / self._right_count, 1)
        harmless = [trial for trial in trials if not self._few_right.spoils(trial.rules, at_most)]
        return sorted(harmless, key=lambda trial: -self._few_wrong.mended(trial.rules))


def _are_right(rules: Ruleset, facts: Iterable[Fact]) -> bool:
    return not any(fact.distance(rules) for fact in facts)


def _unlike(rules: Ruleset, wrong: Sequence[Fact]) -> list[Fact]:
    """Return the simplest wrong facts, of as many kinds as there are."""
    kinds: dict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in sorted(spread(wrong, MOST_JUDGED), key=lambda fact: fact.size()):
        kinds[fact.judge(rules).involved].append(fact)
    firsts = [kinds[kind][0] for kind in sorted(kinds, key=len)]
    rare = {type(fact): fact for fact in wrong}.values()  # a sample may miss a sort of fact
    chosen = [*firsts[:3], *rare, *spread(firsts[3:], 3), *spread(wrong, _TARGETS)]
    return list(dict.fromkeys(chosen))[:_TARGETS]

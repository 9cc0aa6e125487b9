"""A user's own features, read and grouped by the rules that they are written for."""

from spades_conformance.check.config import Config
from spades_conformance.runner.on_reference import impossible_position
from spades_conformance.scenarios.reader import read_cases
from spades_conformance.scenarios.story import Case
from spades_ref import InputError, Ruleset


def read_own_cases(config: Config, rules: Ruleset) -> list[tuple[Ruleset, list[Case]]]:
    """Return the cases that this run is to take, under each ruleset that they name. Raises InputError.

    With no features given there is one empty list, which stands for the shipped suite.
    """
    if not config.features:
        return [(rules, [])]
    cases = read_cases(config.features, rules)
    if problems := dict.fromkeys(filter(None, map(impossible_position, cases))):
        raise InputError(*problems)
    groups: dict[str, tuple[Ruleset, list[Case]]] = {}
    for case in cases:
        if config.is_in_shard(case.id) and (not config.only or not set(config.only).isdisjoint(case.clauses)):
            home = case.home or rules
            groups.setdefault(repr((home.options, home.open)), (home, []))[1].append(case)
    return [*groups.values()]

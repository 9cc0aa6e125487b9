"""A user's own features, read and grouped by the rules that they are written for."""

from typing import NamedTuple

from spades_conformance.check.config import Config
from spades_conformance.runner.on_reference import impossible_position
from spades_conformance.scenarios.reader import read_cases
from spades_conformance.scenarios.story import Case
from spades_ref import InputError, Ruleset


class OwnCases(NamedTuple):
    groups: list[tuple[Ruleset, list[Case]]]  # one empty list stands for the shipped suite
    skipped: list[Case]


def read_own_cases(config: Config, rules: Ruleset) -> OwnCases:
    """Return the cases that this run is to take, under each ruleset that they name. Raises InputError."""
    if not config.features:
        return OwnCases([(rules, [])], [])
    from cucumber_tag_expressions import parse

    cases = read_cases(config.features, rules, parse(config.tags).evaluate if config.tags else None)
    if problems := dict.fromkeys(filter(None, (impossible_position(case) for case in cases if case.story))):
        raise InputError(*problems)
    groups: dict[str, tuple[Ruleset, list[Case]]] = {}
    cases = [case for case in cases if config.is_in_shard(case.id)]
    for case in cases:
        if case.story and (not config.only or not set(config.only).isdisjoint(case.clauses)):
            home = case.home or rules
            groups.setdefault(repr((home.options, home.open)), (home, []))[1].append(case)
    return OwnCases([*groups.values()], [case for case in cases if not case.story])

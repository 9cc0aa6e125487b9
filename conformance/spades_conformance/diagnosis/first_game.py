"""The probes share one engine, so what each game wrongly leaves to the next can pass for a rule."""

from collections.abc import Collection
from random import Random

from spades_conformance.diagnosis.evidence import STRUCTURE
from spades_conformance.facts.base import Mismatch
from spades_conformance.generate.long_games import Fate, long_game
from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_ref import Ruleset
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS

_FATES: list[Fate] = ["made with bags", "set", "made beside a failed nil"]


def tainted_options(engine: Connection, rules: Ruleset, trusted: Collection[str]) -> list[str]:
    """Those of each part of these rules that the engine keeps after other games, but not in its first.

    A `trusted` one is tainted only if its own clause is what the first game breaks.
    """
    game = Case("probe/first-game", long_game(rules, 0, _FATES, Random(0)))
    used = _broken(engine, rules, game)
    engine.restart()
    first = _broken(engine, rules, game)
    parts = {clauses()[clause].area for clause in first} - {clauses()[clause].area for clause in used}
    return [
        name
        for name, option in OPTIONS.items()
        if name not in STRUCTURE
        and clauses()[option.clause].area in parts
        and (name not in trusted or option.clause in first)
    ]


def _broken(engine: Connection, rules: Ruleset, game: Case) -> set[str]:
    violations = Session(engine, rules).run(game).violations
    return {each.judgment.involved[0] for each in violations if not isinstance(each.fact, Mismatch)}

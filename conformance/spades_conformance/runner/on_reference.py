"""Running a case on the reference, in this process: is it possible, and do its literals hold?"""

from contextlib import suppress
from dataclasses import replace

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Unstageable
from spades_ref import Ruleset, load_ruleset
from spades_ref.errors import Problem


def try_on_reference(case: Case, rules: Ruleset | None = None) -> str | None:
    """Return why the reference fails the case, or None. Raises Unstageable if its position is not reached."""
    rules = rules or case.home or load_ruleset()
    reference = ReferenceAdapter(rules)
    with Connection(AdapterSource(python=lambda: reference)) as engine:
        result = Session(engine, rules).run(replace(case, home=rules, shipped=False))
    if result.unstageable:
        raise result.unstageable
    if result.status != "passed":
        return result.reason
    untagged = [clause for clause in reference.refused_by if clause not in case.clauses]
    kinds = {step.kind for step in case.story}
    if case.shipped and untagged and kinds.isdisjoint(("may_play_only", "may_bid_only", "random_games")):
        return f"a move is refused by {untagged[0]}, which is not among the scenario's tags"
    return None


def doubt_about(case: Case, rules: Ruleset) -> str:
    """Return a warning if the reference fails a user's case too, as the mistake may be the scenario's."""
    with suppress(Unstageable):
        if try_on_reference(case, rules):
            return "The reference fails this scenario too, so check its expected values and its ruleset."
    return ""


def impossible_position(case: Case) -> Problem | None:
    """Return the problem with a user's case whose position cannot be reached, if that is so."""
    try:
        try_on_reference(case)
    except Unstageable as error:
        return Problem(
            case.place._replace(line=error.line or case.place.line), f"impossible position: {error}."
        )
    return None

"""Running a case on the reference, in this process: is it possible, and do its literals hold?"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_conformance.staging.errors import Unstageable
from spades_ref import Ruleset, load_ruleset


def try_on_reference(case: Case, rules: Ruleset | None = None) -> str | None:
    """None if the case passes, or else why not. Raises Unstageable if its position is never reached."""
    rules = rules or case.home or load_ruleset()
    with Connection(AdapterSource(python=partial(ReferenceAdapter, rules))) as engine:
        session = Session(engine, rules)
        result = session.run(replace(case, home=rules, shipped=False))
    if result.unstageable:
        raise result.unstageable
    if result.status != "passed":
        return result.reason
    refusals = [words.partition(":")[0] for words in session.traits.refusals]
    untagged = [clause for clause in refusals if clause not in case.clauses]
    kinds = {step.kind for step in case.story}
    if case.shipped and untagged and kinds.isdisjoint(("may_play_only", "may_bid_only", "random_games")):
        return f"a move is refused by {untagged[0]}, which is not among the scenario's tags"
    return None


def doubt_about(case: Case, rules: Ruleset) -> str:
    """For a user's case that an engine failed: a warning if the mistake may be the scenario's."""
    with suppress(Unstageable):
        if try_on_reference(case, rules):
            return "The reference fails this scenario too, so check its expected values and its ruleset."
    return ""

"""Running a case on the reference, in this process: is it possible, and do its literals hold?"""

from contextlib import suppress
from dataclasses import replace

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.case_result import CaseResult
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.story import Case
from spades_conformance.scenarios.vocabulary import render_step
from spades_conformance.staging.errors import Unstageable
from spades_ref import Ruleset, load_ruleset
from spades_ref.errors import Problem
from spades_ref.rulesets.clauses import clauses


def _run(case: Case, rules: Ruleset) -> tuple[CaseResult, ReferenceAdapter]:
    reference = ReferenceAdapter(rules)
    with Connection(AdapterSource(python=lambda: reference)) as engine:
        result = Session(engine, rules).run(replace(case, home=rules, shipped=False))
    if result.unstageable:
        raise result.unstageable
    return result, reference


def try_on_reference(case: Case, rules: Ruleset | None = None) -> str | None:
    """Return why the reference fails the case, or None. Raises Unstageable if its position is not reached."""
    result, reference = _run(case, rules or case.home or load_ruleset())
    if result.status != "passed":
        return result.reason
    untagged = [clause for clause in reference.refused_by if clause not in case.clauses]
    kinds = {step.kind for step in case.story}
    if case.shipped and untagged and kinds.isdisjoint(("may_play_only", "may_bid_only", "random_games")):
        return f"a move is refused by {untagged[0]}, which is not among the scenario's tags"
    return None


def mistake_in(case: Case, rules: Ruleset) -> Problem | None:
    """Return what is wrong with a user's case that the reference fails too, with the working; or None."""
    with suppress(Unstageable):
        result, reference = _run(case, rules)
        if (read := result.last_step) and read.result and not read.result.agrees:
            barring = [f"{each}: {clauses()[each].text(rules)}" for each in [*reference.refused_by][-1:]]
            sentences = [
                f"the scenario is mistaken, as the reference fails it too. Under {rules.name}, "
                f'"{render_step(read.step, rules)}" does not hold: the reference gives {read.result.got}.',
                result.working,
                *(barring if "not allowed" in read.result.got else ()),
            ]
            return Problem(
                case.place._replace(line=read.step.line or case.place.line), " ".join(filter(None, sentences))
            )
    return None


def impossible_position(case: Case) -> Problem | None:
    """Return the problem with a user's case whose position cannot be reached, if that is so."""
    try:
        try_on_reference(case)
    except Unstageable as error:
        return Problem(
            case.place._replace(line=error.line or case.place.line), f"impossible position: {error}."
        )
    return None

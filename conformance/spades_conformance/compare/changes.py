"""What changed from one run to the next."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from spades_conformance.compare.columns import RunColumn
from spades_conformance.findings.report import are_rival_scores


class Change(NamedTuple):
    change: str
    subject: str  # a clause or a scenario
    detail: str = ""


def changes(before: RunColumn, after: RunColumn) -> Iterator[Change]:
    left = [*before.findings]
    for finding in after.findings:
        earlier = max(left, key=lambda each: _likeness(each, finding), default=None)
        if earlier is None or not _likeness(earlier, finding):
            yield Change(
                "new, and known" if finding["known"] else "new", finding["clause"], finding["summary"]
            )
            continue
        left.remove(earlier)
        if bool(earlier["known"]) != bool(finding["known"]):
            yield Change(
                "now known" if finding["known"] else "no longer known", finding["clause"], finding["summary"]
            )
    for finding in left:
        is_checked = after.clauses.get(finding["clause"], "unchecked") != "unchecked"
        yield Change("fixed" if is_checked else "not looked for", finding["clause"], finding["summary"])
    for clause in before.clauses | after.clauses:
        was, now = (run.clauses.get(clause, "unchecked") for run in (before, after))
        if {was, now} == {"passed", "unchecked"}:
            yield Change("now checked" if now == "passed" else "no longer checked", clause)
    for name in before.scenarios | after.scenarios:
        was, now = (run.scenarios.get(name, "absent") for run in (before, after))
        if was != now:
            yield Change("scenario", name, f"It was {was}, and is now {now}.")


def _likeness(one: dict[str, Any], other: dict[str, Any]) -> float:
    """Return how surely two findings are one, which is 0 if they cannot be."""
    is_akin = (one["clause"], one["house_rule"]) == (other["clause"], other["house_rule"])
    if not is_akin or are_rival_scores(one["summary"], other["summary"]):
        return 0
    shared = {*one["cases"]}.intersection(other["cases"])
    overlap = len(shared) / max(len(one["cases"]), len(other["cases"]), 1)
    return bool(one["summary"] == other["summary"] or one["house_rule"]) + overlap

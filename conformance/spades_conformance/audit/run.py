"""`spadespec audit`: files → episodes → inquiries → reports."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from spades_conformance.audit.games import game_episodes
from spades_conformance.audit.inquiry import Inquiry
from spades_conformance.audit.notes import Episode
from spades_conformance.audit.report import AuditReport, audit_report
from spades_conformance.audit.rules import RulesFor
from spades_conformance.audit.trace import TraceReader
from spades_conformance.common.progress import Progress
from spades_ref import InputError, Ruleset
from spades_ref.errors import Place, Problem
from spades_ref.records.source import Source

MAX_PROBLEMS = 25  # listed for one file; the rest are counted


@dataclass
class Audit:
    reports: list[AuditReport] = field(default_factory=list)  # one for each ruleset; none if nothing was read
    problems: list[Problem] = field(default_factory=list)
    unreadable: int = 0


def audit(
    paths: Sequence[Path],
    ruleset: str | None = None,
    settings: Sequence[tuple[str, str]] = (),
    progress: Progress | None = None,
    stage: str | None = None,
) -> Audit:
    """Judge the files, and return the reports. Raises InputError only for the ruleset and the settings."""
    rules_for, result = RulesFor(ruleset, settings, stage), Audit()
    held_to: dict[Ruleset, list[tuple[Source, Inquiry]]] = defaultdict(list)
    sizes = [os.path.getsize(path) if os.path.isfile(path) else 0 for path in paths]  # noqa: PTH113, PTH202 - any name
    done, total = 0, sum(sizes)

    def has_read(count: int) -> None:
        if progress:
            progress((done + count) // 1000, total // 1000)

    for path, size in zip(paths, sizes):
        file = _AuditedFile(path, rules_for, has_read)
        file.read(can_repeat=size > 0)
        for rules, inquiry in file.inquiries.items():
            held_to[rules].append((file.source, inquiry))
        result.problems += file.problems
        result.unreadable += file.unreadable
        done += size
    result.reports = [audit_report(rules, files, result.unreadable) for rules, files in held_to.items()]
    return result


class _AuditedFile:
    def __init__(self, path: Path, rules_for: RulesFor, has_read: Callable[[int], object]) -> None:
        self.path, self.rules_for, self.has_read = path, rules_for, has_read
        self.source = Source(path)
        self.inquiries: dict[Ruleset, Inquiry] = {}
        self.problems: list[Problem] = []
        self.unreadable = 0

    def read(self, can_repeat: bool) -> None:
        for item in self._items(self.source):
            if isinstance(item, Problem):
                self.unreadable += 1
                self.problems += [item] * (self.unreadable <= MAX_PROBLEMS)
                continue
            if item.rules not in self.inquiries:
                self.inquiries[item.rules] = Inquiry(item.rules)
            self.inquiries[item.rules].add(item)
        if self.unreadable > MAX_PROBLEMS:
            more = f"{self.unreadable - MAX_PROBLEMS:,} more problems are not listed."
            self.problems.append(Problem(Place(str(self.path)), more))
        again = {rules: each for rules, each in self.inquiries.items() if can_repeat and each.starts_again()}
        for item in self._items(Source(self.path)) if again else ():
            if isinstance(item, Episode) and item.rules in again:
                again[item.rules].add(item)

    def _items(self, source: Source) -> Iterator[Episode | Problem]:
        try:
            with source:
                if source.kind == "trace":
                    items = TraceReader(source, self.rules_for).episodes()
                else:
                    items = game_episodes(source, self.rules_for)
                for item in items:
                    yield item
                    self.has_read(source.bytes_read)
        except InputError as error:
            yield from error.problems

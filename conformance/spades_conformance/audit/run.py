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
from spades_conformance.common.rulesets import load_and_warn
from spades_ref import InputError, Ruleset
from spades_ref.errors import Place, Problem
from spades_ref.records.reading import sources_in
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
    rules_for, result = (
        RulesFor(load_and_warn(ruleset or "classic", settings, stage), ruleset is not None, settings),
        Audit(),
    )
    held_to: dict[Ruleset, list[tuple[Source, Inquiry]]] = defaultdict(list)
    sizes = [os.path.getsize(path) if os.path.isfile(path) else 0 for path in paths]  # noqa: PTH113, PTH202 - any name
    done, total = 0, sum(sizes)

    def has_read(count: int) -> None:
        if progress:
            progress((done + count) // 1000, total // 1000)

    for path, size in zip(paths, sizes):
        for file in audited_files(path, None, rules_for, has_read, can_repeat=size > 0):
            for rules, inquiry in file.inquiries.items():
                held_to[rules].append((file.source, inquiry))
            result.problems += file.problems
            result.unreadable += file.unreadable
        done += size
    result.reports = [audit_report(rules, files, result.unreadable) for rules, files in held_to.items()]
    return result


def audited_files(
    path: Path,
    data: bytes | None,
    rules_for: RulesFor,
    has_read: Callable[[int], object] = lambda count: None,
    can_repeat: bool = True,
) -> list["AuditedFile"]:
    """Judge a file, or each score sheet of a workbook. With `data`, the path only names it."""
    try:
        files = [AuditedFile(source, rules_for, has_read) for source in sources_in(path, data)]
    except InputError as error:
        refused = AuditedFile(Source(path), rules_for, has_read)
        refused.problems, refused.unreadable = [*error.problems], 1
        return [refused]
    for file in files:
        file.read(can_repeat)
    return files


class AuditedFile:
    def __init__(self, source: Source, rules_for: RulesFor, has_read: Callable[[int], object]) -> None:
        self.source, self.rules_for, self.has_read = source, rules_for, has_read
        self.inquiries: dict[Ruleset, Inquiry] = {}
        self.problems: list[Problem] = []
        self.unreadable = 0
        self.was_opened = False

    def read(self, can_repeat: bool) -> None:
        self.was_opened = True
        for item in self._items(self.source):
            if isinstance(item, Problem):
                self.unreadable += 1
                self.problems += [item] * (self.unreadable <= MAX_PROBLEMS)
                continue
            if item.rules not in self.inquiries:
                self.inquiries[item.rules] = Inquiry(item.rules, is_by_hand=self.source.kind == "sheet")
            self.inquiries[item.rules].add(item)
        if self.unreadable > MAX_PROBLEMS:
            more = f"{self.unreadable - MAX_PROBLEMS:,} more problems are not listed."
            self.problems.append(Problem(Place(self.source.name), more))
        again = {rules: each for rules, each in self.inquiries.items() if can_repeat and each.starts_again()}
        for item in self._items(self.source.again()) if again else ():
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

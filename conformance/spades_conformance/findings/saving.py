"""Saving each finding's scenario as a feature file, never over a user's own work."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from spades_conformance.common.files import encoded, write_whole, writing
from spades_conformance.findings.report import Finding


def save_scenarios(findings: Iterable[Finding], folder: Path) -> list[Path]:
    """Write each scenario as CLAUSE.feature, or under the next free name if another file has that one."""
    scenarios: dict[Path, str] = {}
    for finding in findings:
        data = encoded(finding.scenario)
        for number in count(1):
            path = folder / f"{finding.clause or 'scenario'}{f'-{number}' * (number > 1)}.feature"
            with writing(path):
                if path not in scenarios and (not os.path.lexists(path) or _holds(path, data)):
                    break
        scenarios[path] = finding.scenario
    write_whole(scenarios)
    return list(scenarios)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data

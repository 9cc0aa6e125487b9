"""Writing results to files: whole or not at all, and never over a user's own work."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from spades_conformance.reports.model import Finding
from spades_ref.errors import InputError, Place


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(Place(str(path)), f"cannot be written: {cause}.") from None


def check_writable(path: Path, *, folder: bool = False) -> None:
    """Raises InputError now, so that a long run does not end with nowhere to put its result."""
    with _writing(path):
        if _is_stream(path) and not folder:
            return
        if path.exists() and path.is_dir() != folder:
            raise ValueError("it is not a folder" if folder else "it is a folder")
        target = path.resolve()
        home = next(above for above in (*[target] * folder, *target.parents) if above.exists())
        if not home.is_dir():
            raise ValueError(f"{home} is not a folder")
        if not all(os.access(place, os.W_OK) for place in (home, target) if place.exists()):
            raise ValueError("permission denied")


def write_whole(texts: Mapping[Path, str]) -> None:
    """Write each text beside its file, and move them into place only once all are written."""
    drafts: dict[Path, Path] = {}
    try:
        for path, text in texts.items():
            with _writing(path):
                if _is_stream(path):
                    continue
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = target.with_name(f".spadespec-{os.getpid()}-{len(drafts)}.tmp")
                drafts[path].write_bytes(_encoded(text))
                if target.exists():
                    shutil.copymode(target, drafts[path])
        for path, text in texts.items():
            with _writing(path):
                if path in drafts:
                    drafts[path].replace(path.resolve())
                else:
                    path.write_bytes(_encoded(text))
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def save_scenarios(findings: Iterable[Finding], folder: Path) -> list[Path]:
    """Write each scenario as CLAUSE.feature, or under the next free name if another file has that one."""
    scenarios: dict[Path, str] = {}
    for finding in findings:
        data = _encoded(finding.scenario)
        for number in count(1):
            path = folder / f"{finding.clause or 'scenario'}{f'-{number}' * (number > 1)}.feature"
            with _writing(path):
                if path not in scenarios and (not os.path.lexists(path) or _holds(path, data)):
                    break
        scenarios[path] = finding.scenario
    write_whole(scenarios)
    return list(scenarios)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _is_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, which is written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")

"""Writing results to files: whole or not at all, and never over a user's own work."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from spades_ref.errors import InputError, Place


@contextmanager
def writing(path: Path, if_exists: str = "") -> Iterator[None]:
    """Turn a failure to write inside the block into an InputError that names the file.

    `if_exists` is the cause to give when a file that had to be new is there already.
    """
    try:
        yield
    except (OSError, ValueError) as error:
        if if_exists and isinstance(error, FileExistsError):
            raise InputError.at(Place(str(path)), if_exists) from None
        cause = getattr(error, "strerror", None) or error
        raise InputError.at(Place(str(path)), f"cannot be written: {cause}.") from None


def check_writable(path: Path, *, folder: bool = False) -> None:
    """Raise InputError if the path cannot be written, before a long run has nowhere to put its result."""
    with writing(path):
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
            with writing(path):
                if _is_stream(path):
                    continue
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = target.with_name(f".spadespec-{os.getpid()}-{len(drafts)}.tmp")
                drafts[path].write_bytes(encoded(text))
                if target.exists():
                    shutil.copymode(target, drafts[path])
        for path, text in texts.items():
            with writing(path):
                if path in drafts:
                    drafts[path].replace(path.resolve())
                else:
                    path.write_bytes(encoded(text))
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Return whether it is a pipe or a device, which is written to and never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


@contextmanager
def tracing(path: Path | None) -> Iterator[Callable[[str], None] | None]:
    """Yield a function that adds a line to the file at once, so that a killed run still leaves its trace."""
    if path is None:
        yield None
        return
    with writing(path):
        file = path.open("wb", buffering=0)

    def write(line: str) -> None:
        with writing(path):
            file.write(encoded(line))

    with file:
        yield write

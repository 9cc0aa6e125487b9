"""Starter adapters. Each language's folder holds its files, with `.txt` added to keep tools off them."""

import shlex
import subprocess
import sys
from pathlib import Path

from spades_ref.errors import InputError, Place, Problem

_RUN = {
    "python": ("python" if sys.platform == "win32" else "python3", "adapter.py"),
    "javascript": ("node", "adapter.js"),
    "java": ("java", "Adapter.java"),
}


def write_starter(language: str, folder: Path) -> list[Path]:
    """Write every file or none, and never over one that is there. Raises InputError."""
    templates = {
        folder / path.stem: path for path in sorted((Path(__file__).parent / language).glob("*.txt"))
    }
    written: list[Path] = []
    try:
        if taken := [path for path in templates if path.exists() or path.is_symlink()]:
            cause = "this file is there already. Move it, or name another folder."
            raise InputError(*[Problem(Place(str(path)), cause) for path in taken])
        folder.mkdir(parents=True, exist_ok=True)
        for path, template in templates.items():
            with path.open("xb") as file:
                written.append(path)
                file.write(template.read_bytes())
    except OSError as error:
        for path in written:
            path.unlink()
        raise InputError.at(Place(str(folder)), f"cannot write here: {error.strerror}.") from None
    return written


def command_line(language: str, folder: Path) -> str:
    """Return the command that runs the starter in that folder."""
    program, file = _RUN[language]
    words = [program, str(folder / file)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)

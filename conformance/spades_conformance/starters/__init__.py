"""Starter adapters. Their files have `.txt` added to keep tools off them."""

import sys
from pathlib import Path
from typing import NamedTuple

from spades_conformance.common.shell import join_command


class Starter(NamedTuple):
    folders: tuple[str, ...]  # that hold its files
    run: tuple[str, ...]  # the last word is a file
    build: str = ""  # a command to run first, in the starter's folder


_PYTHON = "python" if sys.platform == "win32" else "python3"
STARTERS = {
    "python": Starter(("python",), (_PYTHON, "adapter.py")),
    "python-loop": Starter(("python_loop",), (sys.executable, "adapter.py")),  # it imports our kit
    "score-keeper": Starter(("score_keeper",), (_PYTHON, "adapter.py")),
    "javascript": Starter(("javascript", "node_kit"), ("node", "adapter.js")),
    "typescript": Starter(
        ("typescript", "node_kit"), ("npx", "tsx", "adapter.mts"), "npm install --save-dev tsx"
    ),
    "java": Starter(("java",), ("java", "Adapter.java")),
    "cpp": Starter(("cpp",), ("adapter",), "c++ -std=c++17 -o adapter adapter.cpp"),
}


def write_starter(language: str, folder: Path) -> list[Path]:
    """Write every file or none, and never over one that is there. Raises InputError."""
    from spades_ref.errors import InputError, Place, Problem  # `--help` lists the starters, and must be quick

    sources = (Path(__file__).parent / name for name in STARTERS[language].folders)
    templates = {folder / path.stem: path for source in sources for path in sorted(source.glob("*.txt"))}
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
    *program, file = STARTERS[language].run
    return join_command([*program, str(folder / file if program else (folder / file).resolve())])

"""A new ruleset file."""

import os
from contextlib import suppress
from pathlib import Path

from spades_conformance.common.files import writing
from spades_conformance.common.rulesets import load_and_warn
from spades_ref.ruleset_files.describing import starter_yaml
from spades_ref.ruleset_files.layer import read_settings
from spades_ref.ruleset_files.loading import shipped_name


def starter(file: Path | None, name: str | None, extends: str, settings: list[tuple[str, str]]) -> str:
    rules = load_and_warn(extends, settings)
    chosen = read_settings(settings, "--set").values
    parent = shipped_name(extends) or _path_from(file.parent if file else Path(), Path(extends))
    return starter_yaml(name or (file.stem if file else "House rules"), parent, rules, chosen)


def _path_from(folder: Path, target: Path) -> str:
    path = target.resolve()
    with suppress(ValueError):  # on Windows, no relative path leads to another drive
        path = Path(os.path.relpath(path, folder.resolve()))
    return f"./{path}" if shipped_name(str(path)) else path.as_posix()


def write_new(file: Path, text: str) -> None:
    taken = "is there already, and was left as it is."
    with writing(file, if_exists=taken), file.open("x", encoding="utf-8", newline="\n") as stream:
        stream.write(text)

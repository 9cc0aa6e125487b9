"""A project's settings: `spadespec.toml`, or else the `[tool.spadespec]` table of `pyproject.toml`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spades_ref.errors import InputError, Place
from spades_ref.files.text import read_text

FORMAT = 1
MAX_BYTES = 256 * 1024
_OUR_TABLE = re.compile(r"""(?m)^[ \t\[]*(tool *\. *["']?spadespec\b|spadespec *(=[ ]*\{|\.))""")


@dataclass(frozen=True)
class Setting:
    name: str
    value: Any
    place: Place


def find_settings() -> tuple[Path, list[Setting]]:
    """Return the nearest settings in this folder or one above it, and their folder. Raises InputError."""
    for depth in range(len(Path.cwd().parents) + 1):
        folder = Path(*[".."] * depth)
        for path in (folder / "spadespec.toml", folder / "pyproject.toml"):
            if path.exists() and (settings := _read(path)):
                return folder, settings
    return Path(), []


def _read(path: Path) -> list[Setting]:
    text, is_shared = read_text(path, MAX_BYTES), path.name == "pyproject.toml"
    if is_shared and not _OUR_TABLE.search(text):
        return []  # Whatever else may be wrong with it is not ours to refuse.
    table = _parse(text, str(path))
    tools = table.get("tool")
    if is_shared or (isinstance(tools, dict) and list(table) == ["tool"] and "spadespec" in tools):
        table = tools.get("spadespec", {}) if isinstance(tools, dict) else {}
    start = max(text.find("[tool.spadespec"), 0)
    if not isinstance(table, dict):
        raise InputError.at(_place(str(path), text, 0, "spadespec"), "tool.spadespec must be a table.")
    settings: dict[str, Setting] = {}
    for key, value in table.items():
        name, place = key.strip().lower().replace("_", "-"), _place(str(path), text, start, key)
        if name in settings:
            raise InputError.at(place, f'"{name}" is given twice.')
        settings[name] = Setting(name, value, place)
    version = settings.pop("settings-format", None)
    if version and version.value != FORMAT:
        raise InputError.at(version.place, f"this spadespec reads settings of format {FORMAT} only.")
    return list(settings.values())


def flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value by its dotted name, since TOML reads `nil.points = 50` as a table in a table."""
    for key, value in table.items():
        yield from flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _parse(text: str, file: str) -> dict[str, Any]:
    text = text.replace("\u00a0", " ")  # as pasted from a web page
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError.at(Place(file, 1, 1), "not valid TOML: it is nested too deeply.") from None
    except ValueError as error:
        cause, _, where = str(error).partition(" (at ")
        line, column = [int(number) for number in re.findall(r"\d+", where)] or [text.count("\n") + 1, 1]
        raise InputError.at(Place(file, line, column), f"not valid TOML: {cause}.") from None


def _place(file: str, text: str, start: int, key: str) -> Place:
    """Where the key is written. tomllib keeps no places, so it is looked for."""
    pattern = re.compile(rf"""(?m)^[ \t]*\[*(?:tool\.)?(?:spadespec\.)?["']?{re.escape(key)}["']?\s*[=.\]]""")
    match = pattern.search(text, start)
    return Place(file, text.count("\n", 0, match.start()) + 1, 1) if match else Place(file)

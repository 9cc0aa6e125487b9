"""Where an engine is to be found."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Each bundled adapter, with the module that its engine installs.
BUNDLED = {"reference": "spades_ref", "openspiel": "pyspiel", "games-collection": "card_games"}


def without_password(url: str) -> str:
    """Return the URL as it may be printed in a report."""
    return re.sub(r"(//[^/:@]*):[^/]*@", r"\1:PASSWORD@", url)


@dataclass(frozen=True)
class AdapterSource:
    """One way to reach an adapter. With none given, it is the reference, run as a child process."""

    command: tuple[str, ...] = ()
    url: str = ""
    python: str | Callable[[], Any] = ""  # "module:Class", "file.py:Class", or a factory
    engine: str = ""
    folder: Path = Path()  # where a command runs, and where a class is looked for

    @property
    def is_named(self) -> bool:
        return bool(self.command or self.url or self.python or self.engine)

    def flags(self) -> list[str]:
        """Return the words of a command line that name it."""
        if self.command:
            return ["--", *self.command]
        if self.url:
            return ["--url", without_password(self.url)]
        if isinstance(self.python, str):
            return ["--class", self.python] if self.python else ["--engine", self.engine] * bool(self.engine)
        factory = self.python if hasattr(self.python, "__qualname__") else type(self.python)
        return ["--class", f"{factory.__module__}:{factory.__qualname__}"]

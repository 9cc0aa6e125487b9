"""Command lines as text, by the rules of this system's shell."""

import shlex
import sys
from collections.abc import Iterable


def split_command(text: str) -> list[str]:
    if sys.platform != "win32":
        return shlex.split(text)
    import mslex

    return mslex.split(text, like_cmd=False)


def join_command(words: Iterable[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    import mslex

    return " ".join(map(mslex.quote, words))

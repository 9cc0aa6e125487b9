"""Other people's text, made safe to print."""

import re

# Control characters, direction overrides, and what UTF-8 or XML cannot hold.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# What CI servers take for a command: "::" that starts a word, and so may start a line, and "##[" anywhere.
_COMMAND = re.compile(r"(?<!\S):(?=:)|#(?=#(?:vso|teamcity)?\[)")


def printable(text: str, limit: int | None = None, *, keep_lines: bool = False) -> str:
    """Return the text with every control character spelt out, so that it cannot act on a terminal or CI."""
    if limit is not None and len(text) > limit:
        text = text[:limit] + "…"
    text = _COMMAND.sub(lambda mark: f"\\x{ord(mark[0]):x}", text)
    return _UNSAFE.sub(lambda char: char[0] if keep_lines and char[0] == "\n" else ascii(char[0])[1:-1], text)

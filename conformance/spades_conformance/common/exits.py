"""How a command ends."""

from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    FINDINGS = 1
    BAD_INPUT = 2
    NOTHING_CHECKED = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class NothingToCheck(Exception):
    """The adapter did not start, or offers nothing."""

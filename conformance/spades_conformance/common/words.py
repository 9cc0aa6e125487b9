"""Small helpers for text."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from spades_conformance.common.shell import join_command
from spades_ref.rulesets.options import spell


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def assignments(options: Mapping[str, Any]) -> list[str]:
    return [f"{name}={spell(value)}" for name, value in options.items()]


def set_flags(options: Mapping[str, Any]) -> str:
    return " ".join(f"--set {join_command([assignment])}" for assignment in assignments(options))


def stable_hash(text: str) -> int:
    """Return a hash that is the same in every process, as `hash` is not."""
    return crc32(text.encode("utf-8", "replace")) >> 1


def parted(outcome: str) -> tuple[str, str]:
    """Split a finding's `expected` or `got` into its value and its working, which two spaces set apart."""
    value, _, explanation = outcome.strip().partition("  ")
    return value, explanation.strip()


def summary_of(situation: str, expected: str, got: str) -> str:
    """Return a wrong answer in one line, without its working."""
    expected, got = (parted(value)[0].rstrip(".") for value in (expected, got))
    return f"{situation} Expected {expected}; got {got}.".lstrip()

"""Counts and settings in words."""

import shlex
from collections.abc import Mapping
from typing import Any

from spades_ref.rulesets.options import spell


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def assignments(options: Mapping[str, Any]) -> list[str]:
    return [f"{name}={spell(value)}" for name, value in options.items()]


def set_flags(options: Mapping[str, Any]) -> str:
    return " ".join(f"--set {shlex.quote(assignment)}" for assignment in assignments(options))

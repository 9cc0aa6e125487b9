"""Loading a ruleset that the user named."""

import sys
from collections.abc import Iterable

from spades_conformance.common.printable import printable
from spades_ref import Ruleset, load_ruleset
from spades_ref.ruleset_files.loading import Settings


def load_and_warn(source: str, settings: Settings = (), stage: str | None = None) -> Ruleset:
    """Return the ruleset, having printed its warnings on standard error. Raises InputError."""
    rules = load_ruleset(source, settings, stage=stage)
    for place, cause in rules.warnings:
        print(printable(f"{place}: warning: {cause}"), file=sys.stderr)
    return rules


def rules_flags(rulesets: Iterable[str], stage: str | None, settings: Iterable[tuple[str, str]]) -> list[str]:
    """Return the words that name these rules to a command."""
    flags = [("--ruleset", name) for name in rulesets]
    flags += [("--stage", stage)] if stage else []
    flags += [("--set", f"{name}={value}") for name, value in settings]
    return [word for flag in flags for word in flag]

"""The clauses of `spec/clauses.yaml`: which are in force under a ruleset, and what they say there."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC
from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import Ruleset


@dataclass(frozen=True)
class Clause:
    id: str
    standing: str
    area: str
    op: str
    wordings: tuple[tuple[str, str], ...]  # (condition, text)
    additions: tuple[tuple[str, str], ...]  # likewise
    when: tuple[str, ...]
    absent: str
    builds_on: tuple[str, ...]
    optional: bool
    can: str

    def in_force(self, rules: Ruleset) -> bool:
        return all(map(rules.holds, self.when))

    def text(self, rules: Ruleset) -> str:
        """Return the rule, with this ruleset's own figures."""
        if not self.in_force(rules):
            return self.absent
        wording = next(text for when, text in self.wordings if when == "otherwise" or rules.holds(when))
        wording = " ".join([wording, *(text for when, text in self.additions if rules.holds(when))])
        return re.sub(r"\{(.+?)\}", lambda name: _in_words(rules, name[1]), wording)


def _in_words(rules: Ruleset, name: str) -> str:
    value = rules.figure(name)
    if isinstance(value, tuple):
        return (" or " if OPTIONS[name].choices else ", ").join(value).replace("_", " ")
    return str(value)


def _clause(clause_id: str, entry: dict[str, Any]) -> Clause:
    text = entry["text"]
    return Clause(
        id=clause_id,
        standing=entry["standing"],
        area=entry["area"],
        op=entry.get("op", ""),
        wordings=tuple(text.items()) if isinstance(text, dict) else (("otherwise", text),),
        additions=tuple(entry.get("also", {}).items()),
        when=tuple(entry.get("when", ())),
        absent=entry.get("absent", ""),
        builds_on=tuple(entry.get("builds_on", ())),
        optional=entry.get("optional", False),
        can=entry.get("can", ""),
    )


@cache
def clauses() -> dict[str, Clause]:
    """Return every clause by its id, in the order of a game."""
    entries = load_shipped((SPEC / "clauses.yaml").read_text("utf-8"))
    return {clause_id: _clause(clause_id, entry) for clause_id, entry in entries.items()}


def clauses_in_force(rules: Ruleset) -> list[str]:
    """Return the ids of the clauses that every engine is held to under the ruleset."""
    return [clause.id for clause in clauses().values() if clause.in_force(rules) and not clause.optional]

"""What backs a clause, as it reads under one ruleset."""

from spades_ref.ruleset_files.loading import load_ruleset
from spades_ref.rulesets.clauses import Clause
from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import Ruleset

_BASE_RULES = ("classic", "relaxed")  # the two games that the source describes


def standing_under(rules: Ruleset, clause: Clause) -> str:
    """Return the clause's standing, which is "house" once a house rule has changed what it says."""
    text = clause.text(rules)
    for base in map(load_ruleset, _BASE_RULES):
        readings = [
            base.varied({option: value})
            for option, values in base.open.items()
            if OPTIONS[option].clause == clause.id
            for value in values
        ]
        if text in map(clause.text, readings):
            return "open"
        if text == clause.text(base):
            return clause.standing
    return "house"

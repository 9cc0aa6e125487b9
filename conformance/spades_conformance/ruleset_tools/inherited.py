"""What an organiser is told before a rulebook is printed."""

from collections.abc import Iterator

from spades_conformance.ruleset_tools.listings import hanging
from spades_ref import Ruleset
from spades_ref.rulebook.document import bare
from spades_ref.rulebook.inherited import inherited_rules
from spades_ref.ruleset_files.loading import is_shipped, shipped_base
from spades_ref.rulesets.options import spell


def inherited_notice(rules: Ruleset) -> Iterator[str]:
    """Yield the rules that a table's own file never chose, each with the lines that would choose it."""
    if inherited := [] if is_shipped(rules) else inherited_rules(rules):
        base = shipped_base(rules).name
        advice = "Check them before you print. To keep one, or to change it, set the option beside it."
        yield hanging("", f'These rules come from "{base}", and were never chosen. {advice}')
    for rule, options in inherited:
        settings = ", ".join(f"{name}: {spell(rules[name])}" for name in options)
        yield hanging(f"  rule {rule.number:<3}", f"{bare(rule.text)} ({settings})")

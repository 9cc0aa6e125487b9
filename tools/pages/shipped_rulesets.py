"""The shipped rulesets, from their files."""

from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.rulebook.markdown import table

PATH = "docs/shipped-rulesets.md"

_INTRODUCTION = """\
# Shipped rulesets

Give any of these names wherever a [ruleset](rulesets.md) is taken. What a source does not state is
inherited from the ruleset that it extends. `spadespec rules diff classic NAME` says how one plays, and
`spadespec rules book NAME` teaches it.

This page is made from `spec/rulesets` by `tools/make_pages.py`."""


def page() -> str:
    rows = [
        [
            f"[`{rules.name}`](../spec/rulesets/{rules.name}.yaml)",
            f"`{rules.parent.name}`" if rules.parent else "",
            rules.description,
            rules.source,
        ]
        for rules in map(load_ruleset, shipped_rulesets())
    ]
    return f"{_INTRODUCTION}\n\n{table(['name', 'extends', 'what it is', 'source'], rows)}\n"

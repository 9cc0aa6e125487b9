"""Every option, from the ruleset schema."""

from itertools import groupby

from spades_ref.rulebook.markdown import table
from spades_ref.rulesets.options import Option, spell
from spades_ref.rulesets.words import LISTED_OPTIONS

PATH = "docs/options.md"

_INTRODUCTION = """\
# Options

Every option that a [ruleset](rulesets.md) can set. `null` means that there is no such rule. An option whose
"needs" do not hold is allowed, and has no effect; there, `partners` is whether a side has several seats,
`two_nils` whether a side may bid two, `exchanges` whether some nil passes cards, and `left_over` how many
cards remain after the deal. `NAME` stands for any [offence](rulesets.md#penalties).
`spadespec rules options WORD` looks an option up, by its name or by a player's word such as "board".

This page is made from [the schema](../spec/schemas/ruleset.schema.json) by `tools/make_pages.py`."""


def page() -> str:
    blocks = [_INTRODUCTION]
    for group, options in groupby(LISTED_OPTIONS, key=lambda option: option.name.split(".")[0]):
        head = ["option", "Classic", "takes", "meaning", "clause"]
        blocks += [f"## {group}", table(head, [_row(option) for option in options])]
    return "\n\n".join(blocks) + "\n"


def _row(option: Option) -> list[str]:
    needs = f" Needs {' and '.join(f'`{need}`' for need in option.needs)}." if option.needs else ""
    clause = f"[{option.clause}](../spec/RULES.md#{option.clause})"
    return [
        f"`{option.name}`",
        f"`{spell(option.default)}`",
        option.takes,
        option.description + needs,
        clause,
    ]

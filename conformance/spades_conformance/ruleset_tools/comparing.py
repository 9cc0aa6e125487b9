"""How two rulesets differ, in a rulebook's words."""

from collections.abc import Iterator

from spades_conformance.common.printable import printable
from spades_conformance.ruleset_tools.listings import hanging
from spades_ref import Ruleset
from spades_ref.rulebook.document import bare
from spades_ref.rulebook.wording import Wording, differences, language
from spades_ref.ruleset_files.stages import stage_changes
from spades_ref.rulesets.options import OPTIONS, spell


def comparison(first: Ruleset, second: Ruleset) -> str:
    names = [printable(rules.name, 30) for rules in (first, second)]
    if names[0] == names[1]:
        names = ["first", "second"]
    labels = [f"  {name.ljust(max(map(len, names)))}  " for name in names]
    parts = ["\n".join(part) for part in _parts(first, second, labels)]
    return "\n\n".join(parts) or "The two rulesets have the same rules."


def _parts(first: Ruleset, second: Ruleset, labels: list[str]) -> Iterator[list[str]]:
    wordings = [Wording(rules, language("en")) for rules in (first, second)]
    for clause, options in differences(wordings[1], first).items():
        changes = [hanging("", f"{name}: {spell(first[name])} → {spell(second[name])}") for name in options]
        if clause is None:
            yield [*changes, hanging(labels[1], "Its other options leave this with no effect.")]
        else:
            told = [hanging(label, bare(words.clause(clause))) for label, words in zip(labels, wordings)]
            yield changes + told
    for name in OPTIONS:
        if first.open.get(name) != second.open.get(name):
            choices = [hanging(label, _choice(rules, name)) for label, rules in zip(labels, (first, second))]
            yield [f"{name}, as an open point", *choices]
    notes = [
        hanging(label, note)
        for label, rules, other in zip(labels, (first, second), (second, first))
        for note in rules.notes
        if note not in other.notes
    ]
    if notes:
        yield ["notes that only one has", *notes]
    for name in {**first.stages, **second.stages}:
        stages = [_stage(rules, name) for rules in (first, second)]
        if stages[0] != stages[1]:
            yield [printable(f'the stage "{name}"'), *map(hanging, labels, stages)]


def _stage(rules: Ruleset, name: str) -> str:
    if name not in rules.stages:
        return "It has no such stage."
    own = stage_changes(rules, name)
    changes = [
        f"{option}: {spell(own.open.get(option, value))}" for option, value in sorted(own.values.items())
    ]
    return "; ".join([*changes, *own.notes]) or "It changes nothing."


def _choice(rules: Ruleset, option: str) -> str:
    if option in rules.open:
        return f"An engine may choose {' or '.join(map(spell, rules.open[option]))}."
    return f"It is fixed at {spell(rules[option])}."

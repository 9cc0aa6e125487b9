"""The rules that a table has only because the shipped ruleset that it started from has them."""

from collections.abc import Iterator
from typing import NamedTuple

from spades_ref.rulebook.numbering import Rule, rule_numbers
from spades_ref.rulebook.wording import Wording, language
from spades_ref.ruleset_files.loading import shipped_base
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS, Option
from spades_ref.rulesets.ruleset import Ruleset

_AREAS = ("ending", "scoring", "bidding", "play", "deal")  # those that decide a game come first
_SEEN_AT_A_GLANCE = ("table.", "deck.")  # four players and one pack surprise nobody


class InheritedRule(NamedTuple):
    rule: Rule
    options: tuple[str, ...]  # setting these, to any value, makes the rule the table's own


def inherited_rules(rules: Ruleset, code: str = "en") -> list[InheritedRule]:
    """Return the rules of the book that the table never chose, in the language with this code.

    A rule is chosen once the table's files or settings name one of its options, and each figure in it.
    """
    words, numbers = Wording(rules, language(code)), rule_numbers(rules)
    found = [
        InheritedRule(Rule(clause, number, words.clause(clause)), options)
        for clause, number in numbers.items()
        if (options := tuple(_unchosen(rules, clause)))
    ]
    return sorted(found, key=lambda each: _AREAS.index(clauses()[each.rule.clause].area))


def _unchosen(rules: Ruleset, clause: str) -> Iterator[str]:
    base = shipped_base(rules)
    options = [each for each in OPTIONS.values() if each.clause == clause and not rules.is_idle(each.name)]
    inherited = [each for each in options if rules.origins.get(each.name) is base.origins.get(each.name)]
    unasked = [each for each in inherited if _is_figure(rules, each) or each.name in rules.open]
    if inherited == options:
        unasked = unasked or [each for each in options if rules[each.name]] or options
    for option in unasked:
        if not option.name.startswith(_SEEN_AT_A_GLANCE) or rules[option.name] != option.default:
            yield option.name


def _is_figure(rules: Ruleset, option: Option) -> bool:
    """Return whether the option is a number that says something, as a least bid of 1 does not."""
    return option.type == "integer" and rules[option.name] not in (None, 0, option.minimum)

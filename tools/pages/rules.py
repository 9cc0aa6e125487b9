"""The specification: the rules of Classic, and then how house rules change each clause."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, combinations
from typing import Any

from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.resources import languages
from spades_ref.rulebook import markdown
from spades_ref.rulebook.wording import Language, Wording, language
from spades_ref.rulesets.clauses import Clause, clauses
from spades_ref.rulesets.options import OPTIONS, spell

PATH = "spec/RULES.md"

# Example figures, for the options whose values cannot all be listed.
_EXAMPLES = {
    "deck.packs": 2,
    "deck.top_trumps": ["BJ", "LJ"],
    "deal.redeal": ["no_spades"],
    "bidding.team_min": 4,
    "bidding.team_max": 13,
    "bidding.total_min": 11,
    "play.spades_free_from": 4,
    "contract.overtrick_limit": 2,
    "big_bid.from": 10,
    "big_bid.set": 200,
    "boston.bonus": 100,
    "blind_bid.min": 6,
    "blind_bid.behind_by": 100,
    "nil.exchange": 1,
    "blind_nil.points": 200,
    "blind_nil.behind_by": 100,
    "blind_nil.exchange": 2,
    "bags.limit": None,
    "end.target": None,
    "end.floor": None,
    "end.hands": 5,
    "end.sets": 3,
    "end.sets_in_a_row": 2,
    "end.first_hand_min": 4,
    "end.minutes": 30,
    "end.min_hands": 4,
    "big_bid.bonus": 50,
    "boston.points": 200,
    "blind_bid.max": 10,
    "blind_nil.per_side": 1,
    "nil.both_lost": 100,
}
# Settings that need company, by the name in a condition that they bear on.
_TOGETHER: dict[str, list[dict[str, Any]]] = {
    "left_over": [{"deck.top_trumps": ["BJ", "LJ"]}],
    "offences": [{"penalties.renege.tricks": 3, "penalties.false_call.result": "set"}],
    "blind_by_seat": [{"blind_bid.form": "seat"}],
    "nil.lost": [{"nil.lost": 0}, {"nil.lost": 50}],
    "partners": [{"table.sides": 4}],
    "table.players": [{"table.players": 6, "table.sides": 3}],
    "deal.method": [{"table.players": 2, "deal.method": "draw"}],
    "bidding.form": [{"bidding.form": "side", "bidding.zero": "illegal"}],
    "contract.overtrick_limit_spares": [{"big_bid.from": 10, "contract.overtrick_limit_spares": ["big_bid"]}],
}


def page(code: str = "en") -> str:
    tongue, classic = language(code), load_ruleset()
    texts = tongue.book["specification"]
    twins = [
        f"[{language(other).book['specification']['language']}]({_file(other)})" for other in languages()
    ]
    meanings = [[texts["standings"][name], meaning] for name, meaning in texts["meanings"].items()]
    blocks = [f"# {texts['title']}", " · ".join(twins), texts["about"], texts["terms"]]
    for area, title in texts["areas"].items():
        in_force = [each for each in clauses().values() if each.area == area and each.in_force(classic)]
        blocks += [f"## {title}", *(_rule(clause, tongue) for clause in in_force)]
    blocks += [f"## {texts['sources']}", texts["credit"], texts["about_standings"]]
    blocks.append(markdown.table([texts["standing"], texts["meaning"]], meanings))
    blocks += [f"## {texts['house_rules']}", texts["about_house_rules"]]
    for area, title in texts["areas"].items():
        blocks.append(f"### {title}")
        blocks += [line for each in clauses().values() if each.area == area for line in _house(each, tongue)]
    return markdown.page(blocks, tongue.locale.text_direction)


def _file(code: str) -> str:
    return "RULES.md" if code == "en" else f"RULES.{code}.md"


def _rule(clause: Clause, tongue: Language) -> str:
    """Return the clause as Classic has it, with its id, its standing and any choice that it leaves."""
    texts, classic = tongue.book["specification"], load_ruleset()
    points = {name: values for name, values in classic.open.items() if OPTIONS[name].clause == clause.id}
    choice = f" {texts['open']} {_settings(points, tongue)}." if points else ""
    label = f"{_link(clause, tongue)}{tongue.words['comma']}{texts['standings'][clause.standing]}"
    return f'<a id="{clause.id}"></a>{_text(clause, classic, tongue)}{choice} <sub>{label}</sub>'


def _house(clause: Clause, tongue: Language) -> Iterator[str]:
    """Yield how house rules bring in or reword the clause, if they can."""
    texts, classic = tongue.book["specification"], load_ruleset()
    options = [_code(name, tongue) for name, option in OPTIONS.items() if option.clause == clause.id]
    lines = [
        f"- {_settings({name: rules[name] for name in settings}, tongue)}: {_text(clause, rules, tongue)}"
        for settings, rules in variations(clause)
    ]
    anchor = ""
    if not clause.in_force(classic):
        anchor = f'<a id="{clause.id}"></a>'
        lines.append(f"- {texts['otherwise']}: {_text(clause, classic, tongue)}")
    if lines:
        set_by = f" ({texts['options']}: {tongue.words['comma'].join(options)})" if options else ""
        yield f"{anchor}**{_link(clause, tongue)}**{set_by}"
        yield "\n".join(lines)


def _link(clause: Clause, tongue: Language) -> str:
    return f"[{_code(clause.id, tongue)}](SCENARIOS.md#{clause.id})"


def _settings(values: dict[str, Any], tongue: Language) -> str:
    return _code(", ".join(f"{name}: {spell(value)}" for name, value in values.items()), tongue)


def _code(text: str, tongue: Language) -> str:
    return f'<code dir="ltr">{text}</code>' if tongue.locale.text_direction == "rtl" else f"`{text}`"


def _text(clause: Clause, rules: Ruleset, tongue: Language) -> str:
    """In English, the very words that a finding quotes."""
    if tongue.code == "en":
        return clause.text(rules)
    return markdown.inline(Wording(rules, tongue).clause(clause.id), tongue.locale.text_direction)


def variations(clause: Clause) -> Iterator[tuple[dict[str, Any], Ruleset]]:
    """Yield the fewest settings that bring out each wording or added sentence that Classic lacks."""
    seen = wordings_used(clause, load_ruleset())
    changes = list(_changes(clause))
    for chosen in chain.from_iterable(combinations(changes, size) for size in (1, 2, 3)):
        if len(seen) == len(clause.wordings) + len(clause.additions) + bool(clause.when):
            return
        settings = {name: value for change in chosen for name, value in change.items()}
        with suppress(InputError):
            rules = load_ruleset("classic", settings)
            if new := wordings_used(clause, rules) - seen:
                seen |= new
                yield settings, rules


def wordings_used(clause: Clause, rules: Ruleset) -> set[str]:
    if not clause.in_force(rules):
        return {"absent"}
    first = next(text for when, text in clause.wordings if when == "otherwise" or rules.holds(when))
    return {first, *(text for when, text in clause.additions if rules.holds(when))}


def _changes(clause: Clause) -> Iterator[dict[str, Any]]:
    conditions = [*(when for when, _ in (*clause.wordings, *clause.additions)), *clause.when]
    for name in dict.fromkeys(" ".join(conditions).split()):
        yield from _TOGETHER.get(name, ())
        if name in _EXAMPLES:
            yield {name: _EXAMPLES[name]}
        elif name in OPTIONS and OPTIONS[name].type in ("boolean", "string"):
            values = OPTIONS[name].choices or (True, False)
            yield from ({name: value} for value in values if value != OPTIONS[name].default)

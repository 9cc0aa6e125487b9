"""The specification: every clause, with its standing, its wordings and its scenarios."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, combinations
from typing import Any

from gherkin.parser import Parser

from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.resources import FEATURES, languages
from spades_ref.rulebook import markdown
from spades_ref.rulebook.document import typed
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
    tongue = language(code)
    texts, direction = tongue.book["specification"], tongue.locale.text_direction
    twins = [
        f"[{language(other).book['specification']['language']}]({_file(other)})" for other in languages()
    ]
    meanings = [[texts["standings"][name], meaning] for name, meaning in texts["meanings"].items()]
    blocks = [f"# {texts['title']}", " · ".join(twins), texts["about"], texts["credit"]]
    blocks.append(markdown.table([texts["standing"], texts["meaning"]], meanings))
    scenarios = _scenarios(direction)
    for area, title in texts["areas"].items():
        blocks.append(f"## {title}")
        for clause in clauses().values():
            if clause.area == area:
                blocks += _entry(clause, tongue, scenarios[clause.id])
    return markdown.page(blocks, direction)


def _file(code: str) -> str:
    return "RULES.md" if code == "en" else f"RULES.{code}.md"


def _entry(clause: Clause, tongue: Language, scenarios: list[str]) -> Iterator[str]:
    texts, comma = tongue.book["specification"], tongue.words["comma"]
    yield f"### {clause.id}"
    classic, standing = load_ruleset(), f"*{texts['standings'][clause.standing]}*"
    lines = [
        f"- {_settings({name: rules[name] for name in settings}, tongue)} — {_text(clause, rules, tongue)}"
        for settings, rules in variations(clause)
    ]
    if clause.in_force(classic):
        yield f"{standing} — {_text(clause, classic, tongue)}"
    else:
        yield standing
        lines.append(f"- {texts['otherwise']} — {_text(clause, classic, tongue)}")
    yield "\n".join(lines)
    if points := {name: values for name, values in classic.open.items() if OPTIONS[name].clause == clause.id}:
        yield f"{texts['open']} {_settings(points, tongue)}"
    if options := [_code(name, tongue) for name, option in OPTIONS.items() if option.clause == clause.id]:
        yield f"{texts['options']}: {comma.join(options)}"
    yield f"{texts['scenarios']}: {' · '.join(scenarios) or texts['no_scenarios']}"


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


def _scenarios(direction: str) -> dict[str, list[str]]:
    """Links to the scenarios, by tag."""
    links = defaultdict(list)
    for path in sorted(FEATURES.rglob("*.feature"), key=lambda path: path.parts):
        feature = Parser().parse(path.read_text("utf-8")).get("feature", {})
        for scenario, tags in _tagged(feature, set()):
            address = f"../features/{path.relative_to(FEATURES).as_posix()}#L{scenario['location']['line']}"
            for tag in tags:
                links[tag].append(f"[{markdown.inline(typed(scenario['name']), direction)}]({address})")
    return links


def _tagged(node: Any, inherited: set[str]) -> Iterator[tuple[Any, set[str]]]:
    tags = inherited | {
        tag["name"][1:] for part in (node, *node.get("examples", ())) for tag in part.get("tags", ())
    }
    if "steps" in node:
        yield node, tags
    for child in node.get("children", ()):
        if "background" not in child:
            yield from _tagged(child.get("scenario") or child["rule"], tags)

"""The shipped scenarios, listed by the clauses that they test."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gherkin.parser import Parser

from spades_ref.resources import FEATURES
from spades_ref.rulebook import markdown
from spades_ref.rulebook.document import typed
from spades_ref.rulesets.clauses import clauses

PATH = "spec/SCENARIOS.md"
_ABOUT = """These are the scenarios that test each clause of [the rules](RULES.md). A scenario is a worked
example that both a player and the suite can read.
This page is made from `features/` by `tools/make_pages.py`."""


def page() -> str:
    links = defaultdict(list)
    for path in sorted(FEATURES.rglob("*.feature"), key=lambda path: path.parts):
        feature = Parser().parse(path.read_text("utf-8")).get("feature", {})
        for scenario, tags in _tagged(feature, set()):
            address = f"../features/{path.relative_to(FEATURES).as_posix()}#L{scenario['location']['line']}"
            for tag in tags:
                links[tag].append(f"- [{markdown.inline(typed(scenario['name']), 'ltr')}]({address})")
    lists = (block for name in clauses() for block in (f"## {name}", "\n".join(links[name]) or "None."))
    return markdown.page(["# Scenarios by clause", _ABOUT, *lists], "ltr")


def _tagged(node: Any, inherited: set[str]) -> Iterator[tuple[Any, set[str]]]:
    tags = inherited | {
        tag["name"][1:] for part in (node, *node.get("examples", ())) for tag in part.get("tags", ())
    }
    if "steps" in node:
        yield node, tags
    for child in node.get("children", ()):
        if "background" not in child:
            yield from _tagged(child.get("scenario") or child["rule"], tags)

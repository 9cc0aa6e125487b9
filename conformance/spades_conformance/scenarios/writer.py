"""A story written out as a feature file."""

from collections.abc import Iterator, Sequence

from spades_conformance.scenarios.story import Story
from spades_conformance.scenarios.vocabulary import THEN_KINDS, render_step
from spades_ref import Ruleset

_POSITIONS = frozenset(
    ("ruleset", "house_rule", "seed", "start", "start_score", "dealer", "holds", "broken", "to_lead", "stock")
)
_BIDDING = ("bids", "all_bids")


def feature_text(
    title: str, name: str, tags: Sequence[str], story: Story, rules: Ruleset, comments: Sequence[str] = ()
) -> str:
    """Return a whole file with one scenario. Tags may be given with or without their "@"."""
    lines = [f"Feature: {_one_line(title)}", ""]
    lines += [f"  # {line}".rstrip() for comment in comments for line in comment.splitlines()]
    if tags:
        lines.append("  " + " ".join("@" + "-".join(tag.removeprefix("@").split()) for tag in tags))
    lines.append(f"  Scenario: {_one_line(name)}")
    lines += [f"    {line}" for line in step_lines(story, rules)]
    return "\n".join(lines) + "\n"


def step_lines(story: Story, rules: Ruleset) -> Iterator[str]:
    """Yield each step with its keyword."""
    last = ""
    for index, step in enumerate(story):
        leads_to_more = index + 1 < len(story) and story[index + 1].kind not in THEN_KINDS
        if step.kind in THEN_KINDS:
            keyword = "Then"
        elif step.kind in _POSITIONS:
            keyword = "When" if last == "When" else "Given"
        else:
            keyword = "Given" if step.kind in _BIDDING and leads_to_more and last in ("", "Given") else "When"
        yield f"{'And' if keyword == last else keyword} {render_step(step, rules)}"
        last = keyword


def _one_line(text: str) -> str:
    return " ".join(text.split())

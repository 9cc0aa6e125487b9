"""The steps that name a scenario's rules, and whether the reference passes it under them."""

from spades_conformance.runner.on_reference import try_on_reference
from spades_conformance.scenarios.story import Case, Step, Story, stated_rules
from spades_conformance.staging.errors import Unstageable
from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.rulesets.options import spell


def is_shipped(rules: Ruleset) -> bool:
    """Return whether the rules are a shipped ruleset, perhaps with settings, and not a user's file."""
    return rules.name in shipped_rulesets() and rules.source == load_ruleset(rules.name).source


def rules_steps(rules: Ruleset, engine_default: str | None) -> Story:
    """Return the steps that name the ruleset, so that a scenario needs no other file or flag."""
    base: Ruleset | None = rules
    while base and not is_shipped(base):
        base = base.parent
    shipped = load_ruleset(base.name if base else "classic")
    settings = [
        Step("house_rule", word=name, value=spell(value))
        for name, value in rules.differences(shipped).items()
    ]
    unnamed = shipped.name == "classic" and engine_default in (None, "classic")
    return (*[Step("ruleset", word=shipped.name)] * (not unnamed), *settings)


def passes_on_reference(story: Story, clause: str, default: Ruleset | None = None) -> bool:
    """Return whether the reference passes the story, under the rules that it names or else the default."""
    try:
        home = stated_rules(story, load_ruleset()) if default is None else default
        return try_on_reference(Case("trial", story, "", (clause,), home=home, shipped=False)) is None
    except (Unstageable, InputError):
        return False

from random_rulesets import random_ruleset
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS


def test_the_generator_reaches_every_option_and_every_named_value():
    rulesets = [random_ruleset(seed) for seed in range(300)]
    assert not any(rules.open or clashes(rules) for rules in rulesets)
    for name, option in OPTIONS.items():
        seen = {rules[name] for rules in rulesets}
        assert len(seen) > 1, name
        named = {item for value in seen for item in value} if option.type == "array" else seen
        assert named >= set(option.choices), name


def test_a_seed_gives_the_same_ruleset_again():
    assert random_ruleset(7).options == random_ruleset(7).options != random_ruleset(8).options

"""The rules of Spades: one plain function to a rule, each driven by the ruleset."""

"""A ruleset as a value: its options, and the clauses that it puts in force."""

"""Rulesets: the options, their files, and the clauses that they bring into force."""

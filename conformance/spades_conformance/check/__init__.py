"""Holding an engine to a ruleset."""

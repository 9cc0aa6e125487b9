"""Explaining observations: the engine's choices on open points, its house rules and its faults."""

"""Putting cases to an engine, by each route that it has."""

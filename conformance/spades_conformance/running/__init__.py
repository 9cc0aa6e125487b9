"""Running stories on an engine, by each route that it has."""

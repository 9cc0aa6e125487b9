"""Everything between the harness and an engine. `connection` is the way in."""

"""Finding an adapter's own mistakes. Whether the engine plays by the rules is left to `check`."""

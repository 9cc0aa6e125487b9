"""Why a story cannot be put on the table."""


class Unstageable(Exception):
    """No way to the story's position was found, though one may exist."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Impossible(Unstageable):
    """The story's position cannot arise in a real game."""

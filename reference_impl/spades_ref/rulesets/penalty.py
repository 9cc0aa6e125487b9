"""What one offence costs."""

from typing import NamedTuple


class Penalty(NamedTuple):
    """The options `penalties.NAME.*` of one offence."""

    tricks: int
    to_opponents: bool
    points: int
    result: str
    second: str

    def has_use_for(self, field: str) -> bool:
        """Return whether a field can change what the offence costs, given the others."""
        if field == "to_opponents":
            return self.tricks > 0
        return field != "second" or self.result != "loses"

    def __str__(self) -> str:
        tricks = f"{self.tricks} trick" if self.tricks == 1 else f"{self.tricks} tricks"
        costs = [
            (self.tricks and not self.to_opponents, f"loses {tricks}"),
            (self.tricks and self.to_opponents, f"gives {tricks} to the other side"),
            (self.points, f"loses {self.points} points"),
            (self.result == "set", "is set"),
            (self.result == "set_and_made", "is set while the others score exactly their bids"),
            (self.result == "loses", "loses the game"),
            (self.result != "loses" and self.second == "loses", "loses the game the second time"),
        ]
        return " and ".join(words for applies, words in costs if applies) or "loses nothing"

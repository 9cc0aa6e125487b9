"""The set deals of `spec/journey.yaml`."""

from typing import NamedTuple

from spades_ref import Card
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC


class Lesson(NamedTuple):
    title: str
    text: str
    goal: int  # the least that the person's side must score for the hand
    dealer: int
    hands: list[list[Card]]
    scores: tuple[int, ...] = ()
    bags: tuple[int, ...] = ()


def lessons() -> list[Lesson]:
    entries = load_shipped((SPEC / "journey.yaml").read_text("utf-8"))["lessons"]
    return [Lesson(**entry | {"hands": [hand.split() for hand in entry["hands"]]}) for entry in entries]

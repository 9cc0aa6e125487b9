"""A stored condition is tested on a later answer by its words alone."""

import pytest

from spades_conformance.diagnosis.claims import Claim
from spades_conformance.gates.ways import Symptom, Way

SEEN = {
    ("the dealer is {}", ""): "East",
    ("the bags are {}", ""): 12,
    ("the contract is{not} set", ""): False,
}


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("the dealer is East", True),
        ("the dealer is West", False),
        ("the dealer is not West", True),
        ("the dealer is not East", False),
        ("the bags are 10 or more", True),
        ("the bags are 10 or less", False),
        ("the contract is not set", True),
        ("the contract is set", False),
    ],
)
def test_each_kind_of_test_is_read_back(words, holds):
    symptom = Symptom("scores", "", Claim(None, (), True, (), SEEN), "")
    assert symptom.meets(Way("scores", (words,))) == holds

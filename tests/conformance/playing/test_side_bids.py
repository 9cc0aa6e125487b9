from spades_conformance.playing import words
from spades_ref import Bid, Move, load_ruleset


def test_a_side_that_bids_as_one_is_announced_so():
    one_bid, second = load_ruleset("jokers"), load_ruleset("classic", {"bidding.form": "second_binds"})
    assert words.announced(one_bid, Move("bid", 0, 5), [Bid(0, 5)]) == "North bids 5 for North-South."
    assert words.announced(second, Move("bid", 0, 2), [Bid(0, 2)]).startswith("North expects 2, as a guide")
    auction = [Bid(0, 2), Bid(1, 3), Bid(2, 6)]
    assert words.announced(second, Move("bid", 2, 6), auction) == "South bids 6 for North-South."

import pytest

from spades_ref import Bid, legal_plays, load_ruleset, trick_winner
from spades_ref.rules import play

BEAT_AND_TRUMP = {"play.must_beat": True, "play.must_trump": True}


@pytest.mark.parametrize(
    ("settings", "hand", "trick", "number", "legal", "clause"),
    [
        ({}, "2H KH 3S", "9H", 1, "2H KH", "follow-suit"),
        ({}, "2C 3S", "9H", 1, "2C 3S", None),
        ({}, "2C 3S", "", 5, "2C", "spade-lead"),
        ({}, "3S 4S", "", 5, "3S 4S", None),
        ({"play.spades_free_from": 4}, "2C 3S", "", 3, "2C", "spade-lead"),
        ({"play.spades_free_from": 4}, "2C 3S", "", 4, "2C 3S", None),
        ({"deck.top_trumps": ["2D"]}, "2D 5C", "9D", 1, "2D 5C", None),
        ({"deck.top_trumps": ["2D"]}, "2D 5C", "9S", 1, "2D", "follow-suit"),
        (
            {"deck.top_trumps": ["2C"], "play.first_lead": "lowest_club"},
            "2C 3C 4C",
            "",
            1,
            "3C",
            "first-lead",
        ),
        ({"play.trump_first_trick": False, **BEAT_AND_TRUMP}, "2C 3S", "9H", 1, "2C", "first-trick-trump"),
        ({"play.trump_first_trick": False, "play.spade_lead": "any_time"}, "2C 3S", "", 1, "2C 3S", None),
        (BEAT_AND_TRUMP, "2H KH", "9H", 2, "KH", "must-beat"),
        (BEAT_AND_TRUMP, "2H KH", "9H 2S", 2, "2H KH", None),
        (BEAT_AND_TRUMP, "2C 3S 9S", "9H 5S", 2, "9S", "must-trump"),
        (BEAT_AND_TRUMP, "2C 3S", "9H 5S", 2, "2C 3S", None),
        ({"deck.packs": 2, **BEAT_AND_TRUMP}, "2H 9H", "9H", 2, "9H", "must-beat"),
        (
            {"deck.packs": 2, "play.duplicate_winner": "earlier", **BEAT_AND_TRUMP},
            "2H 9H",
            "9H",
            2,
            "2H 9H",
            None,
        ),
    ],
)
def test_legal_plays_and_the_clause_that_refuses_the_rest(settings, hand, trick, number, legal, clause):
    position = (load_ruleset("classic", settings), hand.split(), trick.split(), number, False)
    assert list(legal_plays(*position)) == legal.split()
    assert play.play_refusals(*position) == {card: clause for card in hand.split() if card not in legal}


@pytest.mark.parametrize(
    ("settings", "cards", "winner"),
    [
        ({}, "5H AC KH 2H", 3),
        ({}, "AH 2S 3S KH", 3),
        ({"table.direction": "anticlockwise"}, "5H KH 2H 3H", 0),
        ({"deck.top_trumps": ["BJ", "LJ", "2D"]}, "AD 2D LJ AS", 3),
        ({"deck.packs": 2}, "AH 2H AH 3H", 3),
        ({"deck.packs": 2, "play.duplicate_winner": "earlier"}, "AH 2H AH 3H", 1),
    ],
)
def test_the_winner_of_a_trick_that_east_leads(settings, cards, winner):
    assert trick_winner(load_ruleset("classic", settings), 1, cards.split()) == winner


def test_a_spade_lead_breaks_spades_only_where_any_spade_does():
    assert play.breaks_spades(load_ruleset(), ["2H", "3H", "4S", "5H"])
    assert not play.breaks_spades(load_ruleset(), ["2S", "3S", "4H", "5S"])
    assert play.breaks_spades(load_ruleset("trickster"), ["2S", "3S", "4H", "5S"])


@pytest.mark.parametrize(
    ("choice", "leader"), [("after_dealer", 0), ("dealer", 3), ("highest_bidder", 1), ("lowest_club", 2)]
)
def test_first_leader(choice, leader):
    rules = load_ruleset("classic", {"play.first_lead": choice})
    auction = [Bid(0, 2), Bid(1, 4), Bid(2, 4), Bid(3, 1)]
    assert play.first_leader(rules, 3, auction, [["5C"], ["2H"], ["3C"], ["4C"]]) == leader

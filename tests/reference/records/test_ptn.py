import pytest

from spades_ref import InputError, load_ruleset
from spades_ref.records import read_records

PTN = """% made up for this test
[Event "A table"]
[LocalDateTime "a tag that is not read may be broken"
[GameCode "Spades"]
[Dealer "S"]
[Deal "W:AK.J.T9..H - 2.3.4.5 ...A2.L"]
[Auction "W"]
1 Nil
4 6
[Play "W"]
HJ H2 H3 JL % the third column is East
JH -  -  CA
"""


def read(tmp_path, text, name="hand.ptn"):
    (tmp_path / name).write_text(text, "utf-8")
    return list(read_records(tmp_path / name))


def test_hands_bids_and_columns_go_clockwise_from_the_seat_named(tmp_path):
    (game,) = read(tmp_path, PTN)
    (hand,) = game.hands
    assert game.excerpt
    assert (hand.dealer, hand.first_bidder, hand.bids) == (2, 3, (0, 4, 6, 1))
    assert hand.deal == (
        None,
        ("2S", "3H", "4D", "5C"),
        ("AC", "2C", "LJ"),
        ("AS", "KS", "JH", "TD", "9D", "BJ"),
    )
    assert [(trick.cards, trick.leader, trick.line) for trick in hand.plays] == [
        (("2H", "3H", "LJ", "JH"), 3, 11),
        ((None, None, "AC", "BJ"), None, 12),
    ]


def test_records_follow_each_other_in_any_letter_case_and_under_any_file_name(tmp_path):
    first, second = read(tmp_path, PTN + "\n" + PTN.lower(), "hands.txt")
    assert first == second
    assert second.line() == 15


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PTN[:-5], ":12: the trick has 3 cards"),
        (PTN[: PTN.index("2.3.4")], ":6: the tag is cut short"),
        (PTN[: PTN.index("[Deal ")], ":2: the record has no Deal"),
        (PTN.replace("Spades", "Euchre"), ':4: the game is "Euchre"'),
        (PTN.replace("H3", "3H"), ':11: unknown card "3H"'),
        (PTN.replace("H3", "JB"), ':11: unknown card "JB"'),
        (PTN.replace("Nil", "Pass"), ":8: expected a bid"),
        (PTN.replace("4 6", "4 6 2"), ":9: the auction has more than four"),
        (PTN.replace(" - 2", " 2"), ":6: the deal has 3 hands"),
        (PTN.replace('"S"', '"X"'), ":5: expected a seat"),
        (PTN + "HJ H2 H3 JL\n" * 200, ":10: the section is over the limit"),
        ("% nothing", "no PTN tag"),
    ],
    ids=range(12),
)
def test_bad_input_is_refused_with_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_the_rules_that_trickster_names_and_the_cards_passed_are_read(tmp_path):
    event = "Trickster Cards: Play Spades - 2v2 Joker-Joker-Deuce-Deuce to 350/−200, min bid 4, moon shots"
    passes = '[CardsPassed "N:S:SAH10"]\n[CardsPassed "S:N:JLC2"]\n[Play'
    (game,) = read(tmp_path, PTN.replace("A table", event).replace("[Play", passes))
    rules = load_ruleset(game.ruleset, game.options)
    assert (rules["deck.top_trumps"], rules["end.floor"]) == (("BJ", "LJ", "2D", "2S"), -200)
    assert (rules["bidding.team_min"], rules["nil.exchange"]) == (4, 2)
    assert game.hands[0].passes == ((0, ("AS", "TH")), (2, ("LJ", "2C")))
    assert read(tmp_path, PTN)[0].ruleset is None

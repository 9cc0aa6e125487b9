import pytest

from spades_ref import Game, IllegalMove, Move, load_ruleset
from spades_ref.cards import PACK

# North holds the clubs, East the diamonds, South the hearts and West the spades.
BY_SUIT = [PACK[start : start + 13] for start in range(0, 52, 13)]


def dealt(settings=(), bids=(), **start):
    game = Game(load_ruleset("classic", settings), **start)
    game.deal(BY_SUIT)
    for bid in bids:
        game.bid(game.turn, bid)
    return game


def play_out(game):
    while game.turn is not None:
        game.play(game.turn, game.legal_plays()[0])


@pytest.mark.parametrize(
    ("bids", "move", "clause"),
    [
        ((), Move("bid", 1, 3), "bid-once"),
        ((), Move("bid", 0, 14), "bid-range"),
        ((), Move("bid", 0, -1), "bid-range"),
        ((), Move("bid", 0, 2.5), "bid-range"),
        ((), Move("blind_bid", 0, 0), "blind-nil"),
        ((), Move("redeal", 0), "redeal"),
        ((), Move("play", 0, "2C"), "bid-once"),
        ((1, 1, 1, 1), Move("bid", 0, 3), "bid-once"),
        ((1, 1, 1, 1), Move("play", 1, "2D"), "turn-order"),
        ((1, 1, 1, 1), Move("play", 0, "2D"), "own-card"),
    ],
)
def test_an_illegal_move_names_its_clause_and_changes_nothing(bids, move, clause):
    game = dealt(bids=bids)
    before = [game.view(seat) for seat in range(4)]
    with pytest.raises(IllegalMove) as refusal:
        game.move(move)
    assert refusal.value.clause == clause
    assert [game.view(seat) for seat in range(4)] == before


@pytest.mark.parametrize("hands", [BY_SUIT[:3], [BY_SUIT[0]] * 4, [*BY_SUIT[:3], ["BJ", *BY_SUIT[3][1:]]]])
def test_an_improper_deal_is_refused(hands):
    with pytest.raises(IllegalMove, match=r"^deal:"):
        Game().deal(hands)


def test_a_scored_hand_passes_the_deal_and_a_thrown_in_hand_does_not():
    game = dealt({"bidding.total_min": 11}, bids=(1, 1, 1, 1))
    game.deal(BY_SUIT)
    assert (game.dealer, game.standing.hands) == (3, 0)
    for bid in (1, 1, 1, 10):
        game.bid(game.turn, bid)
    play_out(game)
    game.deal()
    assert (game.dealer, game.turn, game.scores, game.bags) == (0, 1, (-20, 112), (0, 2))


def test_a_finished_game_takes_no_deal():
    game = dealt(bids=(1, 1, 1, 12), scores=(0, 370))
    play_out(game)
    assert (game.outcome.over, game.outcome.winner) == (True, 1)
    with pytest.raises(IllegalMove, match="game-over"):
        game.deal()


def test_a_nil_bidder_and_partner_exchange_before_the_lead():
    game = dealt({"nil.exchange": 2}, bids=(0, 1, 4, 8))
    assert game.refusal(Move("pass", 0, ["AC", "AC"])) == "nil-exchange"
    game.move(Move("pass", 0, ["AC", "KC"]))
    game.move(Move("pass", 2, ["2H", "KC"]))
    assert game.view(0).hand == (*BY_SUIT[0][:12], "2H")


def test_the_draw_keeps_one_card_of_each_two():
    game = Game(load_ruleset("two-player"))
    game.deal(stock=PACK)
    assert (game.view(0).top_card, game.view(1).top_card) == ("2C", None)
    game.move(Move("draw", 0, True))
    game.move(Move("draw", 1, False))
    assert [(view.hand, view.parted_with) for view in map(game.view, (0, 1))] == [
        (("2C",), ("3C",)),
        (("5C",), ("4C",)),
    ]


def test_a_view_names_no_card_of_another_seat():
    game = dealt(bids=(1, 1, 1, 1))
    game.play(0, "5C")
    assert sorted(game.view(2).cards) == sorted([*BY_SUIT[2], "5C"])


@pytest.mark.parametrize("seat", [-1, 4])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="no seat"):
        dealt().view(seat)


@pytest.mark.parametrize("form", ["each", "second_binds", "side"])
def test_no_partner_sees_its_cards_while_the_side_may_bid_blind(form):
    game = dealt({"blind_bid.min": 6, "bidding.form": form, "bidding.zero": "illegal"})
    assert [game.view(seat).hand for seat in range(4)] == [()] * 4
    game.move(Move("look", 0))
    assert game.view(0).hand == BY_SUIT[0]
    assert game.refusal(Move("blind_bid", 0, 6)) == "blind-bid"
    game.bid(0, 4)
    assert [game.view(seat).hand for seat in range(4)] == [BY_SUIT[0], (), BY_SUIT[2], ()]

"""From what a person types to the move that they mean. Whether it is legal is for the game to say."""

from spades_ref import Move, View, parse_card
from spades_ref.files.text import plain, whole_number
from spades_ref.hand import GIVING
from spades_ref.rules.bidding import is_nil


def read_move(typed: str, view: View) -> Move:
    """Return the move that the text means. Raises ValueError with what to type instead."""
    words = plain(typed).lower().replace(",", " ").split()
    if words[:1] == [view.phase]:  # "bid 3" and "play AS"
        del words[0]
    if view.phase == "bid":
        return _read_bid(words, view)
    if view.phase == "draw":
        if words not in (["k"], ["keep"], ["d"], ["discard"]):
            raise ValueError('type "keep" or "discard".')
        return Move("draw", view.seat, words[0][0] == "k")
    if view.phase == "pass" and words == ["none"]:
        return Move("pass", view.seat, ())
    if view.phase in GIVING:
        if not words:
            raise ValueError("name the cards, with spaces between them.")
        return Move(view.phase, view.seat, tuple(map(parse_card, words)))
    return Move("play", view.seat, parse_card("".join(words)))


def _read_bid(words: list[str], view: View) -> Move:
    if words == ["look"] or (words == ["redeal"] and not view.legal_blind):
        return Move("look" if words == ["look"] else "redeal", view.seat)
    blind = words[:1] == ["blind"]
    said = " ".join(words[blind:])
    if said == "nil" and not is_nil(view.rules, 0):
        raise ValueError("this table has no nil. Type a number.")
    tricks = 0 if said == "nil" else whole_number(said)
    # A bare number is not taken for a blind bid, lest someone gamble without meaning to.
    if view.legal_blind and (tricks is None or not blind):
        raise ValueError('type "look", or "blind" and a bid.')
    if tricks is None:
        raise ValueError("a bid is a whole number, as in 3.")
    return Move("blind_bid" if blind else "bid", view.seat, tricks)

"""The rules of Spades, driven by a ruleset. The names in `__all__` are the public API."""

from spades_ref.cards import Card, parse_card
from spades_ref.errors import IllegalMove, InputError
from spades_ref.game import Game
from spades_ref.hand import Move
from spades_ref.rules.bidding import Bid, legal_bids
from spades_ref.rules.play import legal_plays, trick_winner
from spades_ref.rules.scoring import HandResult, score_hand
from spades_ref.ruleset_files.loading import load_ruleset, shipped_rulesets
from spades_ref.rulesets.ruleset import Ruleset
from spades_ref.view import View

__all__ = [
    "Bid",
    "Card",
    "Game",
    "HandResult",
    "IllegalMove",
    "InputError",
    "Move",
    "Ruleset",
    "View",
    "legal_bids",
    "legal_plays",
    "load_ruleset",
    "parse_card",
    "score_hand",
    "shipped_rulesets",
    "trick_winner",
]

"""What an engine lacks that a clause needs in order to be seen."""

from spades_conformance.protocol.connection import Connection
from spades_conformance.runner.traits import Traits
from spades_ref.rulesets.clauses import clauses

_NO_TABLE = "the engine plays no games, and answers no single question that shows it"
_SHOWN_BY_SCORES = ("partners", "contract")  # besides the area of scoring
_SHOWN_BY_WHO_WINS = ("higher-wins",)


def lack(engine: Connection, traits: Traits, clause: str) -> str:
    """Return in words what keeps the engine from showing the clause, or "" if nothing is known to."""
    if "play" not in engine.ops:
        is_of_endings = clauses()[clause].area == "ending" and clause != "game-over"
        is_asked = "score" in engine.ops and (_is_of_scores(clause) or is_of_endings)
        return _lack_in_scoring(engine, traits, clause) or _NO_TABLE * (not is_asked)
    return _lack_in_scoring(engine, traits, clause) or _lack_at_table(engine, traits, clause)


def _is_of_scores(clause: str) -> bool:
    return clauses()[clause].area == "scoring" or clause in _SHOWN_BY_SCORES


def _lack_in_scoring(engine: Connection, traits: Traits, clause: str) -> str:
    area, fields = clauses()[clause].area, traits.fields
    if not fields:
        return ""
    if _is_of_scores(clause) and "scores" not in fields:
        return "the adapter does not show scores"
    refuses_deals = "play" in engine.ops and "refuse" in engine.can
    # A deal that is refused shows a game to be over. One that is taken shows nothing without the scores.
    is_told_otherwise = (refuses_deals or clause == "game-over") and (
        "scores" in fields or clause in _SHOWN_BY_WHO_WINS
    )
    if area == "ending" and not is_told_otherwise and not fields & {"over", "winner"}:
        return "the adapter does not show whether a game is over"
    if clause in _SHOWN_BY_WHO_WINS and "winner" not in fields:
        return "the adapter does not show the winner"
    return ""


def _lack_at_table(engine: Connection, traits: Traits, clause: str) -> str:
    if (op := clauses()[clause].op) and op not in engine.ops:
        return f"the adapter does not list the op {op}"
    if clause == "fair-player" and "set_deal" not in engine.can:
        return "the engine shuffles for itself, so the hidden cards cannot be moved"
    if clause == "fair-player" and not traits.player_repeats:
        return "the computer player does not repeat its choices"
    if clause == "refusal" and traits.refusal_ends_game:
        return "a refusal ends the engine's game, so whether it changes nothing cannot be seen"
    if "refuse" in engine.can:
        return ""
    if clause in ("refusal", "game-over"):
        return "the engine does not refuse illegal moves"
    if clauses()[clause].area in ("bidding", "play") and traits.fields and "legal" not in traits.fields:
        return "the engine neither lists legal moves nor refuses illegal ones"
    return ""

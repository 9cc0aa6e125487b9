"""Why an engine of this shape left a clause unchecked."""

from spades_conformance.running.judging import NOT_SHOWN
from spades_conformance.running.session import Session
from spades_ref.rulesets.clauses import clauses

_NO_TABLE = "the engine plays no games, and answers no single question that shows it"
_OP_FOR = {"hidden-cards": "view", "redeal": "redeal", "draw": "draw", "nil-exchange": "pass"}
_OP_FOR |= {"blind-nil": "blind_bid", "blind-bid": "blind_bid"}
_SHOWN_BY_SCORES = ("partners", "contract")  # besides the area of scoring
_SHOWN_BY_WHO_WINS = ("higher-wins",)


def why_unseen(session: Session, clause: str) -> str:
    """For a clause that is neither passed, failed, blocked nor left to the engine's caller."""
    lack = _lack_in_scoring(session, clause) or (
        _lack_at_table(session, clause) if session.has_table else _NO_TABLE
    )
    obstacle = session.obstacles.get(clause, NOT_SHOWN)
    return lack or (obstacle if obstacle != NOT_SHOWN else "nothing that the adapter shows was decided by it")


def _lack_in_scoring(session: Session, clause: str) -> str:
    area, fields = clauses()[clause].area, session.habits.fields
    if not fields:
        return ""
    if (area == "scoring" or clause in _SHOWN_BY_SCORES) and "scores" not in fields:
        return "the adapter does not show scores"
    refuses_deals = session.has_table and "refuse" in session.engine.can
    if area == "ending" and clause != "game-over" and not refuses_deals and not fields & {"over", "winner"}:
        return "the adapter does not show whether a game is over"
    if clause in _SHOWN_BY_WHO_WINS and "winner" not in fields:
        return "the adapter does not show the winner"
    return ""


def _lack_at_table(session: Session, clause: str) -> str:
    engine, habits = session.engine, session.habits
    if clause in _OP_FOR and _OP_FOR[clause] not in engine.ops:
        return f"the adapter does not list the op {_OP_FOR[clause]}"
    if clause == "fair-player" and "set_deal" not in engine.can:
        return "the engine shuffles for itself, so the hidden cards cannot be moved"
    if clause == "refusal" and habits.refusal_ends_game:
        return "a refusal ends the engine's game, so whether it changes nothing cannot be seen"
    if "refuse" in engine.can:
        return ""
    if clause in ("refusal", "game-over"):
        return "the engine does not refuse illegal moves"
    if clauses()[clause].area in ("bidding", "play") and habits.fields and "legal" not in habits.fields:
        return "the engine neither lists legal moves nor refuses illegal ones"
    return ""

"""Records of games: the format of `spec/schemas/record.schema.json`, PTN, and score sheets."""

from spades_ref.records.model import GameRecord, HandRecord, PassRecord, TrickRecord
from spades_ref.records.reading import read_records
from spades_ref.records.recording import RecordedGame
from spades_ref.records.writing import write_records
from spades_ref.rules.penalties import Offence

__all__ = [
    "GameRecord",
    "HandRecord",
    "Offence",
    "PassRecord",
    "RecordedGame",
    "TrickRecord",
    "read_records",
    "write_records",
]

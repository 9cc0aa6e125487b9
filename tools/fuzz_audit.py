"""Fuzz the readers of `spadespec audit`, and the judging of what they read. It needs `pip install atheris`.

    python tools/fuzz_audit.py KIND [libFuzzer's flags, such as -max_total_time=60]

KIND is jsonl, json, yaml, ptn, csv or trace. Any exception but InputError is a fault: add the input that
libFuzzer saves to tests/conformance/audit/test_fuzzed.py.
"""

import re
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["spades_ref", "spades_conformance"]):
    from spades_conformance.adapters.reference import ReferenceAdapter
    from spades_conformance.audit.games import game_episodes
    from spades_conformance.audit.notes import Episode
    from spades_conformance.audit.rules import RulesFor
    from spades_conformance.audit.tally import clause_of
    from spades_conformance.audit.trace import TraceReader
    from spades_conformance.diagnosis.to_scenario import retellings
    from spades_conformance.protocol.messages import encode
    from spades_ref import InputError
    from spades_ref.records import RecordedGame, write_records
    from spades_ref.records.source import Source

EVENT = {
    "penalties.renege.tricks": "3",
    "penalties.renege.second": "loses",
    "penalties.table_talk.result": "set_and_made",
    "end.minutes": "30",
    "end.first_hand_min": "4",
    "nil.exchange": "2",
    "nil.exchange_optional": "true",
}
KITTY = {"deck.top_trumps": "[BJ, LJ]", "deal.kitty": "highest_bidder", "play.first_lead": "all_lowest_clubs"}
RULESETS = [RulesFor(name, ()) for name in (None, "pagat", "new-york", "whiz", "solo")]
RULESETS += [RulesFor("classic", [*settings.items()]) for settings in (EVENT, KITTY)]
TOKEN = re.compile(rb"[\w-]+")
WORDS = b"0 1 2 3 4 5 13 14 -1 999 null true nil BN BJ AS JH SA - W blind redeal by_seat total".split()
WORDS += b"renege talking x2 time yes discard passes".split()
SHEET = """Friday
Game,Hand,Dealer,N bid,E bid,S bid,W bid,N won,E won,S won,W won,NS score,EW score,NS bags,NS penalty,Time
,,,,,,,,,,,248,0,8
a,1,W,nil,3,4,3,1,4,3,5,109,63,9
a,2,N,3,3,4,2,4,2,5,2,81,13,1,revoke x2 and talking,yes
Total,,,,,,,,,,,81,13,
"""
PTN = """[Event "x"]
[Dealer "W"]
[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -"]
[Auction "N"]
13 Nil 1 1
[Play "N"]
SA HA DA CA
SK HK DK CK
SQ - - -
"""


def write_seed(path: Path) -> None:
    game = RecordedGame(seed=1)
    moves = []
    for _ in range(2):
        game.deal()
        game.record_offence(0, "renege")
        game.call_time()
        moves.append({"op": "deal", "hands": [list(cards) for cards in game.hand.held]})
        while (seat := game.turn) is not None:
            if cards := game.legal_plays():
                moves.append({"op": "play", "seat": seat, "card": cards[0]})
                game.play(seat, cards[0])
            else:
                moves.append({"op": "bid", "seat": seat, "bid": seat})
                game.bid(seat, seat)
    if path.suffix in (".csv", ".ptn"):
        path.write_text(SHEET if path.suffix == ".csv" else PTN, "utf-8")
    elif path.suffix != ".trace":
        write_records(path, [game.record()])
    else:
        questions = [
            {"op": "score", "hands": [{"bids": [3, 0, 4, 3], "tricks": [4, 1, 4, 4]}], "scores": [10, 20]},
            {"op": "trick_winner", "leader": 1, "cards": ["2H", "AH", "2S", "3C"]},
            {"op": "legal_bids", "seat": 1, "dealer": 3, "hand": ["AS"], "bids": [3, None, None, None]},
            {"op": "legal_plays", "seat": 1, "hand": ["AS"], "trick": ["2H"], "played": [], "broken": False},
        ]
        table = [request for move in moves[:11] for request in (move, {"op": "state"})]
        requests = [{"op": "hello"}, *questions, {"op": "new_game", "seed": 0, "dealer": 3}, *table]
        engine = ReferenceAdapter()
        lines = [encode({"request": each, "reply": engine.handle({"id": 1, **each})}) for each in requests]
        path.write_text("\n".join(lines), "utf-8")


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changing a whole word keeps most files readable, so that the judging is reached."""
    random, tokens = Random(seed), list(TOKEN.finditer(data))
    if not tokens or random.random() < 0.3:
        return atheris.Mutate(data, most)
    token = random.choice(tokens)
    word = random.choice(WORDS) if random.random() < 0.5 else random.choice(tokens)[0]
    return (data[: token.start()] + word + data[token.end() :])[:most]


def judge(path: Path, rules_for: RulesFor) -> None:
    with Source(path) as source:
        is_trace = source.kind == "trace"
        for item in (
            TraceReader(source, rules_for).episodes() if is_trace else game_episodes(source, rules_for)
        ):
            for violation in item.under(item.rules, True).violations if isinstance(item, Episode) else ():
                clause_of(violation)
                violation.fact.describe(item.rules)
                list(retellings(violation, item.rules, False))


def main() -> None:
    kind, *flags = sys.argv[1:] or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        corpus, path = Path(folder, "corpus"), Path(folder, f"input.{kind}")
        corpus.mkdir()
        write_seed(corpus / f"seed.{kind}")

        def run(data: bytes) -> None:
            path.write_bytes(data)
            try:
                judge(path, RULESETS[len(data) % len(RULESETS)])
            except InputError:
                return

        atheris.Setup([sys.argv[0], str(corpus), "-timeout=10", *flags], run, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()

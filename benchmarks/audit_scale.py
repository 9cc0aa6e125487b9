"""How an audit's time and memory grow with ten times the records.

    python benchmarks/audit_scale.py [HANDS]

It audits a JSON Lines log of HANDS whole hands (100,000 by default) and one of a tenth as many, each in a
process of its own. Every game is different, so making the logs takes about as long as auditing them.
It does the same with a score sheet that is all one game with wrong totals, of at most 10,000 rows.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from spades_ref.records import GameRecord, RecordedGame, write_records
from spades_ref.records.model import MAX_HANDS


def games(hands: int) -> Iterator[GameRecord]:
    random = Random(0)
    while hands:
        game = RecordedGame(seed=random.getrandbits(32))
        while hands and not game.outcome.over:
            game.deal()
            while (seat := game.turn) is not None:
                if cards := game.legal_plays():
                    game.play(seat, random.choice(cards))
                else:
                    game.bid(seat, random.choice((0, 2, 2, 2, 3, 3, 3, 3, 3, 4)))
            hands -= 1
        yield game.record()


def write_log(path: Path, hands: int) -> None:
    write_records(path, games(hands))


def write_wrong_sheet(path: Path, hands: int) -> None:
    random = Random(0)
    rows = ["N bid,E bid,S bid,W bid,N tricks,E tricks,S tricks,W tricks,NS total,EW total"]
    rows += [f"2,4,3,2,3,4,3,3,{random.randrange(450)},{random.randrange(450)}" for _ in range(hands)]
    path.write_text("\n".join(rows) + "\n")


def measure(log: Path, hands: int, verdict: str) -> tuple[float, float]:
    """Return an audit's processor seconds and peak megabytes. It needs `os.wait4`, which Windows lacks."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "spades_conformance", "audit", str(log), "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        report = json.load(child.stdout)
        _, _, usage = os.wait4(child.pid, 0)
    assert (report["verdict"], report["hands"]) == (verdict, hands)
    seconds = usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{hands:>9,} hands, {log.stat().st_size / 2**20:.1f} MB: {seconds:.1f} s of processor time "
        f"({time.perf_counter() - start:.1f} s by the clock), {megabytes:.1f} MB of memory"
    )
    return seconds, megabytes


def compare(name: str, write: Callable[[Path, int], None], hands: int, verdict: str) -> None:
    """Print the figures for a file of this many hands and for one of a tenth as many, and their ratios."""
    print(name)
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        for count in (hands // 10, hands):
            write(path, count)
            figures.append(measure(path, count, verdict))
    small, large = figures
    print(f"Ratio of time {large[0] / small[0]:.1f}, and of peak memory {large[1] / small[1]:.2f}")


def main() -> None:
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    compare("right-games.jsonl", write_log, hands, "conforms")
    compare("one-wrong-game.csv", write_wrong_sheet, min(hands, MAX_HANDS), "differs")


if __name__ == "__main__":
    main()

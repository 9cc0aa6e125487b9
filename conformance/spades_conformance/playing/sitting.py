"""The three ways to play, and the record that a sitting leaves."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

from spades_conformance.common.files import writing
from spades_conformance.playing import words
from spades_conformance.playing.clock import Clock
from spades_conformance.playing.journey import Lesson, lessons
from spades_conformance.playing.table import HELP, TerminalGame
from spades_conformance.playing.terminal import Leave, ask, say
from spades_ref import Ruleset
from spades_ref.records import RecordedGame, write_records

# Where the person's seat makes no bid, computer players who never bid enough would deal for ever.
_MOST_THROWN_IN = 100


class Sitting:
    def __init__(self, rules: Ruleset, now: Callable[[], float] = time.monotonic) -> None:
        self.rules, self.now = rules, now
        self.games: list[RecordedGame] = []

    def quick_game(self, seed: int) -> None:
        table = self._new_game(seed)
        self._welcome(table, f"seed {seed}")
        if minutes := self.rules["end.minutes"]:
            table.clock = Clock(minutes, self.now)
            say(f"The clock is running. {words.minutes_left(minutes)}")
        while not table.game.outcome.over:
            self._play_until_scored(table)
        say(words.ending(table.game), bold=True)

    def daily_deal(self, day: date) -> None:
        table = self._new_game(int(f"{day:%Y%m%d}"))
        self._welcome(table, f"the deal of {day}")
        self._play_until_scored(table)
        say(f"You scored {_points(table):+} on the deal of {day}.", bold=True)

    def journey(self, first: int) -> None:
        series = lessons()
        say(f"The journey: {len(series)} set deals. You are South, and North is your partner.", bold=True)
        say(HELP)
        for number, lesson in enumerate(series[first - 1 :], first):
            say()
            say(f"Lesson {number}: {lesson.title}", bold=True)
            say(lesson.text)
            while not self._attempt(lesson) and _wants_another_try():
                pass
        say("That is the end of the journey.", bold=True)

    def _attempt(self, lesson: Lesson) -> bool:
        table = self._new_game(0, dealer=lesson.dealer, scores=lesson.scores, bags=lesson.bags)
        say(f"Goal: score {lesson.goal} or more for the hand. Score: {words.standing(table.game)}")
        table.play_hand(lesson.hands)
        met = _points(table) >= lesson.goal
        say("Goal met." if met else f"Goal missed: you needed {lesson.goal}.", bold=True)
        return met

    def _new_game(self, seed: int, **start: Any) -> TerminalGame:
        self.games.append(RecordedGame(self.rules, seed=seed, **start))
        return TerminalGame(self.games[-1], seed)

    def _welcome(self, table: TerminalGame, occasion: str) -> None:
        rules = self.rules
        partners = [seat for seat in rules.seats_of(rules.side_of(table.seat)) if seat != table.seat]
        company = f", with {' and '.join(map(rules.seat_name, partners))}" if partners else ""
        say(f"Spades: {rules.name}, {occasion}. You are {rules.seat_name(table.seat)}{company}.", bold=True)
        say(HELP)

    def _play_until_scored(self, table: TerminalGame) -> None:
        if not any(table.play_hand() for _ in range(_MOST_THROWN_IN)):
            say(f"{_MOST_THROWN_IN} deals in a row were thrown in, so the table breaks up.")
            raise Leave


@contextmanager
def sit_down(rules: Ruleset, record: Path | None) -> Iterator[Sitting]:
    """Yield a sitting, and save what was played however it ends."""
    sitting = Sitting(rules)
    if record:
        with writing(record, if_exists="already exists. Name a new file for the record."):
            record.touch(exist_ok=False)  # now, so that no game is played for a file that cannot be written
    try:
        with suppress(Leave):
            yield sitting
    except KeyboardInterrupt:
        say()
        raise
    finally:
        if record:
            with writing(record):
                write_records(record, [game.record() for game in sitting.games])
            say(f"Saved {record}.")


def _points(table: TerminalGame) -> int:
    return table.game.last_score[table.rules.side_of(table.seat)].points


def _wants_another_try() -> bool:
    while True:
        typed = ask("Try again? (yes, no, quit)").lower()
        if typed in ("q", "quit", "exit"):
            raise Leave
        if typed in ("", "y", "yes", "n", "no"):
            return not typed.startswith("n")

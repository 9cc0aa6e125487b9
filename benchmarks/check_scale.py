"""Ten times the random games: the time and the peak memory of `check`. Needs POSIX."""

import os
import subprocess
import sys
import time

GAMES = 100


def measure(games):
    start = time.perf_counter()
    command = [sys.executable, "-m", "spades_conformance", "check", "--no-cache", "--games", str(games)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


(seconds, megabytes), (more_seconds, more_megabytes) = measure(GAMES), measure(10 * GAMES)
print(
    f"{GAMES} games {seconds:.1f} s and {megabytes:.0f} MB; ten times as many take"
    f" {more_seconds / seconds:.1f} times the time and {more_megabytes / megabytes:.2f} times the memory"
)

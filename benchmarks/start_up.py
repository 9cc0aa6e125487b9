"""How much longer than bare Python the quick commands take."""

import subprocess
import sys
import time
from statistics import median

ROUNDS = 15
SPADESPEC = [sys.executable, "-m", "spades_conformance"]
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "--help": [*SPADESPEC, "--help"],
    "rules show classic": [*SPADESPEC, "rules", "show", "classic"],
    "rules book": [*SPADESPEC, "rules", "book", "new-york", "--lang", "ar", "--format", "html"],
}

times = {name: [] for name in COMMANDS}
for _ in range(ROUNDS):
    for name, command in COMMANDS.items():
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times[name].append(time.perf_counter() - start)

bare = median(times.pop("python -c pass"))
print(", ".join(f"{name} +{median(taken) - bare:.2f} s" for name, taken in times.items()))

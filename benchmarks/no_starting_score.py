"""How much longer a check takes when the engine must be played up to each starting score."""

import subprocess
import sys
import time

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.kit import serve
from spades_conformance.protocol.messages import TABLE_OPS, Message

ROUNDS = 3
CAN = ["set_deal", "set_dealer", "refuse"]


class TableOnly(ReferenceAdapter):
    def hello(self, request: Message) -> Message:
        return super().hello(request) | {"ops": [*TABLE_OPS, "view"], "can": sys.argv[1:]}


def seconds(can: list[str]) -> float:
    check = [sys.executable, "-m", "spades_conformance", "check", "--no-cache"]
    command = [*check, "--", sys.executable, __file__, *can]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    rounds = [(seconds([*CAN, "set_scores"]), seconds(CAN)) for _ in range(ROUNDS)]
    taking, playing = map(min, zip(*rounds))
    print(f"with set_scores     {taking:.1f} s")
    print(f"without set_scores  {playing:.1f} s")
    print(f"ratio               {playing / taking:.2f}")


if __name__ == "__main__":
    serve(TableOnly()) if sys.argv[1:] else main()

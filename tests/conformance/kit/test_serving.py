import json
import subprocess
import sys

SCRIPT = """
import os, sys
from spades_conformance.kit import Adapter, Refused, Unsupported, serve
assert not {"click", "yaml", "spades_ref"} & set(sys.modules)

class Mine(Adapter):
    refusals = (ZeroDivisionError,)
    def bid(self, request): raise Refused("too high", ended=True)
    def play(self, request): 1 / 0
    def deal(self, request): raise Unsupported
    def look(self, request): {}[2]
    def view(self, request): return {"cards": {"AS"}}
    def state(self, request): return {"turn": object}
    def pass_(self, request):
        print("from Python", end="")
        os.write(1, b"from native code" + os.read(0, 9))

serve(Mine())
"""


def test_serve_turns_every_outcome_into_a_reply_and_keeps_its_streams():
    ops = ["hello", "pass", "bid", "play", "deal", "look", "view", "handle", "state"]
    requests = "\r\n\n".join(json.dumps({"id": number, "op": op}) for number, op in enumerate(ops))
    run = subprocess.run([sys.executable, "-c", SCRIPT], input=requests, capture_output=True, text=True)
    hello, *replies, unwritable = map(json.loads, run.stdout.splitlines())
    assert (hello["name"], hello["ops"]) == ("Mine", ["deal", "bid", "play", "state", "view", "look", "pass"])
    assert replies == [
        {"id": 1},
        {"id": 2, "refused": "too high", "ended": True},
        {"id": 3, "refused": "division by zero"},
        {"id": 4, "unsupported": "unsupported"},
        {"id": 5, "error": "KeyError: 2"},
        {"id": 6, "cards": ["AS"]},
        {"id": 7, "unsupported": "no op handle"},
    ]
    assert unwritable["error"].startswith("TypeError: JSON cannot hold")
    assert "from Python" in run.stderr and "from native code" in run.stderr and run.returncode == 0

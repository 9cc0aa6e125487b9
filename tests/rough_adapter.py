"""An adapter with no engine, whose requests say how it is to misbehave. It starts in a few milliseconds."""

import json
import os
import sys
import time

COMMAND = (sys.executable, "-S", __file__)


def main():
    out, rules = sys.stdout.buffer, None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = {
            "id": request["id"],
            "pid": os.getpid(),
            "rules": rules,
            "got": request,
            **request.get("reply", {}),
        }
        if request["op"] == "hello":
            ops = ["rules", "new_game", "deal", "bid", "play", "state"]
            reply |= {"protocol": 1, "name": "rough", "version": 2, "ops": ops, "can": []}
            reply |= json.loads(sys.argv[1]) if sys.argv[1:] else {}
        rules = request.get("options", rules)
        out.write(
            request.get("print", "").replace("ID", str(request["id"])).encode("latin-1")
            * request.get("times", 1)
        )
        sys.stderr.write(request.get("log", "") * request.get("times", 1))
        sys.stderr.flush()
        if request.get("fork") and (reply.setdefault("grandchild", os.fork()) == 0):
            time.sleep(60)
            os._exit(0)
        time.sleep(request.get("sleep", 0))
        while "endless" in request:
            out.write(request["endless"].encode() * 65536)
        if "exit" in request:
            os._exit(request["exit"])
        out.write(json.dumps(reply).encode() + request.get("end", "\n").encode())
        out.flush()


if __name__ == "__main__":
    main()

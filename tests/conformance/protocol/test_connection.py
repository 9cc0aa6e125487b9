import io
import json
import pickle
import signal
import subprocess
import sys
import time
from itertools import chain, count

import pytest

from rough_adapter import COMMAND
from spades_conformance.common.exits import NothingToCheck
from spades_conformance.protocol import child, opening, pipes
from spades_conformance.protocol import connection as connection_module
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.replies import SKIPPED
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.source import AdapterSource

BID = Request.of("bid")
posix = pytest.mark.skipif(sys.platform == "win32", reason="uses fork and signals")


@pytest.fixture(params=[pipes.Pipes, pipes.ThreadedPipes], ids=["native", "threaded"])
def rough(request, monkeypatch):
    monkeypatch.setattr(pipes, "Pipes", request.param)
    with Connection(AdapterSource(COMMAND)) as connection:
        yield connection


def bid(**fields):
    return Request.from_message({"op": "bid", **fields})


def one(connection, is_illegal=False, **fields):
    (reply,) = connection.ask([bid(**fields)._replace(is_illegal=is_illegal)])
    return reply


def is_gone(pid):
    for _ in range(100):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return True
        time.sleep(0.05)
    return False


def test_a_batch_larger_than_both_pipes_is_answered_in_order(rough):
    replies = rough.ask([bid(**{"n": n, "padding": "x" * 200}) for n in range(3000)])
    assert [reply.shown["got"]["n"] for reply in replies] == list(range(3000))
    assert (rough.name, rough.version, rough.requests) == ("rough", "2", 3001)


def test_an_abandoned_batch_is_drained(rough):
    pid = next(rough.ask([BID] * 50)).shown["pid"]
    reply = one(rough, n=1)
    assert (reply.shown["got"]["n"], reply.shown["pid"]) == (1, pid)


def test_a_closed_batch_leaves_no_stale_reply(rough):
    replies = rough.ask([BID] * 50)
    next(replies)
    replies.close()
    assert one(rough, n=1).shown["got"]["n"] == 1


@pytest.mark.parametrize(
    ("trouble", "how", "words"),
    [
        ({"exit": 9, "log": "out of cheese\n"}, "died", "code 9. Its standard error ended:\n  out of cheese"),
        ({"reply": {"id": 0}}, "garbled", "wrong id"),
        ({"endless": "x"}, "garbled", "limit of 16 MiB"),
        pytest.param({"fork": True, "exit": 3}, "died", "code 3", marks=posix),
    ],
)
def test_a_break_is_blamed_on_its_request_and_the_rules_survive_it(rough, trouble, how, words):
    assert rough.set_rules({"deck.removed": ("2C",)})
    before, broken, after = rough.ask([BID, bid(**trouble), BID])
    assert broken.breakdown == how and words in broken.reason
    assert after == SKIPPED
    fresh = one(rough)
    assert fresh.shown["pid"] != before.shown["pid"] and fresh.shown["rules"] == {"deck.removed": ["2C"]}


@pytest.mark.parametrize("hang", [{"sleep": 60}, {"endless": "chatter\n"}, {"end": ""}])
def test_a_hang_is_survived(rough, hang):
    rough.timeout = 0.1
    assert one(rough, **hang).breakdown == "hung"
    rough.timeout = 5
    assert one(rough).status == "done"


def test_a_pause_of_the_machine_is_no_hang(rough, monkeypatch):
    clock = chain([0], count(3600, 0.001))
    monkeypatch.setattr(child, "monotonic", lambda: next(clock))
    assert one(rough, sleep=0.2).status == "done"


@pytest.mark.parametrize(
    "noise",
    [
        {"print": "dealing\n\n[1]\n{not json\n"},
        {"print": '{"level": "info", "about": {"id": ID}}\n'},
        {"print": 'got {"id": ID, "op": "bid"}\nsending {"id": ID}\n'},
        {"print": "\xff\xfe\x00 not UTF-8 {\n"},
        {"print": "\xef\xbb\xbf", "end": "\r\n"},
        {"print": "no line break {yet}... "},
        {"print": "a flood of printing\n", "times": 100_000},
        {"print": "[", "times": 1, "log": "a flood of logs\n" * 20_000},
        {"print": '{"a":' * 5000 + "\n"},
    ],
)
def test_printing_is_no_failure(rough, noise):
    replies = rough.ask([bid(**noise, n=0), bid(**noise, n=1), bid(**{"n": 2})])
    assert [reply.shown["got"]["n"] for reply in replies] == [0, 1, 2]


def test_a_lone_reply_after_unfinished_printing_is_found():
    with Connection(AdapterSource(COMMAND)) as rough:
        assert [one(rough, n=n, print="> ").shown["got"]["n"] for n in range(3)] == [0, 1, 2]


def test_an_op_that_keeps_breaking_is_withdrawn_and_illegal_tries_count_apart():
    with Connection(AdapterSource(COMMAND)) as rough:
        assert one(rough, is_illegal=True).shown["got"].keys() == {"id", "op"}
        assert [one(rough, exit=1, is_illegal=True).breakdown for _ in range(8)] == ["died"] * 8
        tried, legal = rough.ask([bid(exit=1)._replace(is_illegal=True), BID])
        assert tried.reason.startswith("not sent: ") and "pid" in legal.shown
        rough.timeout = 0.05
        assert [one(rough, op="play", sleep=60).breakdown for _ in range(3)] == ["hung"] * 3
        assert list(rough.withdrawn) == ["illegal bid", "play"]


def test_an_adapter_that_cannot_start_again_is_sent_nothing():
    with Connection(AdapterSource(COMMAND)) as rough:
        rough.source = AdapterSource(("no-such-program",))
        rough.restart()
        assert "did not start again" in one(rough).reason
        assert set(rough.withdrawn) == rough.ops


@pytest.mark.parametrize(
    ("command", "words"),
    [
        pytest.param(("true",), "exited with code 0", marks=posix),
        pytest.param(("cat",), "only echoed", marks=posix),
        pytest.param(("yes",), "no reply", marks=posix),
        pytest.param(("sleep", "100"), "no reply", marks=posix),
        (("no-such-program",), "cannot run no-such-program"),
        ((sys.executable, "-c", "import no_such_engine"), "No module named 'no_such_engine'"),
        ((*COMMAND, '{"protocol": 2}'), "speaks protocol 2"),
        ((*COMMAND, '{"ops": ["view"]}'), "neither a table nor"),
        ((*COMMAND, '{"ops": ["score", "deal", "bid"]}'), "lacks new_game, play, state"),
        ((*COMMAND, '{"can": "refuse"}'), "must be a list"),
    ],
)
def test_what_is_no_adapter_gives_nothing_to_check(command, words, monkeypatch):
    if len(command) < 3:
        monkeypatch.setattr(
            connection_module, "seconds_to_start", lambda *_: 0.3 if "no reply" in words else 5
        )
    with pytest.raises(NothingToCheck, match=words), Connection(AdapterSource(command)):
        pass


def test_a_missing_engine_names_its_extra(monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda name: None)
    with (
        pytest.raises(NothingToCheck, match="pip install open-spiel==2"),
        Connection(AdapterSource(engine="openspiel")),
    ):
        pass


def test_the_trace_keeps_every_message_as_it_came():
    trace = io.StringIO()
    with Connection(AdapterSource(COMMAND), trace=trace.write) as rough:
        list(rough.ask([bid(**{"print": "hi\n", "reply": {"refused": True}}), bid(**{"exit": 1})]))
    hello, log, refused, died, *_ = map(json.loads, trace.getvalue().splitlines())
    assert hello["request"] == {"id": 1, "op": "hello", "protocol": 1}
    assert (log, refused["reply"]["refused"]) == ({"log": "hi"}, True)
    assert (died["request"]["id"], died["reply"], died["broke"]) == (3, None, "died")


@posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", None])
def test_no_child_or_grandchild_outlives_the_run(ending):
    script = f"""
import signal, sys
from spades_conformance.protocol.connection import Connection, AdapterSource
from spades_conformance.protocol.requests import Request
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
with Connection(AdapterSource({COMMAND!r})) as rough:
    reply = next(rough.ask([Request.of("bid", fork=True), Request.of("bid", sleep=60)]))
    print(reply.shown["pid"], reply.shown["grandchild"], flush=True)
    sys.stdin.read()
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe, stderr=pipe) as run:
        pids = run.stdout.readline().split()
        if ending:
            run.send_signal(getattr(signal, ending))
        run.communicate()
    assert [is_gone(int(pid)) for pid in pids] == [True, True]


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        (AdapterSource(), []),
        (AdapterSource(engine="openspiel"), ["--engine", "openspiel"]),
        (AdapterSource(("node", "a.js")), ["--", "node", "a.js"]),
        (AdapterSource(url="http://localhost:1"), ["--url", "http://localhost:1"]),
        (AdapterSource(python="a.py:B"), ["--class", "a.py:B"]),
        (AdapterSource(python=json.JSONDecoder), ["--class", "json.decoder:JSONDecoder"]),
    ],
)
def test_a_source_names_itself(source, flags):
    assert pickle.loads(pickle.dumps(source)).flags() == flags

import json
import signal
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.common.exits import NothingToCheck
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.requests import Request
from spades_conformance.protocol.source import AdapterSource

TRUMPED = {"op": "trick_winner", "leader": 3, "cards": ["AH", "2S", "3H", "4H"]}


def ask(connection, *messages):
    return [*connection.ask([Request.from_message(message) for message in messages])]


@contextmanager
def endpoint(version="HTTP/1.1"):
    adapter, finished, ports = ReferenceAdapter(), threading.Event(), set()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = version

        def do_POST(self):
            ports.add(self.client_address[1])
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if request.get("hang"):
                finished.wait()
            if request.get("hang") or request.get("drop"):
                self.close_connection = True
                return
            body = request.get("body", json.dumps(adapter.handle(request))).encode()
            self.send_response(request.get("status", 200))
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield AdapterSource(url=f"http://127.0.0.1:{server.server_port}/spades"), ports
        finally:
            finished.set()
            server.shutdown()


@pytest.mark.parametrize(("version", "sockets"), [("HTTP/1.1", 1), ("HTTP/1.0", 21)])
def test_an_endpoint_is_kept_open_where_it_allows_that(version, sockets):
    with endpoint(version) as (source, ports), Connection(source) as connection:
        assert [reply.shown["winner"] for reply in ask(connection, *[TRUMPED] * 20)] == [0] * 20
    assert (len(ports) == 1) == (sockets == 1)


@pytest.mark.parametrize(
    ("trouble", "how"),
    [
        ({"hang": True}, "hung"),
        ({"drop": True}, "died"),
        ({"status": 500, "body": "<h1>Oops</h1>"}, "garbled"),
        ({"status": 307, "body": ""}, "garbled"),
    ],
)
def test_an_endpoint_that_breaks_is_asked_again(trouble, how):
    with endpoint() as (source, _), Connection(source, timeout=0.3 if how == "hung" else 5) as connection:
        assert ask(connection, TRUMPED | trouble)[0].breakdown == how
        connection.timeout = 5
        assert ask(connection, TRUMPED)[0].shown["winner"] == 0


class Unruly(ReferenceAdapter):
    def handle(self, request):
        print("thinking")
        while request.get("hang"):
            pass
        if pause := request.get("pause"):  # as when the process is stopped, no signal is handled meanwhile
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
            time.sleep(pause)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
        if request.get("exit"):
            sys.exit(4)
        if request.get("raise"):
            raise KeyError(2)
        reply = super().handle(request)
        request.get("cards", []).clear()
        return reply


def test_a_class_shares_nothing_and_prints_to_the_log(capsys):
    with Connection(AdapterSource(python=Unruly)) as connection:
        first, raised, second, exited = ask(
            connection, TRUMPED, TRUMPED | {"raise": True}, TRUMPED, TRUMPED | {"exit": True}
        )
    assert (first.shown["winner"], raised.reason, second.shown["winner"], exited.breakdown) == (
        0,
        "KeyError: 2",
        0,
        "died",
    )
    assert capsys.readouterr() == ("", "thinking\n" * 5)


@pytest.mark.skipif(sys.platform == "win32", reason="has no alarm")
def test_a_class_is_stopped_if_it_hangs_and_not_if_the_machine_pauses():
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("only the main thread has the alarm")
    with Connection(AdapterSource(python=Unruly), timeout=0.3) as connection:
        assert ask(connection, TRUMPED | {"pause": 0.4})[0].shown["winner"] == 0
        assert ask(connection, TRUMPED | {"hang": True})[0].breakdown == "hung"


def test_a_class_is_found_in_a_file_with_its_neighbours(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "neighbouring_engine.py").write_text("NAME = 'mine'")
    (tmp_path / "mine.py").write_text(
        "from neighbouring_engine import NAME\nfrom spades_conformance.kit import Adapter\n"
        "class Mine(Adapter):\n  name = NAME\n  def score(self, request): ...",
    )
    with Connection(AdapterSource(python=f"{tmp_path}/mine.py:Mine")) as connection:
        assert (connection.name, connection.ops) == ("mine", {"score"})
    for name in (f"{tmp_path}/mine.py:Yours", f"{tmp_path}/yours.py:Mine", "json:JSONDecoder"):
        with pytest.raises(NothingToCheck), Connection(AdapterSource(python=name)):
            pass

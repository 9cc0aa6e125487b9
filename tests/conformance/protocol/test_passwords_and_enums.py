from enum import Enum
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from spades_conformance.protocol.endpoint import Endpoint
from spades_conformance.protocol.messages import encode
from spades_conformance.protocol.source import AdapterSource


def test_a_urls_password_is_sent_and_never_printed():
    class Echo(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(encode({"id": 1, "sent": self.headers["Authorization"]}).encode())

    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        Thread(target=server.handle_request).start()
        endpoint = Endpoint(url := f"http://ann:p%40ss@127.0.0.1:{server.server_port}/")
        endpoint.send(["{}"])
        assert endpoint.receive(1, 10)["sent"] == "Basic YW5uOnBAc3M="  # ann:p@ss
    assert "//ann:PASSWORD@127" in AdapterSource(url=url).flags()[1]


def test_an_enum_is_its_value_beside_any_other_field():
    ace = Enum("Card", {"ACE": "AS"}).ACE
    assert [encode([ace, other])[:6] for other in (1, "é", {1})] == ['["AS",'] * 3

"""An adapter that is an HTTP endpoint: one POST to a request, over a connection that is kept open."""

import http.client
import select
import socket
from base64 import b64encode
from collections import deque
from time import monotonic
from urllib.parse import quote, unquote_to_bytes, urlsplit

from spades_conformance.protocol.messages import Message, decode, describe
from spades_conformance.protocol.source import without_password
from spades_conformance.protocol.transport import MAX_LINE, MAX_LINE_TEXT, Broke

_HEADERS = {"Content-Type": "application/json", "Accept": "application/json"}
_QUICK_ACK = getattr(socket, "TCP_QUICKACK", None)


class Endpoint:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError("it must start with http:// or https:// and name a host")
            kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
            self._http = kind(parts.hostname, parts.port or kind.default_port)
        except (ValueError, http.client.InvalidURL) as error:
            raise Broke("died", f"cannot use the URL {without_password(url)}: {error}") from None
        target = (parts.path or "/") + (parts.query and f"?{parts.query}")
        self._target = quote(target, safe="%/?&=:;@+,$!*'()[]")
        self._headers = dict(_HEADERS)
        if parts.username is not None:
            credentials = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
            self._headers["Authorization"] = f"Basic {b64encode(credentials).decode()}"
        self._unsent: deque[str] = deque()

    def send(self, lines: list[str]) -> None:
        self._unsent += lines

    def receive(self, number: int, timeout: float) -> Message:
        try:
            status, body = self._post(self._unsent.popleft(), timeout)
        except TimeoutError:
            raise Broke("hung", f"the endpoint gave no reply within {timeout:g} s") from None
        except (OSError, UnicodeError, http.client.HTTPException) as error:
            raise Broke("died", f"the endpoint failed: {describe(error):.200}") from None
        reply = decode(body)
        if reply is None or "id" not in reply:
            raise Broke("garbled", f"the endpoint gave HTTP status {status} and no reply: {body[:200]!r}")
        return reply

    def _post(self, line: str, timeout: float) -> tuple[int, str]:
        link = self._http
        # A request may not be sent twice, so find out beforehand whether the server has hung up.
        if link.sock and select.select([link.sock], [], [], 0)[0]:
            link.close()
        link.timeout = timeout
        if link.sock:
            link.sock.settimeout(timeout)
        link.request("POST", self._target, line.encode(), self._headers)
        if _QUICK_ACK:
            # A server that writes head and body apart would wait 40 ms for our delayed acknowledgement.
            link.sock.setsockopt(socket.IPPROTO_TCP, _QUICK_ACK, 1)
        with link.getresponse() as response:
            body, deadline = bytearray(), monotonic() + timeout  # for one that comes a drip at a time
            while chunk := response.read1(1 << 16):
                body += chunk
                if len(body) > MAX_LINE:
                    raise Broke(
                        "garbled", f"the endpoint's reply is longer than the limit of {MAX_LINE_TEXT}"
                    )
                if monotonic() > deadline:
                    raise TimeoutError
            return response.status, body.decode(errors="replace")

    def stop(self, *, gently: bool = False) -> str:
        self._http.close()
        return ""

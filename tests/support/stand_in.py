"""A scripted HTTP service on loopback."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


@dataclass
class Reply:
    body: object = b""
    """Bytes, text, or what JSON can hold."""
    status: int = 200
    headers: dict = field(default_factory=dict)


class StandIn:
    """`routes[path]` is a `Reply`, its body, or a function from `Asked` to either. The path "*" takes the rest."""

    def __init__(self):
        self.routes, self.asked = {}, []
        self.ending = threading.Event()
        """A slow reply waits for this."""
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                address = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                reply = outer.reply(Asked(self.command, address.path, dict(parse_qsl(address.query)), headers, body))
                data, kind = reply.body, "application/octet-stream"
                if not isinstance(data, bytes | str):
                    data, kind = json.dumps(data), "application/json"
                data = data.encode() if isinstance(data, str) else data
                self.send_response(reply.status)
                for name, value in {"Content-Type": kind, "Content-Length": len(data), **reply.headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST = do_PUT = do_DELETE = answer

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def reply(self, asked):
        self.asked.append(asked)
        reply = self.routes.get(asked.path, self.routes.get("*", Reply(status=404)))
        reply = reply(asked) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)

    def close(self):
        self.ending.set()
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def stand_in():
    service = StandIn()
    yield service
    service.close()

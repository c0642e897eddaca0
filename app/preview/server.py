"""Serves the page and the drawn cards from memory. No address ever names a file."""

import json
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import Any

from cardwright.preview.showing import Showing
from cardwright.runtime.errors import problem
from cardwright.runtime.files.text import reason

HOST = "127.0.0.1"
PAGES = {"/": ("page.html", "text/html"), "/page.js": ("page.js", "text/javascript")}
SEALED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
PAGE_POLICY = f"{SEALED}; script-src 'self'; connect-src 'self'; frame-src 'self'"
HEARTBEAT = 15  # seconds; a write is how a closed tab is noticed


class PreviewServer(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = True

    def __init__(self, showing: Showing, port: int) -> None:
        self.showing = showing
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            message = f"Port {port} cannot be used: {reason(error)}."
            raise problem("port-taken", message, None, "Leave --port out.") from None
        self.address = f"http://{HOST}:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site can point its own name at this machine, and must get nothing.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in PAGES:
            name, kind = PAGES[path]
            self._start(kind, PAGE_POLICY)
            self.wfile.write(files("cardwright.preview").joinpath(name).read_bytes())
        elif path == "/cards":
            self._start("text/html", SEALED)
            self.wfile.write(self.server.showing.cards)
        elif path == "/news":
            self._start("text/event-stream", SEALED)
            status: dict[str, str] = {}
            while True:
                status = self.server.showing.status_after(status, HEARTBEAT)
                self.wfile.write(f"data: {json.dumps(status)}\n\n".encode())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _start(self, kind: str, policy: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Security-Policy", f"{policy}; frame-ancestors 'self'")
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the cards' errors."""

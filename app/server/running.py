"""Runs an app on uvicorn until Ctrl-C."""

import gc
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from cardwright.server.guard import Guard
from cardwright.server.site import Site

MESSAGE_BYTES = 8192
CONNECTIONS = 4000  # of any kind; more are told to come back later
YOUNG_OBJECTS = 200_000  # that may pile up before cycles are looked for
PING = 20  # seconds; a peer that misses one is gone


def run(app: ASGIApp, site: Site, listener: socket.socket) -> None:
    config = uvicorn.Config(
        Guard(app, site),
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would cost more time and memory than a move does
        ws_ping_interval=PING,
        ws_ping_timeout=PING,
        limit_concurrency=CONNECTIONS,
        timeout_graceful_shutdown=3,
        lifespan="on",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_level="error",
    )
    # A thread that saves gives up Python's lock at each system call, and waits this long for it.
    sys.setswitchinterval(0.0005)
    # Nearly all that a move makes is freed at once, and a search for cycles holds up every table.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    _allow_open_files(CONNECTIONS + 500)
    # Each connection inherits this. Without it, the second of two small messages waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Uvicorn stops in good order and then raises the signal again, so that is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def open_browser(address: str) -> None:
    if sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _allow_open_files(wanted: int) -> None:
    """macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if most < 0 else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))

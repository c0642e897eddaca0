"""Ctrl-C, a closed window and a polite kill all stop a game in the same way."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


class Interrupts:
    """Ignores them, so that a save gets written, but for the first one that is let through."""

    def __init__(self) -> None:
        self._is_open = False
        self._before: dict[signal.Signals, Any] = {}

    def __enter__(self) -> "Interrupts":
        if threading.current_thread() is threading.main_thread():
            for each in signal.Signals:
                if each.name in NAMES and signal.getsignal(each) not in (signal.SIG_IGN, None):
                    self._before[each] = signal.signal(each, self._receive)
        return self

    def __exit__(self, *cause: object) -> None:
        for each, handler in self._before.items():
            signal.signal(each, handler)

    @contextmanager
    def let_through(self) -> Iterator[None]:
        self._is_open = True
        try:
            yield
        finally:
            self._is_open = False

    def _receive(self, number: int, frame: object) -> None:
        if self._is_open:
            self._is_open = False
            raise KeyboardInterrupt

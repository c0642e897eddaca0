"""What is on show: the last good cards, and the error that has come since, if any."""

import hashlib
import threading
from collections.abc import Callable

from cardwright.runtime.errors import CardwrightError


class Showing:
    def __init__(self, draw: Callable[[], str]) -> None:
        self._draw = draw
        self._news = threading.Condition()
        self.cards = b""
        self.status = {"edition": "", "problem": ""}

    def refresh(self) -> None:
        try:
            self.cards = self._draw().encode()
            status = {"edition": hashlib.sha256(self.cards).hexdigest()[:16], "problem": ""}
        except CardwrightError as error:
            status = self.status | {"problem": str(error)}
        with self._news:
            self.status = status
            self._news.notify_all()

    def status_after(self, seen: dict[str, str], seconds: float) -> dict[str, str]:
        """Waits until the status differs from the one seen, or the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.status != seen, seconds)
            return self.status

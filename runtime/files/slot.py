"""The file that a running game is saved in. Another window may have opened the same one."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardwright.runtime.files.writing import remove_drafts, rewrite_file, unused_name, write_file

LOCK_PATIENCE = 2  # seconds; the lock's holder may have been suspended


class Slot:
    """Make it before the save is read, so that no later change goes unseen."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = _content(path)
        self._target: Path | None = None  # its real path, once it has been written

    def write(self, text: str) -> None:
        """If someone else has changed the file, it is theirs, and `path` becomes a new name."""
        data = text.encode()
        with _locked(self.path):
            found = _content(self.path)
            if not self._target:
                remove_drafts(self.path)
            path = self.path
            if found not in (b"", self._known, data):
                with _locked(self.path.parent):
                    write_file(path := unused_name(self.path), data)
            elif found != data and found and self._target:
                rewrite_file(path, self._target, data)
            elif found != data:
                write_file(path, data)
        if path is not self.path or not (found and self._target):
            self._target = Path(os.path.realpath(path))
        self.path, self._known = path, data


def _content(path: Path) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb", buffering=0) as file:
                return file.read()
    return b""


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Locks the file, so that other saves need not wait, or its folder while there is no file.

    Where there are no locks, two writes in the same instant are found out by the loser's next one.
    """
    with ExitStack() as closing:
        if sys.platform != "win32":
            with suppress(OSError, ValueError):
                held = path if os.path.isfile(path) or os.path.isdir(path) else path.parent
                handle = os.open(held, os.O_RDONLY)
                closing.callback(os.close, handle)
                _wait_for_lock(handle)
        yield


def _wait_for_lock(handle: int) -> None:
    import fcntl

    deadline = time.monotonic() + LOCK_PATIENCE
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        time.sleep(0.002)

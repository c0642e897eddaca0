"""Keeps work between runs. A damaged or read-only cache only costs time."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

KEY_LENGTH = 40
DIGEST_BYTES = 32


class Shelf(NamedTuple):
    """A folder of the cache. Each has its own limit, so small entries never push out large ones."""

    name: str
    most_entries: int

    def fetch(self, key: str) -> bytes | None:
        path = _folder() / self.name / key
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)  # a full shelf drops what has lain unused the longest
        digest, data = stored[:DIGEST_BYTES], stored[DIGEST_BYTES:]
        return data if sha256(key.encode() + data).digest() == digest else None

    def store(self, key: str, data: bytes) -> None:
        """With no draft and no wait for the disk: half an entry fails its digest."""
        with suppress(OSError):
            folder = _folder() / self.name
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / key).unlink(missing_ok=True)
            with (folder / key).open("xb") as file:
                file.write(sha256(key.encode() + data).digest() + data)
            names = [name for name in os.listdir(folder) if len(name) == KEY_LENGTH]
            if len(names) > self.most_entries:
                entries = sorted((folder / name for name in names), key=os.path.getmtime)
                for path in entries[: self.most_entries // 2]:
                    path.unlink()


def _folder() -> Path:
    if chosen := os.environ.get("CARDWRIGHT_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cardwright")

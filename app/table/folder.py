"""The folder of saves, which one server has to itself, and the host's key to it."""

import hmac
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

import click
from filelock import FileLock, Timeout

from cardwright.gathering import variant_names
from cardwright.outputs import state_folder
from cardwright.runtime.errors import CardwrightError, problem
from cardwright.runtime.files.writing import blaming, unused_name
from cardwright.runtime.game import Game
from cardwright.table.records import FOLDER, Record, new_key, read_record

PATIENCE = 2  # seconds; a server that was just stopped may still be leaving
VARIANT_LETTERS = 40  # in a save's name


class SavesFolder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))

    @contextmanager
    def claimed(self) -> Iterator[None]:
        lock = FileLock(self.path / FOLDER / ".lock")
        with blaming(self.path):
            (self.path / FOLDER).mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(timeout=PATIENCE)
            except Timeout:
                message = f"Another server keeps its tables in `{self.path}`."
                hint = "Use that one, or give this one a folder of its own with --saves."
                raise problem("folder-taken", message, hint=hint) from None
        try:
            yield
        finally:
            lock.release()

    def host_key(self) -> str:
        """The same after a restart. It is not in the folder, which people may pass on."""
        return hmac.new(_own_secret(), os.fsencode(self.path), "sha256").hexdigest()[:32]

    def records(self) -> Iterator[Record]:
        for path in sorted((self.path / FOLDER).glob("*.json"), key=_age):
            try:
                yield read_record(path)
            except CardwrightError as error:
                click.echo(f"{error}\n", err=True)

    def saves(self) -> list[str]:
        """The latest first."""
        return [path.name for path in sorted(self.path.glob("*.yaml"), key=_age, reverse=True)]

    def new_save(self, game: Game) -> Path:
        """Its name, unlike one that the terminal makes up, must not tell the seed."""
        variants = "".join(f"-{each}" for each in variant_names(game.sources))
        name = game.id + re.sub(r"\W+", "-", variants)[:VARIANT_LETTERS].rstrip("-")
        return unused_name(self.path / f"{name}-{date.today()}.save.yaml")

    def name_of(self, save: Path) -> str:
        """A save in the folder goes by its name alone, so that the folder can be moved."""
        save = Path(os.path.realpath(save))
        return save.name if save.parent == self.path else str(save)

    def find(self, name: str) -> Path:
        inside = self.path / name
        return inside if os.path.isfile(inside) else Path(os.path.expanduser(name))

    def last_port(self) -> int | None:
        with suppress(OSError, ValueError):
            if 0 < (port := int((self.path / FOLDER / ".port").read_text())) < 1 << 16:
                return port
        return None

    def remember_port(self, port: int) -> None:
        """So that the links which friends hold outlive the server."""
        with suppress(OSError):
            (self.path / FOLDER / ".port").write_text(str(port))


def _age(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _own_secret() -> bytes:
    """Where it cannot be kept, the host gets a new address at each start."""
    path = state_folder() / "host-secret-1"
    fresh = new_key().encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(fresh)
    with suppress(OSError):
        if len(kept := path.read_bytes()) >= len(fresh):
            return kept
    return fresh

"""Ways to sit down at a game: through a pipe, or at a real terminal."""

import os
import pty
import select
import subprocess
import sys

import pytest
from shed import SHED


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    """A game that stops saves itself in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def shed(game_folder):
    return game_folder(SHED)


@pytest.fixture
def play(cli):
    """`play(game, "1", "help", flags=[…])` types those lines, and then the input ends."""

    def run(game, *lines, flags=(), seed=1):
        typed = "".join(f"{line}\n" for line in lines)
        return cli("play", game, "--seed", seed, *flags, input=typed)

    return run


class Terminal:
    def __init__(self, *arguments, **variables):
        self.end, other_end = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cardwright", *map(str, arguments)],
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
            env={**os.environ, "TERM": "xterm-256color", **variables},
        )
        os.close(other_end)

    def read_until(self, text):
        """All that is written from now up to the text."""
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.end], [], [], 120)[0], seen
            seen += os.read(self.end, 1)
        return seen.decode()

    def type(self, line):
        os.write(self.end, f"{line}\n".encode())


@pytest.fixture
def terminal():
    opened = []

    def open_terminal(*arguments, **variables):
        opened.append(Terminal(*arguments, **variables))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.end)

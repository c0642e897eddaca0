"""The cache saves time, and can cost nothing else."""

import subprocess
import sys

import pytest

import cardwright

GAME = 'game one "One" { players 1 }\nphase main { }\nresult { score 7 }\n'


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def points(folder):
    return cardwright.load(folder).start().scores()


def test_a_warm_start_needs_no_parser(game_folder, cache):
    script = "import sys, cardwright; cardwright.load('.'); print('lark' in sys.modules)"
    folder, command = game_folder(GAME), [sys.executable, "-c", script]
    runs = [subprocess.check_output(command, cwd=folder, text=True).strip() for _ in range(2)]
    assert runs == ["True", "False"]


def test_an_edit_is_seen(game_folder, cache):
    folder = game_folder(GAME)
    assert points(folder) == [7]
    (folder / "game.cards").write_text(GAME.replace("7", "8"))
    assert points(folder) == [8]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data.replace(b"7", b"8")])
def test_a_damaged_entry_is_made_again(game_folder, cache, damage):
    folder = game_folder(GAME)
    points(folder)
    [entry] = cache.glob("*/*")
    damaged = damage(entry.read_bytes())
    entry.write_bytes(damaged)
    assert points(folder) == [7]
    assert entry.read_bytes() != damaged


def test_a_cache_that_cannot_be_written_is_done_without(game_folder, cache):
    cache.write_text("a file where the folder should be")
    assert points(game_folder(GAME)) == [7]

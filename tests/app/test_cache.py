"""The cache saves time, and can cost nothing else."""

import gc
import os
import re
import subprocess
import sys

import pytest

import cardwright
from cardwright.runtime.shelf import KEY_LENGTH, Shelf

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
    damaged = {entry: damage(entry.read_bytes()) for entry in cache.glob("compiled/*")}
    for entry, content in damaged.items():
        entry.write_bytes(content)
    assert points(folder) == [7]
    assert damaged and all(entry.read_bytes() != content for entry, content in damaged.items())


def test_a_cache_that_cannot_be_written_is_done_without(game_folder, cache):
    cache.write_text("a file where the folder should be")
    assert points(game_folder(GAME)) == [7]


def test_a_full_shelf_keeps_what_is_in_use(cache):
    shelf, keys = Shelf("small", 4), [str(number) * KEY_LENGTH for number in range(5)]
    for age, key in enumerate(keys[:4]):
        shelf.store(key, b"kept")
        os.utime(cache / "small" / key, (age, age))
    shelf.fetch(keys[0])
    shelf.store(keys[4], b"kept")
    assert [at for at, key in enumerate(keys) if shelf.fetch(key)] == [0, 3, 4]


def checked_apart(folder):
    """In a process of its own, which has only the disk to remember by."""
    script = """if True:
        from cardwright.cli import main
        from cardwright.compiler import parse

        def telling(start, text, *rest, parse=parse._parse):
            print("parsed", text.split()[0])
            return parse(start, text, *rest)

        parse._parse = telling
        main()
    """
    command = [sys.executable, "-c", script, "check", "."]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return re.findall(r"parsed (\w+)", done.stdout), done.stderr


def test_an_edit_parses_one_declaration_and_the_others_move(game_folder, cache):
    wrong = GAME.replace("score 7", "score sevn")
    folder = game_folder(wrong)
    parsed, errors = checked_apart(folder)
    assert parsed[:3] == ["game", "phase", "result"] and "game.cards:3:16" in errors
    (folder / "game.cards").write_text(wrong.replace("main { }", "main {\n\n}"))
    parsed, errors = checked_apart(folder)
    assert parsed == ["phase"] and "game.cards:5:16" in errors


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-1] + b"?"])
def test_damage_to_every_kind_of_entry_costs_only_time(game_folder, cache, damage):
    folder = game_folder(GAME + "term unused = 3\n")
    first = checked_apart(folder)
    entries = list(cache.glob("*/*"))
    assert {each.parent.name for each in entries} == {"compiled", "grammars", "headers", "parsed"}
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert checked_apart(folder) == first
    assert "game.cards:4" in first[1]


@pytest.mark.parametrize("running", [True, False])
def test_loading_leaves_the_garbage_collector_as_it_was(game_folder, running):
    folder = game_folder(GAME.replace("7", "sevn"))
    (gc.enable if running else gc.disable)()
    try:
        with pytest.raises(cardwright.CardwrightError):
            cardwright.load(folder)
        assert gc.isenabled() == running
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        ("score 1", "score 2", True),
        ("counter gold", "counter coal", False),
        ("gem ruby", "gem opal", False),
        ("score 1", "copies 2", False),
    ],
)
def test_examples_are_checked_again_when_an_edit_bears_on_them(game_folder, cli, old, new, passes):
    game = """game g "G" { players 1 }
examples "more.cards"
kind gem
counter gold
phase main {}
result { score 0 }
gem ruby "Ruby" {
  score 1
}
"""
    example = "example { expect gold is 0, expect ruby is first of box }"
    path = game_folder(game, {"more.cards": example}) / "game.cards"
    assert cli("check", path).exit_code == 0
    path.write_text(game.replace(old, new))
    assert (cli("check", path).exit_code == 0) is passes

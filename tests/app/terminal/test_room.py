"""What only a real terminal shows: colour, the handing over of the keyboard, and Ctrl-C."""

import os
import re
import signal
from pathlib import Path

import pytest

from cardwright.runtime.files.save import read_save
from cardwright.terminal.screen import WIPE

PAIR = ("--players", "human,human")


def test_two_people_never_see_each_others_secrets(terminal, shed):
    keys = terminal("play", shed, *PAIR, "--seed", 1, NO_COLOR="1")
    assert "Ruby" not in keys.read_until("Pass the keyboard to Player 1")
    for line in ("", "skip", "skip", "73"):
        keys.type(line)
    first, _, rest = keys.read_until("Pass the keyboard to Player 2").rpartition(WIPE)
    assert "Ruby" in first and "Opal" not in first
    keys.type("73")  # an answer typed twice must not lift the curtain
    rest += keys.read_until("Press Enter alone")
    assert "Opal" not in rest
    keys.type("")
    second = keys.read_until("Make a wish")
    assert "Opal" in second and "Ruby" not in second and "73" not in second
    keys.type("quit")
    assert WIPE in keys.read_until("--resume")


def test_a_move_can_be_taken_back_before_the_keyboard_is_passed(terminal, shed):
    keys = terminal("play", shed, *PAIR, "--seed", 1, "--save", "game.yaml")
    for line in ("", "skip", "skip", "73", "undo", "", "74", "quit"):
        keys.type(line)
    assert "Opal" not in keys.read_until("--resume")
    assert read_save(Path("game.yaml")).decisions[6:] == ("74",)


def test_an_open_game_needs_no_handing_over(terminal):
    keys = terminal("play", "friesematenten", *PAIR, "--seed", 1)
    for line in ("pass", "pass", "pass", "quit"):
        keys.type(line)
    shown = keys.read_until("--resume")
    assert "Player 1, " in shown and "Player 2, " in shown
    assert "keyboard" not in shown and WIPE not in shown


def test_at_a_keyboard_1_is_only_ever_the_number_1(terminal, shed):
    keys = terminal("play", shed, "--seed", 1)
    for line in ("skip", "skip", "1"):
        keys.type(line)
    keys.read_until("1 is too little")


@pytest.mark.parametrize(("no_colour", "has_colour"), [("", True), ("1", False)])
def test_the_map_is_coloured_unless_colour_is_turned_off(terminal, no_colour, has_colour):
    keys = terminal("play", "frontier", "--seed", 1, NO_COLOR=no_colour)
    shown = keys.read_until("which one?")
    assert ("48;" in shown) == has_colour
    assert bool(re.search("\x1b\\[[0-9;]*m", shown)) == has_colour


def test_a_window_that_closes_keeps_the_game(terminal, shed):
    keys = terminal("play", shed, "--seed", 1)
    keys.type("bell")
    keys.read_until("wields Bell")
    keys.read_until("]>")
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), keys.end)
    for _ in range(2):  # from the terminal, and again from the shell
        keys.process.send_signal(signal.SIGHUP)
    keys.process.wait()
    assert read_save(Path("shed-1.save.yaml")).decisions == ("bell",)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_the_game_and_says_how_to_resume(terminal, shed, stop):
    keys = terminal("play", shed, "--seed", 1)
    keys.type("bell")
    keys.read_until("wields Bell")
    keys.process.send_signal(stop)
    keys.read_until("cardwright play --resume shed-1.save.yaml")
    assert keys.process.wait() == 130
    assert read_save(Path("shed-1.save.yaml")).decisions == ("bell",)

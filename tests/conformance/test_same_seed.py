"""A seed means one game: under any hash seed, on any Python, and in later releases."""

import json
import os
import subprocess
import sys

from conformance.games import files_starting
from conformance.playthroughs import digests

import cardwright

# Saves hold a seed and decisions. If this changes, every old save of the game stops opening,
# unless the change is to the game's own files, of which a save has its own copy.
STORED = {"frontier": "27c1a3a0d5794d14"}


def test_a_stored_playthrough_still_goes_the_same_way():
    assert {name: digests(cardwright.load(name))["play"] for name in STORED} == STORED


def test_the_python_and_the_games_do_not_depend_on_the_hash_seed(checkout, tmp_path):
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    fresh = {"PYTHONHASHSEED": other, "CARDWRIGHT_CACHE": str(tmp_path)}
    environment = os.environ | fresh | {"PYTHONPATH": str(checkout / "tests")}
    command = [sys.executable, "-m", "conformance.playthroughs"]
    printed = subprocess.check_output(command, env=environment, cwd=tmp_path)
    games = map(cardwright.load, files_starting("game"))
    assert json.loads(printed) == {game.id: digests(game) for game in games}

"""Sharing the work changes nothing, and mishaps lose nothing that has finished."""

import json
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from raffle import RAFFLE

from cardwright.balance.studies import make_plan, player_of
from cardwright.runtime.simulation.plan import Edition
from cardwright.runtime.simulation.playing import play_games

RANDOM = ("--players", "random,random", "--seed", 5)
STUCK_BOT = """
import os, pathlib, time

class Stuck:
    moves = 0

    def choose(self, view, chance):
        Stuck.moves += 1
        if Stuck.moves > 40:
            pathlib.Path(f"stuck-{os.getpid()}").touch()
            time.sleep(600)
        return view.legal_actions()[0]
"""


@pytest.mark.parametrize("game", ["frontier", "friesematenten"])
def test_any_number_of_jobs_gives_the_same_bytes(cli, game):
    one, three = (cli("simulate", game, "-n", 25, *RANDOM, "-j", n, "--json") for n in (1, 3))
    assert one.exit_code == 0
    assert one.stdout == three.stdout
    assert json.loads(one.stdout)["games"] == 25


def test_a_tally_does_not_grow_with_the_games(compile_game):
    plan = make_plan([Edition(compile_game(RAFFLE), {})], 1, [player_of("random")] * 2, 1)
    few, many = (len(pickle.dumps(play_games(plan, range(count)))) for count in (200, 2000))
    assert many < 1.2 * few


@pytest.mark.parametrize("players", ["random,random", "greedy,random"])
def test_play_repeats_a_simulated_game_from_its_seed(cli, players):
    arguments = ("friesematenten", "--players", players, "--json")
    seats = json.loads(cli("simulate", *arguments, "-n", 1, "--seed", 3).stdout)["seats"]
    seed = make_plan([], 1, [], 3).seed_of(0)
    scores = json.loads(cli("play", *arguments, "--seed", seed).stdout)["scores"]
    assert scores == [seat["mean_score"] for seat in seats]


def test_a_failed_game_leaves_its_seed_and_a_save(cli, game_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = ("simulate", game_folder(RAFFLE), "--set", "jinx=yes", "-n", 90, *RANDOM, "--json")
    result = cli(*arguments, "-j", 1)
    document = json.loads(result.stdout)
    assert result.exit_code == 1
    assert document["games"] + document["games_failed"] == 90
    assert 10 < document["games_failed"] < 50  # a third of the tickets are dealt
    assert re.search(r"game.cards:\d+:\d+: error: This rule divides by 0", result.stderr)
    seed = document["failures"][0]["seed"]
    assert f"seed {seed} failed: cardwright play --resume failed-raffle-{seed}" in result.stderr
    assert len(list(tmp_path.glob("failed-*.yaml"))) == 10
    assert "divides by 0" in cli("play", "--resume", f"failed-raffle-{seed}.yaml").stderr
    assert cli(*arguments, "-j", 2).stdout == result.stdout


def test_a_game_that_can_never_start_is_one_error(cli):
    result = cli("simulate", "frontier", "--players", "random", "--set", "investment=yes")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.count("error: Secret investment is not for a solo game") == 1


@pytest.fixture(params=["fork", "spawn"])
def stuck_run(request, game_folder, tmp_path):
    """Starts a long run, and waits until each of its workers is stuck in a game."""
    started = []
    program = f"import multiprocessing as m; m.set_start_method({request.param!r})\n"
    program += "from cardwright.cli import main; main()"

    def start(jobs):
        (tmp_path / "bot.py").write_text(STUCK_BOT)
        words = (
            f"simulate {game_folder(RAFFLE).name} --players bot.py:Stuck,random -j {jobs} --json"
        )
        process = subprocess.Popen(
            [sys.executable, "-c", program, *words.split()],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        while len(marks := list(Path(tmp_path).glob("stuck-*"))) < jobs:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
        return process, [int(mark.name.removeprefix("stuck-")) for mark in marks]

    yield start
    for process in started:
        process.kill()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_has_finished(stuck_run, jobs):
    process, _ = stuck_run(jobs)
    os.killpg(process.pid, signal.SIGINT)
    out, errors = process.communicate(timeout=60)
    document = json.loads(out)
    assert process.returncode == 130
    assert 0 < document["games"] < document["games_asked"]
    assert f"of the {document['games']} games that had finished" in errors
    assert "Traceback" not in errors


def test_a_killed_worker_process_is_reported(stuck_run):
    process, workers = stuck_run(2)
    os.kill(workers[0], signal.SIGKILL)
    out, errors = process.communicate(timeout=60)
    assert process.returncode == 1
    assert json.loads(out)["games"] > 0
    assert "[worker-lost]" in errors
    assert "Traceback" not in errors

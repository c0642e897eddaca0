"""`--engine`, as its users meet it. The answer is the same whichever engine gives it."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from raffle import RAFFLE

import cardwright
from cardwright import engines
from cardwright.runtime.bots import chance_for, make_bot
from cardwright.runtime.bots.greedy import GreedyBot
from cardwright.runtime.bots.mcts import MctsBot
from cardwright.runtime.native import building, engine
from cardwright.runtime.simulation import playing
from cardwright.table.thinking import Thinkers

FIRST_MOVE = """
class First:
    def choose(self, view, chance):
        return view.legal_actions()[0]
"""


@pytest.fixture
def simulate(cli, game_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = game_folder(RAFFLE)
    return lambda *words: cli("simulate", game, "-n", 60, "--seed", 3, "-j", 1, "--json", *words)


@pytest.fixture
def in_python(monkeypatch):
    """The numbers of the games that Python plays in this process."""
    numbers, play = [], playing._play

    def noted(plan, edition, number):
        numbers.append(number)
        return play(plan, edition, number)

    monkeypatch.setattr(playing, "_play", noted)
    return numbers


@pytest.fixture
def no_compiler(monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CC", "no-such-compiler")


@pytest.mark.parametrize(
    "words",
    [(), ("-j", 2), ("--compare", "head.cards"), ("--sweep", "t1.score=1..3")],
    ids=["alone", "jobs", "compare", "sweep"],
)
def test_a_report_has_the_same_bytes(simulate, in_python, tmp_path, words):
    (tmp_path / "head.cards").write_text(RAFFLE.replace("deal 2", "deal 3"))
    native = simulate(*words, "--engine", "native")
    assert (native.exit_code, native.stderr, in_python) == (0, "", [])
    assert native.stdout == simulate(*words, "--engine", "python").stdout


def test_only_the_games_that_fail_are_left_to_python_and_their_error_is_the_same(
    simulate, in_python
):
    native = simulate("--set", "jinx=yes", "--engine", "native")
    assert 0 < len(in_python) == 60 - json.loads(native.stdout)["games"]
    python = simulate("--set", "jinx=yes", "--engine", "python")
    assert (native.exit_code, native.stdout) == (python.exit_code, python.stdout)
    assert "divides by 0" in native.stdout


def test_auto_builds_only_where_that_pays_and_then_always_uses_it(
    simulate, in_python, monkeypatch, tmp_path
):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    short = simulate()
    assert (len(in_python), short.stderr) == (60, "")
    assert simulate("-n", 100_000, "--players", "greedy,random").exit_code == 0
    assert simulate().stdout == short.stdout and len(in_python) == 60


def test_without_a_compiler_auto_says_one_line_and_native_fails(simulate, no_compiler):
    auto, native = simulate(), simulate("--engine", "native")
    assert auto.stdout == simulate("--engine", "python").stdout
    assert auto.stderr.count("\n") == 1 and "cardwright[fast]" in auto.stderr
    assert native.exit_code == 1 and "cardwright[fast]" in native.output


def test_a_compiler_named_with_an_open_quote_is_no_crash(simulate, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CC", '"gcc')
    auto, native = simulate(), simulate("--engine", "native")
    assert (auto.exit_code, native.exit_code) == (0, 1)
    assert "never closed" in auto.stderr and "never closed" in native.output


def test_a_users_own_bot_plays_in_python(simulate, tmp_path):
    (tmp_path / "bot.py").write_text(FIRST_MOVE)
    seats = "--players", "bot.py:First,greedy"
    assert simulate(*seats).stdout == simulate(*seats, "--engine", "python").stdout != ""
    native = simulate(*seats, "--engine", "native")
    assert native.exit_code == 1 and "a bot of your own" in native.output


@pytest.mark.parametrize("has_compiler", [True, False])
def test_a_clusters_worker_gives_the_same_bytes(simulate, tmp_path, has_compiler):
    from distributed import LocalCluster

    cache = tmp_path / "worker"
    own = {"CARDWRIGHT_CACHE": str(cache)} | ({} if has_compiler else {"CARDWRIGHT_CC": "none"})
    places = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=1, threads_per_worker=2, env=own, **places) as cluster:
        shared = simulate("--engine", "native", "--cluster", cluster.scheduler_address)
    assert shared.stdout == simulate("--engine", "python").stdout
    assert (cache / building.LIBRARIES.name).exists() == has_compiler


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_a_long_search(tmp_path, jobs):
    words = ["simulate", "hearts", "--players", ",".join(["mcts:1000000"] * 4), "-j", str(jobs)]
    announced = "import cardwright.cli as c, cardwright.runtime.native.simulating as s\n"
    announced += "s.bots_for = lambda *a, f=s.bots_for: (open('begun', 'w'), f(*a))[1]\nc.main()"
    with subprocess.Popen(
        [sys.executable, "-c", announced, *words, "--engine", "native"],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            for _ in range(100):  # a worker that is not forked makes no such file
                time.sleep(0.3)
                if (tmp_path / "begun").exists():
                    break
            time.sleep(0.3)
            os.killpg(process.pid, signal.SIGINT)
            assert b"Traceback" not in process.communicate(timeout=60)[1]
            assert process.returncode == 130
        finally:
            process.kill()


def test_play_makes_the_same_moves_and_gives_the_same_hint(cli, monkeypatch):
    words = "play", "euchre", "--players", "human,mcts:16,greedy,random", "--seed", 2
    python = cli(*words, "--engine", "python", input="hint\n1\n" * 10)
    for kind in (GreedyBot, MctsBot):
        monkeypatch.setattr(kind, "choose", lambda _, view, luck: _only(view.legal_actions()))
    assert cli(*words, "--engine", "native", input="hint\n1\n" * 10).stdout == python.stdout


def _only(actions):
    (action,) = actions
    return action


def test_a_tables_worker_makes_the_same_move():
    state = cardwright.load("euchre").start(4, 5)
    thinkers, view = Thinkers(engines.TableEngine("native")), state.view(state.actor)
    try:
        key = asyncio.run(thinkers.move_of("mcts:16", view, chance_for(5, 0)))
    finally:
        thinkers.stop()
    assert key == make_bot("mcts:16").choose(view, chance_for(5, 0)).key


def test_at_a_table_auto_builds_aside_once_searches_have_taken_long(compile_game):
    game, bot = compile_game(RAFFLE.replace("0..9", "0..8")), make_bot("mcts")
    table = engines.TableEngine("auto")
    table.note_search(game, bot, engines.PATIENCE / 2)
    assert not table.is_native(game, bot) and game.c_program is None
    table.note_search(game, bot, engines.PATIENCE / 2)
    deadline = time.monotonic() + 120
    while not table.is_native(game, bot) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert table.is_native(game, bot) and engine.is_built(game)

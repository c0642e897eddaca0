"""A real Dask cluster on this machine, started as its users start one."""

import json
import socket
import subprocess
import sys
import time

import pytest
from raffle import RAFFLE

from cardwright.runtime.simulation import cluster

# It plays as `random` does. In a worker that is told to, it dies in its 30th move.
MORTAL_BOT = """
import os, signal

class Mortal:
    moves = 0

    def choose(self, view, chance):
        Mortal.moves += 1
        if Mortal.moves == 30 and os.environ.get("DOOMED"):
            os.kill(os.getpid(), signal.SIGKILL)
        actions = view.legal_actions()
        return actions[chance.luck % len(actions)]
"""
LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def dask(tmp_path):
    """`dask("worker", …)` starts a process, in a folder that has none of the user's files."""
    folder, processes = tmp_path / "elsewhere", []
    folder.mkdir()

    def start(*words):
        command = [sys.executable, "-m", "dask", *words, *LOCAL]
        with (folder / f"{len(processes)}.log").open("w") as log:
            processes.append(subprocess.Popen(command, cwd=folder, stdout=log, stderr=log))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


def address_in(path, scheduler):
    while not (path.exists() and path.read_text().strip().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.1)
    return json.loads(path.read_text())["address"]


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(
    cli, dask, game_folder, tmp_path, monkeypatch
):
    from distributed import Client

    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(MORTAL_BOT)
    game = game_folder(RAFFLE).name
    words = (
        "simulate",
        game,
        "-n",
        600,
        "--players",
        "bot.py:Mortal,random",
        "--seed",
        2,
        "--json",
    )
    alone = cli(*words, "-j", 1)

    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", tmp_path / "scheduler.json")
    address = address_in(tmp_path / "scheduler.json", scheduler)
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "FIRST_WORKER_SECONDS", 0.2)
        patch.setattr(cluster, "CONNECT_SECONDS", 60)
        empty = cli(*words, "--cluster", address)
    assert empty.exit_code == 1
    assert f"dask worker {address}" in empty.stderr

    worker = ("worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", ".")
    survivor = dask(*worker)
    monkeypatch.setenv("DOOMED", "yes")
    doomed = dask(*worker)
    monkeypatch.delenv("DOOMED")
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    shared = cli(*words, "--cluster", address)
    assert (shared.exit_code, shared.stderr) == (0, "")
    assert shared.stdout == alone.stdout
    assert (doomed.wait(timeout=10), survivor.poll()) == (-9, None)


def test_an_unreachable_cluster_says_how_to_start_one(cli, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{listener.getsockname()[1]}"
    result = cli("simulate", "frontier", "--cluster", address)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"No Dask scheduler answers at `{address}`" in result.stderr
    assert "`dask scheduler`" in result.stderr


def test_a_missing_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli("simulate", "frontier", "--cluster", "")
    assert result.exit_code == 1
    assert "`cluster` extra" in result.stderr

"""What every test shares: a cache of its own, repeatable fuzzing, and ways to run the product."""

import gc
import itertools
import os
import shutil
import signal
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

import cardwright
from cardwright.cli import cardwright as command_line

pytest_plugins = ["selection"]
pytest.register_assert_rewrite("conformance")

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
# For a long hunt with fresh inputs: pytest tests/fuzz --hypothesis-profile long
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=3000, print_blob=True
)
settings.load_profile("quick")


def pytest_configure(config):
    gc.set_threshold(100_000)  # as the command does, or collecting takes a seventh of the time
    # A shell starts background jobs, which the tests may be, with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Not a fixture, so that games loaded while collecting, and child processes, use it too.
    # xdist's workers are such children, so each game and each library is built once for all.
    if not hasattr(config, "workerinput"):
        folder = tempfile.mkdtemp(prefix="cardwright-tests-")
        os.environ["CARDWRIGHT_CACHE"] = folder
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
    set_hypothesis_home_dir(Path(os.environ["CARDWRIGHT_CACHE"], "hypothesis"))


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game that is given no seed is the same in each run, unless another process plays it."""
    monkeypatch.setattr("cardwright.runtime.game._fresh_seed", itertools.count(1).__next__)


@pytest.fixture(scope="session")
def checkout():
    """The project's top folder."""
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def cli():
    """`cli("check", path, input="…", env={…})` gives `exit_code`, `stdout` and `stderr`.

    It runs in this process, and a traceback fails the test.
    """

    def run(*arguments, **keywords):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(
            command_line, words, catch_exceptions=False, prog_name="cardwright", **keywords
        )

    return run


@pytest.fixture
def game_folder(tmp_path):
    """`game_folder(text, {"tiles.yaml": …})` writes `game.cards` and its files in a new folder."""
    numbers = itertools.count(1)

    def write(text, files=None):
        folder = tmp_path / f"game{next(numbers)}"
        for name, content in {"game.cards": text, **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(content, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def compile_game(game_folder):
    """`compile_game(text)` gives the `Game`, or raises `CardwrightError`."""
    return lambda text, files=None: cardwright.load(game_folder(text, files) / "game.cards")

"""A user's own bot class."""

import json

import pytest
from raffle import RAFFLE

from cardwright import CardwrightError
from cardwright.balance import simulate

BOTS = """\
import pathlib
pathlib.Path("imported").touch()

class Highest:
    def choose(self, view, chance):
        print("thinking")
        return view.legal_actions()[-1]

class Raising:
    def choose(self, view, chance):
        return {}["move"]

class Cheating:
    def choose(self, view, chance):
        return view.legal_actions()[0]._replace(value=99)

class Silent:
    def choose(self, view, chance):
        pass

class Idle:
    pass
"""


@pytest.fixture
def raffle(game_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots.py").write_text(BOTS + f"# {tmp_path}")
    return game_folder(RAFFLE)


class Lowest:
    def choose(self, view, chance):
        return view.legal_actions()[0]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_class_in_a_file_plays(cli, raffle, jobs):
    players = "bots.py:Highest,random"
    result = cli("simulate", raffle, "-n", 10, "--players", players, "-j", jobs, "--json")
    seat = json.loads(result.stdout)["seats"][0]
    assert (seat["player"], seat["mean_score"]) == ("bots.py:Highest", 3 + 3 + 9)


def test_a_class_or_a_module_plays_from_python(compile_game):
    players = [Lowest, "cardwright.runtime.bots.greedy:GreedyBot"]
    seats = simulate(compile_game(RAFFLE), 5, players=players, seed=1)["seats"]
    assert [seat["mean_score"] for seat in seats] == [6, 15]


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("bots.py:Raising", "bots.py:11:1: error: The bot `Raising` failed: KeyError: 'move'."),
        ("bots.py:Cheating", "chose <action 99>, which is not a legal move"),
        ("bots.py:Silent", "chose None, which is not a legal move"),
        ("bots.py:Idle", "has no `choose`"),
        ("bots.py:Hihgest", "Did you mean `Highest`?"),
        ("bot.py:Highest", "Did you mean `bots.py`?"),
        ("bots.py", "as in `bots.py:MyBot`"),
        ("no_such_module:Bot", "could not be imported"),
        ("mcts:0", "as in `mcts:500`"),
        ("gready", "Did you mean `greedy`?"),
        ("human", "no seat for a human"),
    ],
)
def test_a_bad_bot_stops_the_run_with_a_message(cli, raffle, kind, said):
    result = cli("simulate", raffle, "-n", 10**9, "--players", f"{kind},random", "-j", 2)
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def test_a_file_that_is_not_python_is_shown_with_its_line(cli, raffle, tmp_path):
    (tmp_path / "broken.py").write_text("class Bot:\n    def choose(self\n")
    result = cli("simulate", raffle, "--players", "broken.py:Bot,random")
    assert result.stderr.startswith("broken.py:2:")


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_a_match_file_cannot_make_us_run_python(cli, raffle, tmp_path, command):
    (tmp_path / "match.yaml").write_text(f'game: {raffle.name}\nplayers: ["bots.py:Highest"]\n')
    result = cli(command, "match.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("match.yaml:2:")
    assert "[untrusted-player]" in result.stderr
    assert not (tmp_path / "imported").exists()


def test_a_class_that_cannot_be_sent_to_workers_says_so(compile_game):
    class Local(Lowest):
        pass

    with pytest.raises(CardwrightError, match="top of a module"):
        simulate(compile_game(RAFFLE), 5, players=[Local, "random"], jobs=2)

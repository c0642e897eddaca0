"""`play` and `replay` as scripts use them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

BOTS = ("--players", "random,random")
OWN_BOT = """
from pathlib import Path
Path("imported").touch()
class First:
    def choose(self, view, chance):
        return view.legal_actions()[0]
"""


def test_json_is_one_document_with_the_promised_keys(play):
    result = play("frontier", flags=[*BOTS, "--json"], seed=3)
    outcome = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (outcome["game"], outcome["seed"], outcome["over"]) == ("frontier", 3, True)
    assert outcome["players"] == ["random", "random"]
    best = max(outcome["scores"])
    assert outcome["winners"] == [s for s, points in enumerate(outcome["scores"]) if points == best]
    assert [page["points"] for page in outcome["ledger"]] == outcome["scores"]


def test_json_between_bots_needs_no_rich():
    code = (
        "import sys; from cardwright.cli import cardwright\n"
        "cardwright('play frontier --players random --json'.split(), standalone_mode=False)\n"
        "sys.exit('rich' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_person_is_asked_on_standard_error_under_json(play, shed):
    result = play(shed, "skip", "skip", "42", flags=["--json"])
    assert json.loads(result.stdout)["scores"] == [9, 1]
    assert "Make a wish" in result.stderr


def test_a_drawn_seed_is_shown_and_repeats_the_game(cli, play):
    first = cli("play", "frontier", *BOTS).stdout
    seed = first.splitlines()[0].rpartition("seed ")[2]
    assert play("frontier", flags=BOTS, seed=seed).stdout == first


def test_by_default_a_person_faces_greedy_bots(play, checkout):
    result = play(checkout / "examples/hearts", flags=["--json"])
    assert json.loads(result.stdout)["players"] == ["human", "greedy", "greedy", "greedy"]


def test_a_finished_map_game_shows_the_map_and_the_ledger(play):
    flags = ["--players", "random"]
    points = json.loads(play("frontier", flags=[*flags, "--json"]).stdout)["scores"][0]
    ending = play("frontier", flags=flags).stdout.partition("The final table")[2]
    assert "y\\x" in ending and "The rival's orders" in ending
    assert f"The result is {points} point" in ending


def test_the_ledger_gives_a_title(play, game_folder, shed):
    rules = (shed / "game.cards").read_text().replace("result {", 'result { title "Tinker"\n')
    result = play(game_folder(rules), flags=["--players", "random"])
    assert "Player 1 (random): 10 points, with the title Tinker" in result.stdout


def test_warnings_at_the_start_go_to_standard_error(play):
    result = play("friesematenten", flags=[*BOTS, "--set", "target=9000", "--json"])
    assert "warning: " in result.stderr and "9000" in result.stderr
    assert json.loads(result.stdout)["over"]


def test_flags_win_over_a_match_whose_paths_start_from_its_folder(cli, shed):
    (shed / "more.cards").write_text("adjust ruby { score 70 }")
    (shed / "match.yaml").write_text(
        "game: game.cards\nplayers: [human]\nseed: 5\nwith: [more.cards]\nsave: kept.yaml\n"
        "options: {echoes: true}"
    )
    flags = [*BOTS, "--seed", 6, "--set", "echoes=no", "--json"]
    outcome = json.loads(cli("play", shed / "match.yaml", *flags).stdout)
    assert (outcome["seed"], outcome["scores"]) == (6, [72, 1])
    assert json.loads(cli("replay", shed / "kept.yaml", "--json").stdout) == outcome


@pytest.mark.parametrize(
    ("match", "error"),
    [
        ("game: frontier\nplayers: [random, gredy]", ":2:19: error: There is no kind of player"),
        ("game: frontier\nplayers: 3", ":2:10: error: Name a kind of player for each seat"),
        ("game: friesematenten\nplayers: [random]", ":2:11: error: Friesematenten"),
        ("game: frontier\noptions: {dificulty: basic}", ":2:11: error: This game has no option"),
        ("game: frontier\nwith: [lost.cards]", ":2:8: error: There is no file"),
        ("game: frontier\nseed: soon", ":2:7: error: The seed should be a whole number"),
        ("game: fronteer", ":1:7: error: There is no game"),
        ("game: friesematenten\n\ndeck: [3 yacht]", ":3:7: error: 2 players need 30 cards"),
        ("game: friesematenten\ndeck:\n - yacht\n - yaht", ":4:4: error: This game has no card"),
    ],
)
def test_a_bad_match_is_refused_at_its_line(cli, match, error):
    Path("match.yaml").write_text(match)
    result = cli("play", "match.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"match.yaml{error}")


def test_a_refusal_that_is_not_the_decks_fault_does_not_blame_it(cli):
    Path("orders.txt").write_text("6 wood")
    flags = ["--deck", "orders.txt", "--set", "investment=yes", "--players", "random"]
    result = cli("play", "frontier", *flags)
    assert "not for a solo game" in result.stderr and "orders.txt" not in result.stderr


def test_only_the_command_line_can_start_python(cli, play, shed):
    Path("mine.py").write_text(OWN_BOT)
    players = ["--players", "human,mine.py:First"]
    assert "--players human,mine.py:First" in play(shed, flags=[*players, "--save", "s"]).stderr
    Path("imported").unlink()
    Path("match.yaml").write_text("game: frontier\nplayers: [mine.py:First]")
    for arguments in (["--resume", "s"], ["match.yaml"]):
        result = cli("play", *arguments)
        assert result.exit_code == 1 and "untrusted-player" in result.stderr
    assert cli("replay", "s").exit_code == 0
    assert not Path("imported").exists()
    assert cli("play", "--resume", "s", *players).exit_code == 0


@pytest.mark.parametrize(
    "arguments", [[], ["frontier", "--resume", "s"], ["--resume", "s", "--seed", "1"]]
)
def test_wrong_usage_exits_with_2(cli, arguments):
    assert cli("play", *arguments).exit_code == 2


def test_a_resumed_game_ends_as_the_unbroken_one(cli, play):
    flags = ["--players", "human,random", "--json"]
    whole = play("frontier", *"1" * 54, flags=flags)
    broken = play("frontier", *"1" * 12, flags=[*flags, "--save", "game.yaml"])
    assert not json.loads(broken.stdout)["over"]
    resumed = cli("play", "--resume", "game.yaml", "--json", input="1\n" * 42)
    assert json.loads(whole.stdout)["over"]
    assert resumed.stdout == whole.stdout == cli("replay", "game.yaml", "--json").stdout


def test_a_bot_can_take_over_a_saved_seat(cli, play, shed):
    play(shed, "bell", flags=["--save", "game.yaml"])
    assert cli("play", "--resume", "game.yaml", "--players", "random").exit_code == 1
    assert json.loads(cli("play", "--resume", "game.yaml", *BOTS, "--json").stdout)["over"]


def test_replay_tells_an_unfinished_game_without_its_secrets(cli, play, shed):
    play(shed, "bell", flags=["--save", "game.yaml"])
    shown = cli("replay", "game.yaml").stdout
    assert "Player 1 wields Bell" in shown and "not over" in shown
    assert "Ruby" not in shown and "Opal" not in shown


def test_replay_can_go_step_by_step(cli, play, shed):
    play(shed, "bell", "bell", "bell", flags=["--save", "game.yaml"])
    shown = cli("replay", "game.yaml", "--step", input="\nend\n").stdout
    assert "Decision 2 of 3" in shown and "Decision 3 of 3" not in shown
    assert shown.count("wields Bell") == 3

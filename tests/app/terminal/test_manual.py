"""The pages on playing and on files, and the examples beside them, do as they say."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from cardwright.terminal.dialogue import COMMANDS

EXAMPLES = Path(__file__).parents[3] / "examples"
MATCHES = sorted(path for path in EXAMPLES.glob("matches/*") if "deck" not in path.name)


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text(encoding="utf-8"))


def test_the_commands_of_the_playing_page_run(cli, checkout):
    for folder in ("matches", "positions"):
        shutil.copytree(EXAMPLES / folder, Path("examples", folder))
    for line in "".join(blocks(checkout / "docs/playing.md", "sh")).splitlines():
        piped, _, command = line.rpartition("cardwright ")
        # The search bot would take seconds to open the game.
        words = shlex.split(command.replace("mcts", "mcts:2"))
        result = cli(*words, input="1\n" * 2000 if piped else "quit\n")
        assert result.exit_code == 0, (line, result.stderr)
        assert not piped or json.loads(result.stdout)["over"]


def test_the_playing_page_lists_the_commands_that_help_does(checkout):
    answering = (checkout / "docs/playing.md").read_text().split("## ")[1]
    assert re.findall(r"(?m)^\| `([^`]+)`", answering) == list(COMMANDS)


def test_the_files_of_the_files_page_are_read(cli, checkout):
    for block in blocks(checkout / "docs/files.md", "yaml"):
        Path(block.split()[1]).write_text(block)
    assert json.loads(cli("play", "match.yaml", "--json").stdout)["over"]
    assert cli("replay", "tonight.yaml", "--json").exit_code == 0
    orders = json.loads(cli("score", "frontier", "island.yaml", "--json").stdout)
    assert next(order["points"] for order in orders if order["id"] == "fishing") == 2 * 3
    assert "changed by Smear Campaign" in cli("score", "friesematenten", "empires.yaml").stdout


@pytest.mark.parametrize("match", MATCHES, ids=lambda path: path.stem)
def test_an_example_match_starts_without_a_warning_and_ends(cli, match):
    started = cli("play", match, "--json", "--seed", 1, "--save", "game.yaml")
    assert started.exit_code == 0 and "warning" not in started.stderr
    bots = "random," * len(json.loads(started.stdout)["players"])
    ended = cli("play", "--resume", "game.yaml", "--players", bots, "--json")
    assert json.loads(ended.stdout)["over"]


def test_the_example_lake_scores_as_worked_out_by_hand(cli):
    result = cli("score", "frontier", EXAMPLES / "positions/frontier-lake.yaml", "--json")
    basic = {o["fields"]["number"]: o["points"] for o in json.loads(result.stdout)[:12]}
    # Three fish in a lake that is a heart; a road between completed villages, one of three houses;
    # and two lands, which the lake parts.
    scoring = {number: points for number, points in basic.items() if points}
    assert scoring == {1: 3 * 3, 8: 3 + 4, 9: 5, 10: 3, 11: 2 * 3}


def test_the_example_island_gives_each_player_a_ledger(cli):
    shown = cli("score", "frontier", EXAMPLES / "positions/frontier-island.yaml").stdout
    totals = re.findall(r"(?m)^Player \d: (\d+) points\n +(\d+)  Own orders", shown)
    assert len(totals) == 2 and all(total == orders for total, orders in totals)

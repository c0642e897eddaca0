"""The examples of the pages on balancing and bots, with fewer games and quicker bots."""

import re
import shlex

import pytest
from raffle import RAFFLE


def blocks(checkout, page, language):
    text = (checkout / "docs" / page).read_text(encoding="utf-8")
    return [
        code for kind, code in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", text) if kind == language
    ]


@pytest.mark.parametrize("page", ["balancing.md", "bots.md"])
def test_the_commands_and_the_python_run(checkout, cli, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "timber.cards").write_text(blocks(checkout, "balancing.md", "")[1])
    (tmp_path / "mybot.py").write_text(blocks(checkout, "bots.md", "python")[0])
    commands = "".join(blocks(checkout, page, "sh")).splitlines()
    assert commands
    for command in commands:
        quick = () if "--players" in command else ("--players", "greedy,greedy")
        result = cli(*shlex.split(command)[1:], *quick, "-n", 1, "-j", 1)
        assert (result.exit_code, result.stderr) == (0, ""), command
    for code in blocks(checkout, page, "python"):
        exec(code, {})


def test_the_report_block_compiles(checkout, compile_game):
    verbs = (
        'verb buy item: card for price: number "buy {item} for {price}" { move item to purse }\n'
    )
    verbs += 'verb play item: card "play {item}" { move item to drum }\n'
    game = compile_game(RAFFLE + verbs + blocks(checkout, "balancing.md", "")[0])
    assert (game.definition.taken_by, game.definition.used_by) == (("buy",), ("play",))

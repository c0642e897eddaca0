import json
from pathlib import Path

import pytest

GAME = """\
game shop "Shop" { players 2 }
unit coin "{} coin" "{} coins"
kind gem
kind tool "hand tool"
value price of card: coin "asking price"
field colour of gem: [red, deep_blue] = red
field rare of gem: truth = no
field maker of tool: text
phase main { finish }
result { score 1 }
"""


class Shop:
    """A small game, and the commands run on it."""

    def __init__(self, cli, folder: Path):
        self.cli, self.folder = cli, folder
        self.game, self.output = folder / "game.cards", folder / "imported.cards"

    def add(self, cards):
        self.game.write_text(f"{GAME}\n{cards}", encoding="utf-8")

    def run(self, content, *flags, name="gems.csv"):
        sheet = self.folder / name
        sheet.write_bytes(content.encode() if isinstance(content, str) else content)
        return self.cli("import", self.game, sheet, *(flags or ("-o", self.output, "--force")))

    def imported(self, content, **keywords):
        result = self.run(content, **keywords)
        assert result.exit_code == 0, result.stderr
        return self.cards(self.output)

    def refusal(self, content, **keywords):
        result = self.run(content, **keywords)
        assert result.exit_code == 1
        assert not self.output.exists()
        return result.stderr

    def cards(self, path):
        return {card["id"]: card for card in json.loads(self.cli("cards", path, "--json").stdout)}

    def exported(self, name):
        result = self.cli("export", self.game, "-o", self.folder / name, "--force")
        assert result.exit_code == 0, result.stderr
        return (self.folder / name).read_bytes()


@pytest.fixture
def shop(cli, game_folder):
    return Shop(cli, game_folder(GAME))

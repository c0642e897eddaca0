"""The quick check must agree with the whole one about the declaration that changed."""

from dataclasses import replace

import pytest

from cardwright.compiler.pipeline import analyse
from cardwright.gathering import gather
from cardwright.lsp.quick import recheck

CARDS = """\
extends frontier

order first_one "First" { set basic, number 13, score fihs }

order second like first_one "Second" {
  score 2 per cow in lakes
}
"""


def recheck_after(folder, before, after):
    path = folder / "game.cards"
    found = analyse(gather(path, unsaved={path: before})).diagnostics
    sources = gather(path, unsaved={path: after})
    return recheck(sources, path, ["order"], before, found), analyse(sources).diagnostics


@pytest.mark.parametrize(
    "after",
    [
        CARDS.replace("cow", "cwo"),
        CARDS.replace("fihs", "1"),
        CARDS.replace("extends frontier\n", "extends frontier\n\n\n# Moves what follows.\n"),
        CARDS.replace("fihs", "1") + 'order fishing "Twice" { set basic, number 14, score 1 }\n',
        CARDS + "adjust wood { score 1 per cwo }\n",
        CARDS + "phase extra {\n  deal_orders\n  shufle deck\n}\n",
    ],
)
def test_it_finds_what_the_whole_check_does(game_folder, after):
    quick, whole = recheck_after(game_folder(CARDS), CARDS, after)
    assert {(each.code, each.place) for each in quick} == {
        (each.code, each.place) for each in whole
    }


def test_it_invents_no_error_in_the_large_game():
    sources = gather("friesematenten")
    kinds = analyse(sources).checked().kinds
    for source in sources.files[:3]:
        # A space after every fourth closing brace changes a spread of declarations.
        parts = source.text.split("\n}")
        text = parts[0] + "".join(f"\n}}{' ' * (n % 4 == 0)}{p}" for n, p in enumerate(parts[1:]))
        files = tuple(
            each._replace(text=text) if each is source else each for each in sources.files
        )
        path = sources.paths[source.name]
        assert recheck(replace(sources, files=files), path, kinds, source.text, []) == []

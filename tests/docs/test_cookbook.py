import re

import pytest

import cardwright

RECIPE = re.compile(r"```cards (\w+)\n(.*?)```\n((?:> [^\n]*\n)+)", re.S)


@pytest.fixture(scope="module", params=["frontier", "friesematenten"])
def recipes(request, checkout, tmp_path_factory):
    """A variant with all of a game's recipes, and the text that the page promises for each."""
    page = (checkout / "docs/cookbook.md").read_text("utf-8")
    assert len(RECIPE.findall(page)) == page.count("\n### ")
    found = [(card, quote) for game, card, quote in RECIPE.findall(page) if game == request.param]
    path = tmp_path_factory.mktemp("cookbook") / "recipes.cards"
    path.write_text("\n".join([f"extends {request.param}\n", *dict(found)]), encoding="utf-8")
    return path, [" ".join(quote.replace("> ", "").split()) for _, quote in found]


def test_recipes_check_clean_and_pass_their_examples(recipes, cli):
    path, texts = recipes
    assert cli("check", path, "--json").stdout == "[]\n"
    assert cli("test", path).stdout == f"{len(texts)} passed, 0 failed\n"


def test_recipes_print_the_text_under_them(recipes):
    path, texts = recipes
    assert [card.text for card in cardwright.load(path).cards()[-len(texts) :]] == texts

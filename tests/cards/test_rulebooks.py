"""The two published games' rulebooks, against the rules' own figures."""

import html
import re

import pytest

import cardwright
from cardwright.rulebook import rulebook_page


def text_of(game, lang="en", **options):
    page = rulebook_page(cardwright.load(game), options, lang)
    assert f'<html lang="{lang}">' in page and "<script" not in page
    body = re.sub(r"(?s)<(text|style)\b.*?</\1>", "", page)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", body.replace("</td>", " "))).split())


@pytest.mark.parametrize("game", ["frontier", "friesematenten"])
def test_each_language_has_the_same_gaps_chapters_and_rulings(checkout, game):
    def outline(name):
        text = (checkout / "cards" / game / "print" / name).read_text("utf-8")
        gaps = {gap.partition('" as "')[0] for gap in re.findall(r'\{(.*?)"?\}', text)}
        gaps.discard("if count of option sets > 1")  # Japanese has no plural
        return gaps, re.findall(r"(?m)^(#+ |> \*\*)", text)

    assert outline("rules.de.md") == outline("rules.md") == outline("rules.ja.md")


def test_the_figures_that_frontiers_prose_types_out_are_the_games(checkout):
    folder = checkout / "cards" / "frontier"
    game = (folder / "frontier.cards").read_text("utf-8")
    limits = sorted(re.findall(r"title .* points >= (\d+)", game))
    [worth] = set(re.findall(r'score (\d+) if .*"Investment', game))
    for path in (folder / "print").glob("rules*.md"):
        prose = path.read_text("utf-8")
        assert re.findall(r"(?m)^\| (\d+) \|", prose) == limits
        assert re.findall(r"(\d+)(?: points| Punkte|点を)", prose) == [worth, worth]


def test_frontier_follows_its_options():
    usual, other = text_of("frontier"), text_of("frontier", investment=True, road_bonus="either")
    assert "Tile deck 35 33 33 33" in usual and "Tile deck 33 33 33 " in other
    assert "Playing alone" in usual and "Playing alone" not in other
    assert "Before any order is turned up" in other and "Before any order" not in usual
    assert "village at one end or both" in other
    assert "Fishing Grounds (basic): 9 points" in usual and "Player 1: 18 points" in usual


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", ["takes 75 €", "Player 3 wins Gold Tooth for 20 €", "5/6/7 (with 2/3/4 players)"]),
        ("de", ["nimmt sich 75 €", "Spieler 3 ersteigert", "Kartenverzeichnis"]),
        ("ja", ["75ユーロを受け取る", "20€で落札", "カード索引"]),
    ],
)
def test_friesematenten_in_each_language(lang, said):
    text = text_of("friesematenten", lang, start_money=75)
    assert [each for each in said if each not in text] == []
    assert all(card.name in text for card in cardwright.load("friesematenten").cards()) == (
        lang == "en"
    )


def test_the_manuals_chapter_prints_as_it_says(checkout, cli, tmp_path, monkeypatch):
    page = (checkout / "docs" / "rulebook.md").read_text("utf-8")
    prose, command, said = re.search(
        r"(?s)```markdown\n(.*?)```.*?```sh\ncardwright (.*?)\n```.*?```text\n(.*?)```", page
    ).groups()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "rules.md").write_text(prose, encoding="utf-8")
    result = cli(*command.split())
    assert result.exit_code == 0 and "warning" not in result.stderr
    assert said in (tmp_path / "house.md").read_text("utf-8")

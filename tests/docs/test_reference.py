"""The README, the language reference and the whole-game chapter say only what is so."""

import re
import shlex
from pathlib import Path

import pytest

import cardwright
from cardwright.compiler.check.vocabulary import GRAMMAR_WORDS

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ["docs/language.md", "docs/games.md", "docs/boards.md"]


def blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


def run_console(page, cli):
    for block in blocks(page, "console"):
        for step in re.split(r"(?m)^\$ cardwright ", block)[1:]:
            command, *promised = step.splitlines()
            result = cli(*shlex.split(command, comments=True), input="quit\n")
            assert result.exit_code == 0, result.output
            assert all(line in result.output for line in promised), result.output


def test_the_references_cards_check_and_their_examples_pass(cli, tmp_path):
    cards = [card for page in REFERENCE for card in blocks(page, "cards friesematenten")]
    variant = tmp_path / "reference.cards"
    variant.write_text("\n".join(["extends friesematenten", *cards]), encoding="utf-8")
    assert len(cardwright.load(variant).cards()) == 120 + len(cards)
    assert "1 passed, 0 failed" in cli("test", str(variant)).stdout


def test_the_reference_lists_the_words_that_cannot_be_names():
    text = (ROOT / "docs/language.md").read_text("utf-8")
    listed = re.search(r"cannot be names: `(.*?)`", text, re.S)[1]
    assert set(listed.split()) == GRAMMAR_WORDS


def test_the_chapter_builds_goofspiel(cli, tmp_path, monkeypatch):
    built = "\n".join(blocks("docs/whole-game.md", "cards"))
    assert built == (ROOT / "cards/goofspiel/goofspiel.cards").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    Path("goofspiel.cards").write_text(built, encoding="utf-8")
    run_console("docs/whole-game.md", cli)


def test_the_readmes_card_has_the_text_and_the_python_shown():
    [card], [text] = blocks("README.md", "cards"), blocks("README.md", "text")
    generated = blocks("README.md", "python")[-1]
    game = cardwright.load("frontier")
    assert card in (ROOT / "cards/frontier/orders.cards").read_text("utf-8")
    assert text.strip() == game.cards()[0].text
    assert generated in game.python


def test_the_readmes_commands_and_program_run(cli, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_console("README.md", cli)
    exec(blocks("README.md", "python")[0], {})
    assert re.search(r"\[-?\d+, -?\d+\] \[[01]", capsys.readouterr().out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*\.md)?#([^)]+)\)", page.read_text("utf-8")):
        text = (page.parent / name if name else page).read_text("utf-8")
        titles = re.findall(r"(?m)^#+ (.+)", text)
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in titles]

"""A translator's own text for a card whose English is generated."""

import re
from pathlib import Path

import pytest

GERMAN = "farm/farm.de.yaml"


def read():
    return Path(GERMAN).read_text("utf-8")


@pytest.fixture
def overruled(cli, edit):
    edit(
        "farm/farm.cards",
        "score 2 per your barn",
        "let each_barn = 2, score each_barn per your barn",
    )
    edit(GERMAN, "  card hen:", "  card cow text: Jede Scheune bringt {each_barn}.\n  card hen:")
    assert cli("translate", "farm", "--lang", "de").exit_code == 0


def test_it_follows_a_named_number(cli, edit, overruled):
    assert "Jede Scheune bringt 2." in cli("cards", "farm", "--lang", "de").stdout
    edit("farm/farm.cards", "each_barn = 2", "each_barn = 5")
    result = cli("cards", "farm", "--lang", "de")
    assert "Jede Scheune bringt 5." in result.stdout
    assert result.stderr == ""


def test_it_does_not_outlive_its_rule(cli, edit, overruled):
    edit("farm/farm.cards", "per your barn", "per your animal")
    for _ in range(2):
        result = cli("cards", "farm", "--lang", "de")
        assert "2 Punkte für jedes deiner Tiere" in result.stdout
        assert "`card cow text`. [text-outdated]" in " ".join(result.stderr.split())
        cli("translate", "farm", "--lang", "de")
    edit(GERMAN, re.search(r'    was: "2 points for each of your barns.*\n', read())[0], "")
    assert "Jede Scheune bringt 2." in cli("cards", "farm", "--lang", "de").stdout


def test_it_does_not_outlive_a_number_that_it_spells_out(cli, edit, overruled):
    edit(GERMAN, "{each_barn}", "2")
    edit("farm/farm.cards", "each_barn = 2", "each_barn = 5")
    assert "text-outdated" in cli("cards", "farm", "--lang", "de").stderr


def test_it_outlasts_other_english_for_the_same_rule(cli, edit, overruled):
    edit(GERMAN, "2 points for each of your barns.", "Each of your barns scores 2.")
    for _ in range(2):
        result = cli("cards", "farm", "--lang", "de")
        assert "Jede Scheune bringt 2." in result.stdout
        assert result.stderr == ""
        cli("translate", "farm", "--lang", "de")
    assert "Each of your barns scores" not in read()


def test_it_does_not_outlive_a_term_that_reads_the_same(cli, edit):
    edit("farm/farm.cards", "zone pen", "term shelter = your barn\nzone pen")
    edit("farm/farm.cards", "score 2 per your barn", "score 2 per shelter")
    edit(GERMAN, "  card hen:", "  card cow text: Jeder Stall bringt 2.\n  card hen:")
    cli("translate", "farm", "--lang", "de")
    assert "Jeder Stall bringt 2." in cli("cards", "farm", "--lang", "de").stdout
    edit("farm/farm.cards", "shelter = your barn", "shelter = your animal")
    assert "text-outdated" in cli("cards", "farm", "--lang", "de").stderr


def test_it_waits_until_it_is_tied(cli, edit):
    edit("farm/farm.ja.yaml", "  card hen:", "  card cow text: 納屋ごとに{1}点。\n  card hen:")
    assert "text-outdated" in cli("cards", "farm", "--lang", "ja").stderr
    cli("translate", "farm", "--lang", "ja")
    assert "納屋ごとに2点。" in cli("cards", "farm", "--lang", "ja").stdout


def test_a_wrong_name_is_an_error(cli, edit, overruled):
    edit(GERMAN, "{each_barn}", "{each_bran}")
    result = cli("cards", "farm", "--lang", "de")
    assert result.exit_code == 1
    assert "Did you mean `each_barn`?" in result.stderr


def test_it_comes_back_from_a_sheet(cli, overruled):
    before = Path(GERMAN).read_text("utf-8")
    for name in ("words.csv", "words.po"):
        cli("translate", "farm", "--lang", "de", "-o", name)
        assert "Jede Scheune" in Path(name).read_text("utf-8")
        assert cli("translate", "farm", "--lang", "de", "--from", name).exit_code == 0
        assert Path(GERMAN).read_text("utf-8") == before


@pytest.mark.parametrize(("verb", "done"), [("sow", "sown"), ("pick_up", "picked up")])
def test_a_passive_is_asked_for_in_good_english(cli, edit, verb, done):
    edit("farm/farm.cards", "zone pen", f"zone pen\nverb {verb} one: barn {{ move one to pen }}")
    cli("translate", "farm", "--lang", "de")
    assert f'"{{one}} is {done}"' in Path(GERMAN).read_text("utf-8")

import ast
import re
import textwrap

import pytest
from market import MARKET


@pytest.fixture
def explain(cli, game_folder):
    def run(*words, variant=""):
        folder = game_folder(MARKET, {"variant.cards": variant})
        return cli("explain", folder, *words, "--with", folder / "variant.cards").output

    return run


def test_a_card_is_shown_as_text_source_and_python(explain):
    shown = explain("fruit")
    assert "Bonus: 1 point for each of your bargains." in shown
    assert '    stall fruit "Fruit" {\n      price 4, rent 1\n' in shown
    assert "term bargain = stalls where price <= 5" in shown
    python = ast.parse(textwrap.dedent(shown.partition("\nPython\n")[2]))
    assert "points_fruit" in [getattr(node, "name", "") for node in python.body]
    assert "fish" not in shown.lower()


def test_a_derived_card_shows_all_that_made_it(explain):
    variant = 'stall veg like fruit "Veg"; adjust veg { rent 7 }\nadjust fruit { price 1 } # cheap'
    sources = re.findall(r"Source, .*\n +(.*)", explain("VEG", variant=variant))
    assert sources == [
        'stall veg like fruit "Veg"',
        "adjust veg { rent 7 }",
        'stall fruit "Fruit" {',
        "adjust fruit { price 1 } # cheap",
    ]


def test_one_of_a_family_and_a_replaced_card(explain):
    variant = 'stall kiosk "Kiosk {floor}" { every floor }\nreplace fish "Eel" { score 1 }'
    assert "every floor" in explain("kiosk_2", variant=variant)
    assert "lucky_stall" not in explain("fish", variant=variant)


def test_another_word_shows_its_source(explain):
    assert 'verb burn target: card "burn {target}"' in explain("burn")


def test_a_built_in_word_shows_its_meaning(explain):
    assert "the players other than you" in explain("opponents")


def test_an_unknown_card_gets_a_suggestion(explain):
    assert "Did you mean `" in explain("frut")


def test_a_comment_cannot_steer_the_terminal(explain):
    assert "\x07" not in explain("tent", variant='stall tent "Tent" { # \x07\n score 1 }')


def test_a_game_alone_lists_its_words_with_their_wording(explain):
    rows = [re.split(r" {2,}", line.strip()) for line in explain().split("\n")]
    assert ["floor", "1 to 3; 1 if left out"] in rows
    assert ["deal", "shady deal"] in rows
    assert ["bargain", "= stalls where price <= 5"] in rows
    assert ["gain AMOUNT", '"gain AMOUNT"'] in rows
    assert ["PLAYER wins CARD", "or: CARD is won"] in rows


def test_namesakes_are_all_shown(cli):
    shown = cli("explain", "frontier", "Fishing Grounds").stdout
    assert "(fishing)" in shown and "(fishing_advanced)" in shown


def test_a_term_is_listed_without_its_reminder(explain):
    listed = explain(variant='term dear = stalls where price > 9 { reminder "Over 9." }')
    assert re.search(r"dear += stalls where price > 9\n", listed)

"""A game that only prints, and text that is printed as it was written."""

import pytest

from cardwright import CardwrightError

START = 'game t "Tiny" { players 2 }\nkind gem, field cost of card = 0, field tip of card: text\n'


def test_cards_alone_check_and_test(cli, game_folder):
    card = 'gem opal "Opal" { score 3, example "Worth" { expect points of this is 3 } }'
    game = game_folder(START + card)
    assert cli("check", game).stdout == "Tiny: 1 card, no problems.\n"
    assert "1 passed, 0 failed" in cli("test", game).stdout


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_cards_alone_say_what_play_needs(cli, game_folder, command):
    result = cli(command, game_folder(START + 'gem opal "Opal"'), "--players", "random,random")
    assert result.exit_code == 1
    assert "Tiny can be printed, but not played yet. To play it, add `phase main" in result.stderr


def test_a_misspelt_main_is_still_an_error(compile_game):
    with pytest.raises(CardwrightError, match="no phase `main`"):
        compile_game(START + "phase mian { }")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('text exactly "Pay {T}, {1} or {cost}."', "Pay {T}, {1} or {cost}."),
        ('text "Pay {cost}." "" "Draw."', "Pay 2.\n\nDraw."),
        (r'text exactly "Say \"\\\"" "{T}"', 'Say "\\"\n{T}'),
        (r'text "a\nb {{T}} \{T\}"', r"a\nb {{T}} {T}"),
    ],
)
def test_text_is_kept(compile_game, line, text):
    [card] = compile_game(f'{START}gem opal "Opal" {{ cost 2, {line} }}').cards()
    assert card.text == text


def test_flavour_and_fields_take_several_lines(compile_game):
    [card] = compile_game(START + 'gem opal "Opal" { flavour "a" "b", tip "c" "d" }').cards()
    assert (card.flavour, card.fields["tip"]) == ("a\nb", "c\nd")


def test_an_unfilled_gap_points_to_exactly(compile_game):
    with pytest.raises(CardwrightError, match="start the line with `text exactly`"):
        compile_game(START + 'gem opal "Opal" { text "Pay {T}." }')


def test_a_column_needs_its_role(compile_game):
    with pytest.raises(CardwrightError, match="title and its role"):
        compile_game('game tiny "Tiny" { players 2, columns "Card" }')

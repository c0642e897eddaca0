"""Each warning against rules that deserve it, and against near ones that don't."""

import pytest
from market import MARKET, diagnostics_of

from cardwright.gathering import bundled_games


def codes(*variants):
    return [each.code for each in diagnostics_of(*variants)]


def deal(*lines):
    return "\n".join(['deal tent "Tent" {', *lines, "}"])


@pytest.mark.parametrize("game", bundled_games())
def test_bundled_games_check_clean(game, cli):
    assert cli("check", game, "--json").stdout == "[]\n"


@pytest.mark.parametrize(
    ("impossible", "possible"),
    [
        ("5 if stalls > 2 and stalls < 3", "5 if stalls >= 2 and stalls < 3"),
        ("5 if stalls > 2 and stalls < 2", "5 if stalls > 2 and your stalls < 2"),
        ("5 if stalls < 0", "5 if money - 5 < 0"),
        ("5 if 3 < stalls and no stalls", "5 if 3 < stalls or no stalls"),
        ("5 if players is 5 or players is 1", "5 if players is 5 or players is 4"),
        ("5 if not (stalls < 3 or stalls > 1)", "5 if not (stalls < 3 or stalls > 3)"),
        ("1 per bargain where price > 5", "1 per bargain where price > 4"),
        ("1 per stall where floor is 4", "1 per stall where floor is 3"),
        ("1 per stall where it is not red and it is not blue", "1 per stall where it is not red"),
        ("1 per revealed stall where not revealed", "1 per revealed stall where not bound"),
        ("price of red blue stalls", "price of red stalls"),
        ("5 if stalls where floor is 0", "5 if floor of (first stall) is 0"),
        ("0 per stall", "0"),
        ("best of stalls { 1, 2 if floor > 3 }", "best of stalls { 1, 2 if floor > 2 }"),
        ("(5 if players > 4)", "(5 if players > 4 else 1)"),
    ],
)
def test_a_clause_that_can_never_score(impossible, possible):
    assert codes(deal(f"score {impossible}")) == ["never-scores"]
    assert codes(deal(f"score {possible}")) == []


@pytest.mark.parametrize(
    ("impossible", "possible"),
    [
        ("burn chosen red lucky_stall", "may burn chosen red lucky_stall"),
        ("require money > 9, require money < 5, gain 1", "require money > 9, gain 1"),
        ("choose 5..2 as n, gain n", "choose 5..money as n, gain n"),
        (
            "either { require players > 4 } or { burn chosen red lucky_stall }",
            "either { require players > 4 } or { gain 1 }",
        ),
    ],
)
def test_a_card_that_can_never_be_played(impossible, possible):
    assert codes(deal(f"play {{ {impossible} }}")) == ["never-played"]
    assert codes(deal(f"play {{ {possible} }}")) == []


@pytest.mark.parametrize(
    ("rule", "text", "disagrees"),
    [
        ("score 3 per stall", "2 points a stall.", True),
        ("score 3 per stall", "3 points a stall.", False),
        ("score 3 per stall", "{1} points a stall, for 2 players too.", False),
        ("score 3 per stall", "Three points a stall.", False),
        ("score -3", "Lose 3 points.", False),
        ("score 1000", "1,000 points.", False),
        ("score 5 if stalls > 3", "5 points with 4 or more stalls.", False),
        ("score 5 if stalls > 3", "5 points with 2 or more stalls.", True),
        ("score 1 per bargain", "A point for each stall that costs up to 5 €.", False),
        ("price 8", "Costs 9 €.", True),
        ("price 8", "Costs {price} €.", False),
    ],
)
def test_own_text_against_its_rule(rule, text, disagrees):
    assert codes(deal(rule, f'text "{text}"')) == ["text-disagrees"] * disagrees


def test_a_tile_may_lie_north_or_west_of_the_first(cli, game_folder):
    order = 'extends frontier\norder west "West" {{ set basic, number 99, score 1 per tile {} }}'
    for where, warned in (("column < 0", False), ("row is -1", False), ("sheep < 0", True)):
        told = cli("check", game_folder(order.format(f"where {where}"))).output
        assert ("never-scores" in told, "error" in told) == (warned, False)


def test_there_may_be_fewer_players_once_some_drop_out():
    lonely = deal("score 5 if count of players is 1")
    assert codes(lonely) == ["never-scores"]
    assert codes(lonely + '\nverb resign "resign" { drop out }') == []


def test_an_event_that_compares_is_no_event():
    assert codes(deal("when this is 3 { gain 1 }")) == ["unknown-event"]


def test_a_variant_is_not_blamed_for_leaving_a_term_of_the_game_unused():
    assert codes("remove fish") == []


def test_an_unused_term_of_a_game_is_reported(cli, game_folder):
    result = cli("check", game_folder(MARKET + "term spare = deals\n"))
    assert (result.exit_code, "[unused-term]" in result.stderr) == (0, True)


def test_a_listed_field_or_a_family_may_share_a_name():
    assert codes('stall other_fruit "fruit" { price 1 }') == ["same-name"]
    assert codes('stall other_fruit "Fruit" { colour blue }') == []
    assert codes('stall kiosk "Kiosk" { every floor }') == []


def test_a_bracketed_number_may_be_divided_by_a_count():
    assert codes(deal("score (12) / players")) == []

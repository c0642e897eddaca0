import pytest
from market import MARKET


@pytest.fixture
def diff(cli, game_folder):
    def run(variant, *flags, game=MARKET):
        folder = game_folder(game, {"variant.cards": variant})
        result = cli("diff", folder, folder / "variant.cards", *flags)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_cards_are_told_in_their_rules_text(diff):
    variant = """
        adjust fruit "Veg" { price 5, without bonus }
        remove arson
        deal tip "Tip" { score 1 }
    """
    assert diff(variant) == (
        "~ Veg (fruit)\n"
        "    name: Fruit → Veg\n"
        "    price: 4 € → 5 €\n"
        "    was: 2 points. Bonus: 1 point for each of your bargains.\n"
        "    now: 2 points.\n\n"
        "+ Tip (tip)\n    shady deal\n    1 point.\n\n"
        "- Arson (arson)\n    shady deal\n    Burn an opponent's stall.\n\n"
        "1 added, 1 changed, 1 removed\n"
    )


def test_a_changed_term_names_the_cards_that_use_it(diff):
    assert diff("replace term bargain = stalls where price <= 2") == (
        "~ term bargain\n"
        "    was: term bargain = stalls where price <= 5\n"
        "    now: term bargain = stalls where price <= 2\n"
        "    Used by Fruit.\n\n1 changed\n"
    )


def test_an_adjusted_declaration_is_not_shown_as_replaced(diff):
    assert diff("adjust result { bonus 2 }") == (
        "~ result\n    adjust result { bonus 2 }\n\n1 changed\n"
    )


def test_a_rule_that_changes_under_the_same_own_text_is_shown(diff):
    tent = 'stall tent "Tent" { score 1 per stall, text "It likes company." }'
    assert "per deal" in diff(
        "replace " + tent.replace("per stall", "per deal"), game=MARKET + tent
    )


def test_an_option_that_only_the_variant_has_may_be_set(diff):
    variant = "option tip = 1\nadjust fish { score option tip }"
    assert "7" in diff(variant, "--set", "tip=7").partition("now:")[2].split("\n")[0]


def test_a_variant_that_changes_nothing(diff):
    assert diff("adjust fruit { price 4 }") == "Nothing changes.\n"


def test_with_compares_to_the_game_as_named(cli, game_folder):
    files = {"a.cards": 'extends "game.cards"\nremove fish', "b.cards": "remove arson"}
    folder = game_folder(MARKET, files)
    shown = cli("diff", folder / "a.cards", "--with", folder / "b.cards").stdout
    assert "Arson" in shown and "Fish" not in shown


def test_a_game_alone_has_nothing_to_compare(cli, game_folder):
    result = cli("diff", game_folder(MARKET))
    assert (result.exit_code, "[no-variant]" in result.stderr) == (1, True)


@pytest.mark.parametrize(("points", "is_changed"), [(2, False), (3, True)])
def test_a_card_with_its_own_text_has_changed_only_if_its_lines_have(diff, points, is_changed):
    card = 'stall kiosk "Kiosk" {{ price 1, score {}, text "Fine." }}\n'
    shown = diff("replace " + card.format(points), game=MARKET + card.format(2))
    assert ("Kiosk" in shown) == is_changed

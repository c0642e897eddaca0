import json

import pytest
from market import MARKET, cards_of, diagnostics_of, sources_of

import cardwright
from cardwright.loading import build


def codes(*variants):
    return [each.code for each in diagnostics_of(*variants)]


def test_adjust_changes_only_its_lines():
    before, after = cards_of()["fruit"], cards_of("adjust fruit { price 7 }")["fruit"]
    assert after.fields == before.fields | {"price": 7}
    assert (after.name, after.text, after.flavour) == (before.name, before.text, before.flavour)


def test_an_adjusted_line_keeps_its_place_in_the_text():
    fruit = cards_of("adjust fruit { score 5 }")["fruit"]
    assert [line.role for line in fruit.lines] == ["score", "bonus"]
    assert fruit.text.startswith("5 points.")


def test_an_adjusted_card_is_played_as_adjusted():
    state = build(sources_of("remove arson\nremove fish\nadjust fruit { score 5 }")).start(seed=1)
    assert sorted(state.scores()) == [0, 5 + 1]


def test_adjust_renames_and_leaves_out():
    fruit = cards_of('adjust stall fruit "Veg" { without bonus, without flavor }')["fruit"]
    assert (fruit.name, fruit.text, fruit.flavour) == ("Veg", "2 points.", "")


def test_changes_to_different_values_stand_side_by_side():
    first = "adjust fish { raise rent of stalls by 1, raise price of stalls by 2 }"
    text = cards_of(first + "\nadjust fish { raise rent of stalls by 7 }")["fish"].text
    assert "7 €" in text and "2 €" in text and "1 €" not in text


@pytest.mark.parametrize("kind", ["stall ", ""])
def test_replace_keeps_nothing_but_the_place_in_the_list(kind):
    cards = cards_of(f'adjust fruit {{ rent 9 }}\nreplace {kind}fruit "Veg" {{ score 1 }}')
    assert list(cards) == ["fruit", "fish", "arson"]
    fruit = cards["fruit"]
    assert (fruit.name, fruit.text, fruit.fields["rent"]) == ("Veg", "1 point.", 0)


@pytest.mark.parametrize("id", ["fruit", "fish", "arson"])
def test_remove(id):
    assert set(cards_of(f"remove {id}")) == {"fruit", "fish", "arson"} - {id}


def test_the_last_declaration_can_be_removed_and_added_anew():
    assert "tent" not in cards_of('stall tent "Tent"\nremove tent')
    assert cards_of('remove fish\nstall fish "Eel" { score 1 }')["fish"].name == "Eel"


def test_a_card_may_have_the_id_of_a_declaration():
    assert "map" not in cards_of('deal map "Map"', "remove map")


def test_like_takes_the_rules_but_not_the_flavour():
    cards = cards_of('stall veg like fruit "Veg" { price 2 }')
    assert cards["veg"].fields == cards["fruit"].fields | {"price": 2}
    assert (cards["veg"].text, cards["veg"].flavour) == (cards["fruit"].text, "")


def test_like_follows_its_model_through_later_variants_and_its_removal():
    like = 'stall veg like fruit "Veg"'
    assert cards_of(like, "adjust fruit { price 7 }")["veg"].fields["price"] == 7
    assert cards_of(like + "\nremove fruit")["veg"].fields["price"] == 4


def test_a_derived_card_can_lose_a_line_that_it_took_over():
    cards = cards_of('stall veg like fruit "Veg"', "adjust veg { without bonus }")
    assert (cards["veg"].text, "Bonus" in cards["fruit"].text) == ("2 points.", True)


def test_own_text_does_not_outlive_its_rule():
    tent = 'stall tent "Tent" { price 3, score 1 per stall, text "Pay {price} for company." }'
    assert cards_of(tent, "adjust tent { price 4 }")["tent"].text == "Pay 4 for company."
    assert cards_of(tent, "adjust tent { score 2 }")["tent"].text == "2 points."


def test_declarations_are_replaced_adjusted_and_removed():
    variant = """
        replace term bargain = stalls where price <= 1
        adjust game { players 1..6 }
        adjust zone deck { seen by everyone }
        replace result { score money "Money" }
        remove arson
        remove verb burn
    """
    game = build(sources_of(variant))
    assert game.players == range(1, 7)
    assert list(game.start(1, seed=1).scores()) == [20]


def test_a_word_said_of_two_things_is_named_with_its_subject():
    both = "term rich of player = money > 9\nterm rich of stall = price > 9\n"
    assert codes(both + "remove term rich") == ["wrong-form"]
    (left,) = diagnostics_of(both + "remove term rich of player")
    assert (left.code, left.place.line) == ("unused-term", 2)


REPLACE = 'replace stall fruit "Veg" { score 1 }'


@pytest.mark.parametrize(
    ("first", "second", "collide"),
    [
        ("adjust fruit { price 1 }", "adjust fruit { rent 2 }", False),
        ("adjust fruit { price 1 }", "adjust fish { price 2 }", False),
        ("adjust fruit { price 1 }", "adjust fruit { price 2 }", True),
        ('adjust fruit "A"', 'adjust fruit "B"', True),
        ("adjust fruit { without bonus }", "adjust fruit { bonus 2 }", True),
        ("adjust fruit { price 1 }", REPLACE, True),
        (REPLACE, "adjust fruit { price 1 }", False),
        (REPLACE, REPLACE, True),
        ("adjust fruit { price 1 }", "remove fruit", True),
        ("remove fruit", "remove fruit", True),
        ('stall tent "Tent"', "adjust tent { price 1 }", False),
        ('stall tent "Tent"', "remove tent", False),
        ("replace term bargain = deals", "replace term bargain = stalls", True),
    ],
)
def test_variants_collide_when_one_would_undo_the_other(first, second, collide):
    assert codes(first, second) == ["variants-collide"] * collide


def test_a_variant_overrules_those_that_it_extends_and_no_others(game_folder):
    folder = game_folder(
        MARKET,
        {
            "a/a.cards": 'extends "../game.cards"\nadjust fruit { price 1 }\n',
            "b.cards": 'extends "a"\nadjust fruit { rent 2 }\n',
            "c.cards": 'extends "b.cards"\nadjust fruit { price 3 }\n',
            "d.cards": 'extends "game.cards"\nadjust fruit { price 4 }\n',
        },
    )
    fields = cardwright.load(folder / "c.cards").cards()[0].fields
    assert (fields["price"], fields["rent"]) == (3, 2)
    with pytest.raises(cardwright.CardwrightError, match="variants-collide"):
        cardwright.load(folder / "c.cards", [folder / "d.cards"])


@pytest.mark.parametrize(
    "line",
    [
        *("remove", "remove 3", 'remove "Fruit"', "remove term", "remove (fruit)"),
        *("remove fruit of x", "remove fruit where price", "remove fruit { }"),
        *("adjust", "adjust fruit", "adjust { price 1 }", "adjust fruit { without }"),
        *("adjust fruit = 3", "adjust term bargain = deals", "adjust fruit { prize 1 }"),
        *("replace", "replace fruit", "replace stall fruit", 'replace stall "Veg" { }'),
        *('stall veg like "Veg"', 'stall veg like 3 "Veg"', 'stall veg like bargain "Veg"'),
        *("stall veg like fruit", 'replace stall fruit like fruit "Veg"'),
    ],
)
def test_a_malformed_change_is_an_error_in_the_variant(line):
    error = diagnostics_of(line)[0]
    assert (error.severity, error.place.file) == ("error", "v1.cards")


@pytest.mark.parametrize("name", ["dairy-country", "harbour-lights"])
def test_the_example_variants_check_test_and_play(name, cli, checkout):
    path = checkout / f"examples/variants/{name}.cards"
    assert cli("check", path, "--json").stdout == "[]\n"
    results = json.loads(cli("test", path, "--json").stdout)
    assert results and all(each["passed"] for each in results)
    played = cli("play", path, "--players", "random,random", "--seed", 1, "--json")
    assert json.loads(played.stdout)["over"]

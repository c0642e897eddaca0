"""An author's own text stays tied to its rule."""

import re

import pytest
from market import MARKET, cards_of, diagnostics_of, sources_of

from cardwright.compiler.assembly import assemble
from cardwright.compiler.formatting import format_text
from cardwright.compiler.pipeline import analyse
from cardwright.compiler.stamps import stamped, ties
from cardwright.loading import build


def deal(*lines):
    return 'deal gift "Gift" {\n  ' + "\n  ".join(lines) + "\n}\n"


def text_of(*variants):
    return cards_of(*variants)["gift"].text


def codes(*variants):
    return [each.code for each in diagnostics_of(*variants)]


def accepted(variant):
    sources = sources_of(variant)
    return stamped(variant, list(ties(analyse(sources).checked(), assemble(sources)[0])))


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["let prize = 7", "play { gain prize }", 'text "Gain {prize}."'], "Gain 7."),
        (['text "{b}"', "play { gain b }", "let n = 2 €, let b = 3 * n"], "6"),
        (["play { let prize = 4, gain prize }", 'text "{prize} {1}"'], "4 4"),
        (["price -3", "score -2", 'text "{price} {1}"'], "-3 -2"),
        (["score 2", 'text "Costs {price}."'], "Costs 0."),
        (["colour blue", 'text "It is {colour}."'], "It is blue."),
        (["price 3", r'text "\{price\} is {price}; \{T}"'], "{price} is 3; {T}"),
        (["price 3", 'text "{{price}} {a b} {"'], "{{price}} {a b} {"),
        (["price 3", r'text exactly "{price} \{"'], r"{price} \{"),
    ],
)
def test_gaps(lines, text):
    assert text_of(deal(*lines)) == text


def test_a_named_number_is_played_and_worded_as_if_typed():
    named = deal("let prize = 7", "play { gain prize }", "score prize per your stall")
    assert text_of(named) == text_of(deal("play { gain 7 }", "score 7 per your stall"))
    game = build(sources_of(deal("let worth = 7", "score worth", "price worth + 1")))
    assert game.cards()[-1].fields["points"] == 7


def test_terms_and_options_are_quoted_as_they_are_set():
    card = deal("play { gain grant + tip }", 'text "{grant} and {tip}"')
    game = build(sources_of(f"option grant: 1..9 = 4\nterm tip = 2\n{card}"))
    assert [game.cards(each)[-1].text for each in ({}, {"grant": 9})] == ["4 and 2", "9 and 2"]


def test_a_variant_adjusts_one_named_number_and_keeps_the_text():
    card = accepted(deal("let n = 1, let b = 2", "play { gain n, gain b }", 'text "{n}, {b}"'))
    assert text_of(card + "adjust gift { let b = 5 }") == "1, 5"
    assert codes(card + "adjust gift { let b = 5 }") == []
    assert codes(card + 'adjust gift { text "Other." }') == []
    assert codes(card + "adjust gift { play { gain 3 } }") == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["let n = money"], "not-constant"),
        (["let n = stalls"], "wrong-type"),
        (["let n = 1", "let n = 2"], "duplicate"),
        (["let price = 1"], "duplicate"),
        (["let n"], "wrong-form"),
        (["let n = 2 markers", "play { gain n }"], "wrong-unit"),
        (["play { let n = money, gain n }", 'text "{n}"'], "unknown-name"),
        (
            ["play { let n = 1, gain n }", "when round ends { let n = 2 }", 'text "{n}"'],
            "unknown-name",
        ),
        (["let prize = 3", "play { gain prize }", 'text "Gain 4."'], "text-disagrees"),
    ],
)
def test_slips(lines, code):
    assert codes(deal(*lines)) == [code]


def test_the_step_of_a_rate_may_be_spelt_out():
    assert codes(deal("play { gain 1 per 3 stalls }", 'text "Gain one for every 3 stalls."')) == []


CARD = "term cheap = stalls where price < 3\n" + deal(
    "price 5",
    "let prize = 7, let tip = 1",
    "play { gain prize + tip, gain 2 per cheap, gain 9, burn chosen stall of an opponent }",
    'text "Gain {prize} and one more, two for each cheap stall, and {2}. Burn a rival stall."',
)


@pytest.mark.parametrize(
    ("old", "new", "warns"),
    [
        ("prize = 7", "prize = 8", False),
        ("gain 9", "gain 2", False),
        ("price 5", "price 6", False),
        (", burn", "  # at last\n    burn", False),
        ("Burn a", "Then burn a", False),
        ("tip = 1", "tip = 2", True),
        ("gain 2", "gain 3", True),
        (" of an opponent", "", True),
        ("chosen", "random", True),
        ("prize + tip", "prize - tip", True),
        ("price < 3", "price < 4", True),
        ("price 5", "price 5, score 1 per stall", True),
    ],
)
def test_a_rule_that_changes_under_a_checked_text(old, new, warns):
    changed = accepted(CARD).replace(old, new)
    assert codes(changed) == ["text-outdated"] * warns
    assert codes(accepted(changed)) == []
    assert changed.count("checked") == accepted(changed).count("checked") == 1


def test_a_field_may_be_called_checked():
    field = 'field checked of card: truth = no\nstall inn "Inn" { checked }\n'
    assert codes(field + accepted(CARD)) == []


def test_a_stamp_is_formatted_and_suits_a_card_on_one_line():
    assert format_text(accepted(CARD), "v.cards") == accepted(CARD)
    one_line = accepted('deal gift "Gift" { text "A point.", score 1 }')
    assert re.fullmatch(r'.* text "A point.", checked "\w{6}", score 1 }', one_line)
    assert codes(one_line) == []


def test_accepting_texts_keeps_the_file_as_it_was_saved_and_leaves_the_game_alone(cli, game_folder):
    game = game_folder(MARKET + deal("score 1", 'text "A point."'))
    variant = game / "more.cards"
    typed = '\ufeffstall inn "Inn" {\r\n  text "**Zwölf** Punkte.\\nEnde."  # für alle\r\n'
    variant.write_bytes(f"{typed}  score 12\r\n}}\r\n".encode())
    arguments = game / "game.cards", "--with", variant
    assert "text of Inn, add --accept-texts" in cli("check", *arguments).stderr
    assert cli("check", *arguments, "--accept-texts").exit_code == 0
    assert cli("check", *arguments).stderr == ""
    assert re.match(re.escape(typed) + r'  checked "\w{6}"\r\n', variant.read_bytes().decode())
    assert "checked" not in (game / "game.cards").read_text("utf-8")
    assert cli("cards", *arguments).stdout.endswith("    Zwölf Punkte.\n    Ende.\n")
    assert "\x1b[1m    Zwölf\x1b[0m Punkte." in cli("cards", *arguments, color=True).stdout


def test_a_translation_quotes_the_same_numbers(cli, game_folder):
    card = deal("let prize = 7", "play { gain prize, gain 2 }", r'text "Gain {prize}, {1}. \{"')
    words = "format: 1\nwords:\n  card gift text: '**{1}**, dann {prize}.\\n\\{'"
    game = game_folder(f"{MARKET}{card}adjust gift {{ let prize = 8 }}", {"game.de.yaml": words})
    assert "    2, dann 8.\n    {\n" in cli("cards", game, "--lang", "de").stdout
    (game / "game.de.yaml").write_text(words.replace("{prize}", "7"), encoding="utf-8")
    assert "game.de.yaml:3:" in cli("cards", game, "--lang", "de").stderr


def test_a_text_edited_in_a_spreadsheet_keeps_its_named_numbers(cli, game_folder):
    game = game_folder(MARKET + accepted(deal("let luck = 7", "score luck", 'text "Worth it."')))
    sheet = game / "cards.csv"
    cli("export", game, "-o", sheet)
    sheet.write_bytes(sheet.read_bytes().replace(b"Worth it.", b"Worth {luck}."))
    result = cli("import", game, sheet, "-o", game / "edited.cards")
    assert result.exit_code == 0, result.stderr
    assert "Worth 7." in cli("cards", game / "edited.cards").stdout

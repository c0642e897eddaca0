"""Faults in handling cards that other engines have shipped."""

from itertools import product

import pytest
from market import MARKET, cards_of, diagnostics_of


@pytest.mark.parametrize(
    ("right", "misspelt"),
    [
        ("price 4", "pricee 4"),
        ("score 2", "scor 2"),
        ("flavour", "flavuor"),
        ("{ play {", "{ paly {"),
        ("{ burn chosen", "{ brun chosen"),
        ("seen by", "sen by"),
        ("{ players", "{ player"),
        ("{ active", "{ activ"),
        ("{ score points", "{ scores points"),
        ("counter markers", "countr markers"),
    ],
)
def test_a_misspelt_key_is_an_error_on_its_line(right, misspelt, cli, game_folder):
    text = MARKET.replace(right, misspelt, 1)
    line = text[: text.index(misspelt)].count("\n") + 1
    result = cli("check", game_folder(text))
    assert result.exit_code == 1
    assert f"game.cards:{line}:" in result.stderr


def test_a_card_that_no_deck_lists_is_checked(cli, game_folder):
    card = 'deal spare "Spare" { play { gain mony } }'
    folder = game_folder(f"{MARKET}{card}\n", {"deck.yaml": "fruit: 3\n"})
    for command in ("check", "cards"):
        result = cli(command, folder, "--deck", folder / "deck.yaml")
        assert (result.exit_code, "`mony`" in result.stderr) == (1, True)


def test_a_card_with_no_copies_is_checked():
    (error,) = diagnostics_of('deal spare "Spare" { copies 0, play { gain mony } }')
    assert error.code == "unknown-name"


# Each is a rule with gaps, and what may fill each gap.
QUALIFIERS = [
    (
        "score {} per {} {}",
        ["2", "3"],
        ["stall", "your stall", "other stall", "red stall", "stall of an opponent", "deal"],
        ["", "with markers", "without markers", "with 2 markers", "with 2 or more markers"],
    ),
    (
        "play {{ {} {} {} }}",
        ["burn", "may burn", "win"],
        ["chosen stall", "random stall", "each stall"],
        ["", "of yours", "of an opponent", "in bin", "with highest price", "with lowest price"],
    ),
    (
        "when {} {{ {} }}",
        [
            *("you win a stall", "an opponent wins a stall", "a stall is won", "this is won"),
            *("you burn a stall", "you win a deal", "round begins", "round ends", "main ends"),
            "your round ends",
        ],
        ["gain 2", "gain 2 if markers", "make each opponent { gain 2 }", "may gain 2"],
    ),
    (
        "play {{ until {} ends {{ {} of {} by 2 }} }}",
        ["round", "main"],
        ["raise rent", "lower rent", "multiply rent", "raise price"],
        ["stalls", "your stalls", "stalls of an opponent"],
    ),
    (
        "while {} {} 2 {{ prevent {} }}",
        ["markers", "money", "your stalls"],
        ["<", "<=", ">", ">=", "is", "is not"],
        ["this being burned", "this being burned by an opponent", "your stalls being burned"],
    ),
]


@pytest.mark.parametrize("family", QUALIFIERS, ids=lambda family: family[0])
def test_changing_any_part_of_a_rule_changes_its_text(family):
    rule, *gaps = family
    rules = [rule.format(*parts) for parts in product(*gaps)]
    cards = cards_of("\n".join(f'deal c{n} "C{n}" {{ {each} }}' for n, each in enumerate(rules)))
    by_text = {}
    for n, each in enumerate(rules):
        assert by_text.setdefault(cards[f"c{n}"].text, each) == each

"""Deck lists."""

import pytest
from shed import SHED

import cardwright


@pytest.fixture
def deck_of(game_folder):
    def load(text):
        folder = game_folder(SHED, {"deck.yaml": text})
        return sorted(card.id for card in cardwright.load(folder, deck=folder / "deck.yaml").pieces)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "format: 1\ncards: [anvil, anvil, ruby]",
        "- 2 anvil\n- Ruby",
        "- 2x ANVIL\n- ruby",
        "- anvil x2\n- ruby",
        "anvil: 2\nruby: 1\nopal: 0",
        "cards:\n  - {card: anvil, count: 2}\n  - {card: ruby}",
        "# Tools: the heavy ones\n2 Anvil  # for now\n\n1\tRuby\n",
    ],
)
def test_a_deck_may_be_written_in_several_ways(deck_of, text):
    assert deck_of(text) == ["anvil", "anvil", "ruby"]


def test_every_bad_entry_is_reported_at_its_line(deck_of):
    with pytest.raises(cardwright.CardwrightError) as caught:
        deck_of("- anvil\n- 2 rubby\n- opal: -1\n- bel")
    found = caught.value.diagnostics
    assert [each.place.line for each in found] == [2, 3, 4]
    assert found[0].hint == "Did you mean `ruby`?"


@pytest.mark.parametrize("text", ["", "cards: []", "- 9999 anvil\n- 9999 ruby"])
def test_a_deck_of_nothing_or_of_too_much_is_refused(deck_of, text):
    with pytest.raises(cardwright.CardwrightError, match="needs from 1 to"):
        deck_of(text)

"""Choosing on a grid, and looking at one of several."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs("chromium")

BEDS = """
game beds "Beds" { players 2 }
kind plant
plant bean "Bean" { score 1 }
plant leek "Leek" { score 2 }
plant kale "Kale" { score 4 }
plant beet "Beet" { score 8 }
grid plot of player { columns 3, rows 1 }
zone basket of player

phase main {
  make first player {
    arrange plot { row "bean leek kale" }
    move first beet in box to c1 of plot
    choose 2 cards in plot as crop "Pick two"
    move crop to basket
  }
}
result { score points of basket "Basket" }
"""


@pytest.fixture
def beds(server, game_folder):
    return server.open(game_folder(BEDS) / "game.cards", ["human", "human"], seed=1)


@pytest.mark.parametrize("first", ["a1: Bean", "c1: Kale"], ids=["alone", "on a pile"])
def test_a_second_click_takes_a_card_out_of_a_choice_of_several(server, person, beds, first):
    ann = person().join(server, beds)
    taken = ann.page.locator(".cell.taken")
    ann.button("Choose: Kale" if "Kale" in first else first).click()
    expect(taken).to_have_count(1)
    ann.button(first).click()
    expect(taken).to_have_count(0)
    ann.button("b1: Leek").click()
    expect(taken).to_have_count(1)
    ann.button("Choose: Beet").click()
    expect(ann.page.locator(".mine .points")).to_have_text("★ 10")


def test_two_players_of_one_name_have_a_camera_each(server, person, beds):
    server.join(beds).sit(1, "Ann")
    ann = person().join(server, beds, name="Ann")
    expect(ann.page.locator(".viewport")).to_have_count(2)
    ann.button("Zoom in").first.click()
    expect(ann.page.locator(".viewport.moved")).to_have_count(1)

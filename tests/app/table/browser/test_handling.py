"""How cards, amounts and boards answer to the pointer and the finger."""

import re

import pytest
from clicking import PHONE
from playwright.sync_api import expect

pytestmark = pytest.mark.needs("chromium")

STALL = """
game stall "Stall" { players 2 }
unit coin
kind ware
value price of ware: coin
ware nail "Nail" { price 1 }
ware anvil "Anvil" { price 9 }
ware tax "Tax" { price 2, raise price of wares in shop by 3 }
zone shop { in play }
zone law { active }
zone bag of player
counter purse of player: coin = 40

phase main {
  move first tax in box to law
  move wares in box to shop
  make first player {
    choose wares in shop where price < 5 as bought "Buy one"
    move bought to bag
    choose 10..purse as tip "Your tip"
    lower purse by tip
    repeat 3 times { may choose shop as more "Take another?" { move more to bag } }
  }
}
result { score purse "Purse" }
"""


@pytest.fixture
def stall(server, game_folder):
    return server.open(game_folder(STALL) / "game.cards", ["human", "greedy"])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_enlarges_and_says_why_it_cannot_be_chosen(server, person, audit, stall):
    ann = person().join(server, stall)
    ann.button("Anvil").hover()
    loupe = ann.page.locator(".loupe")
    expect(loupe).to_contain_text("cannot be chosen now. The choice is among")
    expect(loupe).to_contain_text("Price 12 coins, changed by Tax")
    expect(loupe.locator("img")).not_to_have_js_property("naturalWidth", 0)
    audit(ann, "loupe")
    ann.button("Anvil").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("cannot be chosen now")
    audit(ann, "close-up")


def test_holding_a_card_opens_it_and_does_not_choose_it(server, person, audit, stall):
    ann = person(PHONE).join(server, stall)
    x, y = middle(ann.button("Choose: Nail"))
    finger = ann.context.new_cdp_session(ann.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(ann.page.get_by_role("dialog", name="Nail")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    audit(ann, "held card")
    expect(ann.page.locator(".question")).to_have_text("Buy one")
    ann.button("Choose this card").tap()
    expect(ann.page.locator(".question")).to_have_text("Your tip")


def test_an_amount_is_typed_or_stepped_and_offers_can_be_silenced(server, person, stall):
    ann = person().join(server, stall)
    ann.button("Hint").click()
    expect(ann.page.locator("[data-hinted]")).to_have_attribute("data-card", "nail")
    ann.button("Choose: Nail").click()
    amount = ann.page.get_by_role("spinbutton")
    amount.fill("41")
    amount.press("Enter")
    amount.fill("24")
    ann.button("More").click()
    ann.button("Confirm 25 coins").click()
    expect(ann.page.locator(".mine")).to_contain_text("15 coins")
    ann.button("Stop asking").click()
    expect(ann.page.locator(".question")).to_have_text("Bot wins!")


def test_a_tile_scores_what_it_promised_and_a_score_lights_its_areas(server, person, audit):
    table = server.open("frontier", ["human"], seed=3)
    ann = person().join(server, table)
    gains = ann.page.locator(".gains")
    while True:
        ann.awaited()
        ann.press(".place")
        expect(gains).to_contain_text(re.compile("Here: [^…]"))
        if "Ann +" in gains.inner_text():
            break
        ann.press(".lay")
    points = ann.page.locator(".mine .points")
    before = int(points.inner_text().removeprefix("★"))
    gain = int(ann.page.locator(".place.tried .gain").inner_text())
    audit(ann, "tried tile")
    ann.button("Lay it").click()
    expect(points).to_have_text(f"★ {before + gain}")

    points.click()
    ann.page.locator(".account summary").first.hover()
    expect(ann.page.locator(".tile .lit").first).to_be_visible()
    audit(ann, "lit areas")
    ann.page.locator(".bar").hover()
    expect(ann.page.locator(".tile .lit")).to_have_count(0)


def test_an_area_is_lit_from_its_pin_and_from_its_button(server, person):
    ann = person().join(server, server.open("fells", ["human", "greedy"], seed=1))
    ann.move()
    lit = ann.page.locator(".tile .lit")
    for selector in (".pin", ".options [data-choice]"):
        ann.page.locator(selector).first.hover()
        expect(lit.first).to_be_visible()
        ann.page.locator(".bar").hover()
        expect(lit).to_have_count(0)
    ann.page.locator(".pin").first.click()
    expect(ann.page.locator(".pawn.seat-0")).to_have_count(1)


def test_a_board_pans_and_zooms_and_a_drag_is_no_click(server, person):
    ann = person().join(server, server.open("frontier", ["human"], seed=3))
    tile, mouse = ann.page.locator(".tile"), ann.page.mouse
    start = tile.bounding_box()
    x, y = middle(ann.page.locator(".place").first)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 60, y + 30, steps=3)
    mouse.up()
    assert tile.bounding_box()["x"] == pytest.approx(start["x"] + 60, abs=1)
    expect(ann.page.locator(".tried")).to_have_count(0)
    ann.button("Zoom in").click()
    assert tile.bounding_box()["width"] == pytest.approx(1.4 * start["width"], abs=1)
    ann.button("Show the whole board").click()
    assert tile.bounding_box() == start


def test_a_card_flies_to_where_it_goes_and_the_move_is_read_out(server, person):
    table = server.open("hearts", ["human", *["greedy"] * 3], seed=1, options={"passing": "none"})
    ann = person(reduced_motion="no-preference").join(server, table)
    ann.awaited()
    ann.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.flown = [];
      Element.prototype.animate = function (...how) {
        if (how[0].translate) flown.push(this.dataset.card);
        return animate.apply(this, how);
      };
    }""")
    card = ann.page.locator("[data-choice]").first
    key = card.get_attribute("data-card")
    card.click()
    expect(ann.page.get_by_role("log")).to_contain_text("Ann plays")
    assert key in ann.page.evaluate("flown")


TOSS = """
game toss "Toss" { players 2 }
kind toy
toy ball "Ball" { }
toy kite "Kite" { }
toy drum "Drum" { }
zone pile

phase main {
  move first ball in box onto pile, move first kite in box onto pile
  make first player { choose 1..2 as number "Ready?" }
  say "The Drum rolls by"
  make first player { choose 1..2 as number "Again?" }
}
result { score 0 "Nothing" }
"""


def watch_the_spotlight(person):
    """The first text that it shows is kept in `heldUp`."""
    person.page.evaluate("""() => new MutationObserver(() => {
      window.heldUp ??= document.querySelector(".spotlight")?.textContent;
    }).observe(document.body, { childList: true, subtree: true })""")


def test_a_pile_shows_its_top_and_a_card_that_passes_by_is_held_up(server, person, game_folder):
    table = server.open(game_folder(TOSS) / "game.cards", ["human", "greedy"])
    ann = person(reduced_motion="no-preference").join(server, table)
    expect(ann.page.locator("[data-zone=pile] [data-card]")).to_have_attribute("data-card", "kite")
    watch_the_spotlight(ann)
    ann.move()
    expect(ann.page.locator(".question")).to_have_text("Again?")
    assert "Drum" in ann.page.evaluate("heldUp")
    expect(ann.page.locator(".spotlight")).to_have_count(0)
    ann.page.locator(".mention", has_text="Drum").first.hover()
    expect(ann.page.locator(".loupe")).to_be_visible()


YARD = """
game yard "Yard" { players 2 }
kind ware
field size of ware: 1..19
ware crate "Crate {size}" { every size }
zone yard

phase main {
  make first player {
    choose 18..19 as most "How many?"
    move wares in box where size <= most to yard
    say "Crate 7 has come"
    choose 1..2 as number "Again?"
  }
}
result { score 0 "Nothing" }
"""


@pytest.mark.parametrize(("crates", "layout"), [("18", "row"), ("19", "pile")])
def test_a_card_is_held_up_only_if_its_zone_closes_over_it(
    server, person, game_folder, crates, layout
):
    table = server.open(game_folder(YARD) / "game.cards", ["human", "greedy"], seed=1)
    ann = person(reduced_motion="no-preference").join(server, table)
    watch_the_spotlight(ann)
    ann.button(crates, exact=True).click()
    expect(ann.page.locator(f".{layout}[data-zone=yard]")).to_be_visible()
    assert ann.page.evaluate("Boolean(window.heldUp)") == (layout == "pile")


@pytest.mark.parametrize("lang", ["en", "de", "ja"])
def test_the_log_leaves_a_tiles_coordinates_to_screen_readers(server, person, lang):
    ann = person().join(server, server.open("frontier", ["human"], seed=3, lang=lang))
    ann.move()
    line = ann.page.locator(".line:not(.reason)").last
    expect(line.locator(".unseen")).to_contain_text(re.compile(r"\[-?\d, -?\d\]"))
    rest = line.text_content().replace(line.locator(".unseen").text_content(), "")
    assert not re.search(r"[\d\[°]", rest)
    line.locator(".mention").hover()
    expect(ann.page.locator(".tile.dimmed")).to_have_count(1)


MARKET = """
game market "Market" { players 2 }
kind ware
field size of ware: 1..30
ware crate "Crate {size}" { every size }
zone shop { in play }
zone bag of player
counter purse of player = 40

phase main {
  move wares in box to shop
  make each player {
    may choose wares in shop where size is 30 as bought "Buy it?" { move bought to bag }
  }
}
result { score count of bag "Bag" }
"""


def test_a_crowded_phone_scrolls_and_keeps_the_others_numbers_in_sight(
    server, person, audit, game_folder
):
    table = server.open(game_folder(MARKET) / "game.cards", ["human", "greedy"])
    ann = person(PHONE).join(server, table)
    expect(ann.page.locator(".roster")).to_contain_text("purse 40")
    expect(ann.page.locator(".roster ul")).to_be_in_viewport()
    assert ann.page.locator(".middle .card").first.bounding_box()["width"] >= 56
    audit(ann, "scrolled")
    ann.page.locator(".prompt").get_by_role("button", name="Crate 30").tap()
    expect(ann.page.locator(".question")).to_have_text("Ann wins!")


def test_the_rules_say_so_while_they_are_being_written(server, person, stall):
    ann = person().join(server, stall)
    ann.page.route("**/rules.html", lambda route: None)  # it waits until it is unrouted
    with ann.page.expect_request("**/rules.html"):
        ann.button("Rules").click()
    notice = ann.page.get_by_text("Writing the rulebook…")
    expect(notice).to_be_visible()
    ann.page.unroute("**/rules.html")
    expect(notice).to_be_hidden()


SMALL_PHONE = {**PHONE, "viewport": {"width": 375, "height": 667}}
SIDEWAYS = {**PHONE, "viewport": {"width": 760, "height": 375}}


@pytest.mark.parametrize("device", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_beside_a_board_the_others_points_and_every_place_stay_in_sight(server, person, device):
    ann = person(device).join(server, server.open("frontier", ["human", "greedy"], seed=2))
    points = ann.page.locator(".roster b, .felt:not(:has(.roster)) .others .points")
    for _ in range(4):
        ann.move()
        ann.awaited()
        expect(points).to_be_in_viewport(ratio=0.9)
        board = ann.page.locator(".world").bounding_box()
        lens = ann.page.locator(".lens").bounding_box()
        assert board["x"] + board["width"] <= lens["x"] or lens["y"] + lens["height"] <= board["y"]
        for place in ann.page.locator(".place").all():
            box = place.bounding_box()
            assert box["x"] + box["width"] <= board["x"] + board["width"] and box["y"] >= board["y"]
            expect(place).to_be_in_viewport(ratio=0.9)
    ann.page.locator(".felt").evaluate("(felt) => felt.scrollTo(0, 37)")
    expect(points).to_be_in_viewport(ratio=0.9)


def test_on_a_phone_ones_own_cards_can_be_read_beside_a_board(server, person, audit):
    ann = person(SMALL_PHONE).join(server, server.open("frontier", ["human", "greedy"], seed=2))
    words = ann.page.locator(".mine .wording")
    expect(words).to_contain_text(["point"] * 3)
    expect(words.first).to_be_visible()
    assert words.first.evaluate("(each) => parseFloat(getComputedStyle(each).fontSize)") >= 11
    audit(ann, "worded cards")
    ann.page.locator(".mine .card").first.tap()
    expect(ann.page.get_by_role("dialog").locator("img")).to_be_visible()

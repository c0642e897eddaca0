"""The screens round a game: the lobby, invitations, a shared screen, undo, notes, edits, replay."""

import re

import pytest
from clicking import DESKTOP, PHONE
from playwright.sync_api import expect
from serving import served

pytestmark = pytest.mark.needs("chromium")
MARKUP = "<img src=x onerror=a()>"


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_host_opens_a_table_and_a_friend_joins_by_its_link(server, person, audit, device):
    ann, bob = person(device), person(device)
    ann.page.goto(server.address)
    ann.button("Friesematenten").click()
    expect(ann.page.locator(".setup h2")).to_contain_text("Friesematenten")
    ann.page.locator(".setup").get_by_role("button", name="3", exact=True).click()
    expect(ann.page.get_by_label("Seat 3", exact=True)).to_be_visible()
    ann.page.get_by_label("Name in seat 1").fill("Ann")
    ann.page.get_by_label("Seat 2", exact=True).select_option("friend")
    ann.page.get_by_text("Options", exact=True).click()
    ann.page.get_by_label("Start money").fill("777")
    audit(ann, "lobby")
    assert server.key not in ann.page.url
    ann.button("Open the table").click()

    link = ann.page.get_by_label("Friends join").input_value()
    expect(ann.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    audit(ann, "invitation")
    bob.page.goto(link)
    bob.page.get_by_label("Your name").fill(MARKUP)
    audit(bob, "joining")
    bob.button("Take seat 2").click()
    expect(ann.page.locator(".sitters")).to_contain_text(MARKUP)
    expect(bob.page.locator(".mine")).to_contain_text("777 €")
    expect(bob.page.get_by_role("link", name="Lobby")).to_have_count(0)


def test_a_stranger_is_told_that_the_lobby_is_the_hosts(server, person):
    eve = person()
    eve.page.goto(server.origin)
    expect(eve.page.get_by_role("status")).to_contain_text("This page is the host's")


def test_a_watcher_sees_no_hand(server, person, audit):
    table = server.open("hearts", ["human"] * 4)
    wat = person()
    wat.page.goto(f"{server.origin}/t/{table}")
    wat.button("Just watch").click()
    expect(wat.page.locator(".fan .count")).to_have_text(["13"] * 4)
    expect(wat.page.locator("[data-card], [data-choice]")).to_have_count(0)
    audit(wat, "watching")


def test_a_shared_screen_hides_one_hand_before_it_shows_the_next(server, person, audit):
    table = server.open("goofspiel", ["human", "human"])
    both = person(PHONE).join(server, table)
    both.button("Seats").click()
    both.page.get_by_label("Someone else").fill("Bob")
    both.button("Take seat 2").click()
    expect(both.page.locator(".sitters")).to_contain_text("Bob")
    both.button("Close").click()
    both.move()
    expect(both.page.get_by_role("dialog")).to_contain_text("Pass the screen to Bob")
    expect(both.page.locator(".hand")).to_have_count(0)
    audit(both, "curtain")
    both.page.keyboard.press("Escape")
    both.button("I am Bob").click()
    expect(both.page.locator(".mine h2")).to_contain_text("Bob")
    expect(both.page.locator(".mine [data-choice]")).to_have_count(13)


def test_several_things_are_chosen_by_both_at_once(server, person, audit):
    table = server.open("fists.cards", ["human", "human"])
    ann, bob = person().join(server, table), person().join(server, table, 1, "Bob")
    bob.button("Choose: Gold").click()
    expect(bob.button("Gold", pressed=True)).to_be_visible()
    audit(bob, "several")
    bob.button("Gold", pressed=True).click()
    bob.button("Choose: Gold").click()
    expect(bob.button("Gold", pressed=True)).to_be_visible()
    bob.button("Choose: Silver").click()
    expect(bob.page.locator(".question")).to_have_text("Waiting for Ann")
    ann.button("Choose: Copper").click()
    ann.button("Choose: Silver").click()
    expect(ann.page.locator(".points")).to_have_text(["★ 5", "★ 3"])


def test_undo_needs_the_others_consent(server, person, audit):
    table = server.open("four_in_a_row", ["human", "human"])
    ann, bob = person().join(server, table), person(PHONE).join(server, table, 1, "Bob")
    discs = bob.page.locator(".cell .card")
    ann.button("Choose: d6").click()
    ann.button("Undo").click()
    expect(bob.page.get_by_role("alert")).to_contain_text("Ann would like to take back")
    audit(bob, "undo")
    bob.button("Refuse").click()
    ann.button("Undo").click()
    expect(discs).to_have_count(1)
    bob.button("Allow").click()
    expect(discs).to_have_count(0)


def test_the_designers_loop(own_server, person, audit, tmp_path):
    """A note, an edit, a killed server and a replay."""
    table = own_server.open("fists.cards", ["human", "greedy"], seed=1)
    ann = person().join(own_server, table, as_host=True)
    ann.button("Choose: Gold").click(button="right")
    ann.button("Pin a note").click()
    ann.page.get_by_label("Your note on Gold").fill(f"Too good {MARKUP}")
    ann.button("Pin a note").click()
    expect(ann.page.locator(".toast")).to_have_text("The note is pinned.")
    ann.button("Choose: Gold").click()
    ann.button("Choose: Copper").click()
    expect(ann.page.locator(".mine .points")).to_have_text("★ 4")

    file = tmp_path / "fists.cards"
    source = file.read_text()
    file.write_text(source.replace("score 3", "scroe 3"))
    expect(ann.page.get_by_role("alert")).to_contain_text("Did you mean `score`?")
    audit(ann, "a bad edit")
    file.write_text(source.replace("score 3", "score 30"))
    expect(ann.page.get_by_role("alert")).to_contain_text("4 of 4")
    audit(ann, "a good edit")
    ann.button("Play on with the new rules").click()
    expect(ann.page.locator(".mine .points")).to_have_text("★ 31")

    own_server.kill()
    expect(ann.page.locator(".notice")).to_contain_text("The connection is lost")
    own_server.start()
    expect(ann.page.locator(".notice")).to_have_count(0)
    ann.button("7", exact=True).click()
    expect(ann.page.locator(".panel")).to_contain_text("Ann")
    expect(ann.page.locator(".prompt.over")).to_contain_text("wins!")

    ann.page.get_by_role("link", name="Lobby").click()
    ann.button("Notes (1)").click()
    expect(ann.page.locator(".pinned")).to_contain_text(f"Too good {MARKUP}")
    expect(ann.page.locator(".pinned .aside")).to_contain_text(re.compile("· Gold"))
    audit(ann, "notes")
    ann.page.keyboard.press("Escape")
    ann.page.locator(".rows").get_by_role("button", name="Replay").first.click()
    expect(ann.page.locator(".replay")).to_contain_text("Move 0 of 6")
    seen_by = ann.page.get_by_label("As seen by")
    shown = seen_by.bounding_box()["width"]
    assert shown >= seen_by.evaluate("""(menu) => {
      const copy = document.body.appendChild(menu.cloneNode(true));
      const { width } = copy.getBoundingClientRect();
      return copy.remove() ?? width;
    }""")
    for key in ("End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        ann.page.keyboard.press(key)
    expect(ann.page.locator(".replay")).to_contain_text("Move 4 of 6")
    ann.button("Notes").click()
    ann.button("Go to that move").click()
    expect(ann.page.locator(".replay")).to_contain_text("Move 0 of 6")
    seen_by.select_option("0")
    expect(ann.page.locator(".mine [data-card]")).to_have_count(3)
    ann.button("One move on").click()
    expect(ann.page.locator(".replay")).to_contain_text("Move 1 of 6")
    audit(ann, "replay")
    ann.page.locator(".replay input").press("End")
    expect(ann.page.locator(".question")).to_have_text(re.compile("wins!"))


def test_an_offer_says_what_fails_and_can_wait_and_a_friend_is_told(
    own_server, person, audit, tmp_path
):
    table = own_server.open("shed.cards", ["human", "human"], seed=1)
    ann = person(PHONE).join(own_server, table, as_host=True)
    bob = person(PHONE).join(own_server, table, 1, "Bob")
    ann.button("Choose: Magnet").tap()
    file, offer = tmp_path / "shed.cards", ann.page.get_by_role("alert")
    file.write_text(file.read_text().replace("is not an anvil", "is a bell"))
    expect(offer).to_contain_text("The first that fails is move 1 (Ann: Magnet).")
    audit(ann, "an offer")
    ann.button("Not now").tap()
    ann.button("Choose: Bell").tap()
    expect(ann.page.locator(".middle")).to_contain_text("rings 1")
    expect(offer).to_have_count(0)

    file.write_text(file.read_text() + 'tool gem "Gem" { score 9 }\n')
    expect(offer).to_contain_text("The game has other cards now")
    ann.button("Play on with the new rules").tap()
    expect(bob.page.get_by_role("alert")).to_contain_text("The host has changed the rules")
    audit(bob, "new rules")
    bob.button("Close").tap()
    expect(bob.page.get_by_role("alert")).to_have_count(0)


def test_the_hosts_name_is_kept_where_a_bot_has_the_first_seat(person, tmp_path):
    match = "format: 1\ngame: four_in_a_row\nplayers: [random, human]\nseed: 1\n"
    (tmp_path / "duel.yaml").write_text(match)
    with served(tmp_path, "duel.yaml") as server:
        host = person()
        host.page.goto(server.address)
        name = host.page.get_by_label("Name in seat 2")
        name.fill("Ann")
        for box, game in (("Yacht", "Yacht"), ("duel.yaml", "Four in a Row")):
            host.page.locator(".shelf").get_by_role("button", name=box).click()
            expect(host.page.locator(".setup h2")).to_contain_text(game)
        expect(name).to_have_value("Ann")
        host.page.close()


def test_a_variant_is_told_from_its_game(person, tmp_path):
    (tmp_path / "dairy.cards").write_text('extends frontier\ninclude "cows.cards"\n')
    (tmp_path / "cows.cards").write_text('order herd "Herd" { set basic, number 13, score 4 }\n')
    with served(tmp_path, "dairy.cards") as server:
        host = person()
        host.page.goto(server.address)
        expect(host.button("Frontier")).to_have_count(2)
        expect(host.button("dairy.cards")).to_have_count(1)
        expect(host.page.locator(".setup h2")).to_have_text("Frontier With Brownies + dairy")
        host.button("Open the table").click()
        expect(host.page.locator(".bar h1")).to_have_text("Frontier With Brownies + dairy")
        host.page.close()


@pytest.mark.parametrize(("locale", "games"), [("de-DE", "Spiele"), ("ja-JP", "ゲーム")])
def test_the_lobby_speaks_the_browsers_language(server, person, audit, locale, games):
    host = person(PHONE, locale=locale)
    host.page.goto(server.address)
    expect(host.page.locator(".games h2")).to_have_text(games)
    expect(host.page.locator(".start")).to_be_visible()
    audit(host, f"lobby in {locale}")


@pytest.mark.parametrize(
    ("lang", "log", "zone"), [("de", "Verlauf", "Börse"), ("ja", "ログ", "取引所")]
)
def test_a_table_speaks_the_language_that_the_host_picks(server, person, lang, log, zone):
    host = person()
    host.page.goto(server.address)
    host.button("Friesematenten").click()
    expect(host.page.locator(".setup h2")).to_contain_text("Friesematenten")
    host.page.get_by_label("Language").select_option(lang)
    host.button("Open the table").click()
    host.play(moves=3)
    expect(host.page.locator(".panel h2")).to_have_text(log)
    expect(host.page.locator(".middle")).to_contain_text(zone)
    shown = host.page.locator("#page").inner_text()
    assert not re.findall(r"(?i)\b(?:the|bids?|passes|money|round|your?|player)\b", shown)

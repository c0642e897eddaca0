import http.client
import os
import shutil
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

GAME = """\
game tiny "Tiny" { players 2 }
include "cards/gems.cards"
kind gem
phase main { finish }
result { score 1 }
"""
FILLER = "".join(f'gem filler_{n} "Filler {n}" {{ score 1 }}\n' for n in range(30))


def gems(name, rule="score 3"):
    return f'gem opal "{name}" {{ {rule} }}\n{FILLER}'


@pytest.fixture
def preview(game_folder):
    """Starts the command on a game that has an error."""
    folder = game_folder(GAME, {"cards/gems.cards": gems("Opal", "scroe 3"), "secret.txt": "no"})
    command = [sys.executable, "-m", "cardwright", "preview", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip(), folder / "cards" / "gems.cards"
        finally:
            process.kill()


@pytest.fixture
def page():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser.new_context(viewport={"width": 900, "height": 600}).new_page()
        browser.close()


@pytest.mark.needs("chromium")
def test_the_page_follows_each_save(preview, page):
    process, address, file = preview
    page.goto(address)
    problem = page.get_by_role("alert")
    cards = page.frame_locator("iframe:not(.loading)")
    opal = cards.locator("#card-opal")
    expect(problem).to_contain_text("Did you mean `score`?")

    file.write_text(gems("Opal"))
    expect(opal).to_contain_text("Opal")
    expect(problem).to_be_hidden()

    file.write_text(gems("Jade", 'score "<img src=x>"'))
    expect(problem).to_contain_text("<img src=x>")
    expect(opal).to_contain_text("Opal")

    # Many editors save by renaming a new file over the old one.
    file.with_suffix(".tmp").write_text(gems("<b>Jade"))
    os.replace(file.with_suffix(".tmp"), file)
    expect(opal).to_contain_text("<b>Jade")
    expect(problem).to_be_hidden()

    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0
    expect(problem).to_contain_text("has stopped")


@pytest.mark.needs("chromium")
def test_it_goes_to_the_card_that_changed_and_the_keyboard_stays(preview, page):
    _, address, file = preview
    file.write_text(gems("Opal"))
    page.goto(address)
    cards = page.frame_locator("iframe:not(.loading)")
    expect(cards.locator("#card-opal")).to_be_in_viewport()

    file.write_text(gems("Opal").replace("Filler 20", "Émeraude"))
    expect(cards.locator("#card-filler_20")).to_be_in_viewport(ratio=1)
    expect(cards.locator("#card-opal")).not_to_be_in_viewport()
    page.keyboard.press("Home")
    expect(cards.locator("#card-opal")).to_be_in_viewport()

    page.keyboard.type("/emer")
    expect(page.get_by_role("status")).to_have_text("1 of 31 cards")
    expect(cards.locator("#card-opal")).to_be_hidden()
    file.write_text(gems("Emerald") + "term spare = 1\n")
    expect(cards.locator("figure:visible")).to_contain_text(["Emerald", "Filler 20"])
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.press("Escape")
    expect(cards.locator("figure:visible")).to_have_count(31)

    page.get_by_text("1 warning").click()
    expect(page.get_by_text("[unused-term]")).to_be_visible()
    page.keyboard.press("End")
    expect(cards.locator("#card-filler_29")).to_be_in_viewport()
    file.write_text(gems("Emerald"))
    expect(page.get_by_text("1 warning")).to_be_hidden()
    page.keyboard.press("Home")
    expect(cards.locator("#card-opal")).to_be_in_viewport()


@pytest.mark.needs("chromium")
def test_a_search_hides_no_change(preview, page):
    _, address, file = preview
    file.write_text(gems("Opal"))
    page.goto(address)
    cards = page.frame_locator("iframe:not(.loading)")
    expect(cards.locator("#card-opal")).to_be_visible()
    page.keyboard.type("/opal")
    file.write_text(gems("Opal").replace("Filler 20", "Jade"))
    expect(page.get_by_role("status")).to_have_text("1 of 31 cards, and 1 that changed")
    expect(cards.locator("figure:visible")).to_contain_text(["Opal", "Jade"])
    page.keyboard.press("Escape")
    expect(page.get_by_role("status")).to_have_text("31 cards")
    expect(cards.locator("#card-filler_20")).to_be_in_viewport(ratio=1)
    page.keyboard.type("/opal")
    expect(cards.locator("figure:visible")).to_have_count(1)


@pytest.mark.needs("chromium")
def test_a_variant_is_named_and_opens_on_its_own_cards(game_folder, page):
    folder = game_folder(GAME, {"cards/gems.cards": gems("Opal")})
    variant = folder / "house.cards"
    variant.write_text('extends "game.cards"\ngem jade "Jade" { }\nadjust filler_9 { score 2 }\n')
    command = [sys.executable, "-m", "cardwright", "preview", variant]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            page.goto(process.stdout.readline().strip())
            expect(page.get_by_role("heading")).to_have_text("Tiny + house")
            cards = page.frame_locator("iframe:not(.loading)")
            for card in ("jade", "filler_9"):
                expect(cards.locator(f"#card-{card}")).to_be_in_viewport(ratio=1)
        finally:
            process.kill()


@pytest.mark.needs("chromium")
def test_a_seventh_tab_works(preview, page):
    _, address, file = preview
    tabs = [page.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(address)
    file.write_text(gems("Opal"))
    for tab in tabs:
        expect(tab.frame_locator("iframe:not(.loading)").locator("#card-opal")).to_be_attached()


@pytest.mark.parametrize("named", ["from outside", "from inside"])
def test_a_replaced_folder_is_followed(game_folder, named):
    folder = game_folder(GAME, {"cards/gems.cards": gems("Opal")})
    game, cwd = (folder, None) if named == "from outside" else (".", folder)
    command = [sys.executable, "-m", "cardwright", "preview", game]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            address = process.stdout.readline().strip().replace("http", "ws")
            with connect(f"{address}news", proxy=None, open_timeout=60) as news:

                def await_card(name):
                    while f'"{name}"' not in news.recv(60):
                        pass

                await_card("Opal")
                for name, remove in [
                    ("Jade", shutil.rmtree),
                    ("Ruby", lambda f: f.rename(f"{f}x")),
                ]:
                    newer = game_folder(GAME, {"cards/gems.cards": gems(name)})
                    remove(folder)
                    shutil.copytree(newer, folder)
                    await_card(name)
                    (folder / "cards/gems.cards").write_text(gems(f"Cut {name}"))
                    await_card(f"Cut {name}")
        finally:
            process.kill()


@pytest.mark.needs("chromium")
def test_a_sheet_is_followed_too(tmp_path, page):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("Title,Qty,Effect\nRope,1,Move twice.")
    command = [sys.executable, "-m", "cardwright", "preview", sheet]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            page.goto(process.stdout.readline().strip())
            rope = page.frame_locator("iframe:not(.loading)").locator("#card-rope")
            expect(rope).to_contain_text("twice")
            sheet.write_text("Title,Qty,Effect\nRope,1,Climb.\nFog,lots,Wait.")
            expect(page.get_by_role("alert")).to_contain_text("Row 3, column B")
            sheet.write_text("Title,Qty,Effect\nRope,1,Climb.")
            expect(rope).to_contain_text("Climb")
        finally:
            process.kill()


def test_nothing_but_the_page_is_served(preview):
    address = urlsplit(preview[1])
    assert address.hostname == "127.0.0.1"

    def status(path, **headers):
        connection = http.client.HTTPConnection(address.netloc, timeout=60)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert status("/") == 200
    for path in ("/secret.txt", "/game.cards", "/../game1/secret.txt", "/%2e%2e/", "/server.py"):
        assert status(path) == 404
    assert status("/cards", Host=f"elsewhere.example:{address.port}") == 403


def test_a_port_in_use_and_an_unknown_game_are_errors(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert (
            "cannot be used" in cli("preview", "frontier", "--port", taken.getsockname()[1]).stderr
        )
    assert "There is no game" in cli("preview", "fronteer").stderr

"""A person at the table's page, who plays by pointer, by touch or by keyboard."""

import random

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
PATIENCE = 90_000  # milliseconds
CUT_OFF = ("ERR_CONNECTION", "ERR_CONTENT_LENGTH_MISMATCH")  # by a test that kills the server

CHOICES = "[data-choice]:not(.place)"
# Scrolls to one of some elements, and gives its middle if a click there would reach it.
AIM = """([selector, luck]) => {
  const all = [...document.querySelectorAll(selector)];
  const target = all[Math.floor(luck * all.length)];
  if (!target) throw new Error(`Nothing is ${selector}.`);
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  if (target.contains(document.elementFromPoint(...point))) return point;
  throw new Error(`Something covers ${target.outerHTML}.`);
}"""
STANDING = """() => {
  const has = (selector) => Boolean(document.querySelector(selector));
  if (has(".prompt.over")) return "over";
  return !has(".prompt[data-ask]") ? "" : has(".place") ? "laying" : "choosing";
}"""


class Player:
    """Plays at random, given a way to `press` an element and to wait until it is `awaited`."""

    moves = 0

    def move(self, standing=None):
        if (standing or self.awaited()) == "laying":
            for selector in (CHOICES, ".place", ".place.tried", ".lay"):
                self.press(selector)
        else:
            self.press(CHOICES)
        self.moves += 1

    def play(self, moves=2000, by=None):
        """Gives whether the game has ended."""
        for _ in range(moves):
            if (standing := self.awaited()) == "over":
                return True
            (by or self.move)(standing)
        return self.awaited() == "over"


class Person(Player):
    """Whatever the page throws, or the content policy blocks, is kept in `faults`."""

    def __init__(self, browser, device=DESKTOP, seed=0, **settings):
        usual = {"reduced_motion": "reduce", "locale": "en-GB"}
        self.context = browser.new_context(**usual | device | settings)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.has_touch = device.get("has_touch", False)
        self.luck = random.Random(seed)
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))

    def _note(self, message):
        if message.type == "error" and not any(each in message.text for each in CUT_OFF):
            self.faults.append(message.text)

    def button(self, name, **more):
        return self.page.get_by_role("button", name=name, **more)

    def join(self, server, table, seat=0, name="Ann", as_host=False):
        self.page.goto(f"{server.origin}/t/{table}{f'#host={server.key}' if as_host else ''}")
        self.page.locator("dialog.join input").fill(name)
        self.page.locator(f"dialog.join button[value='{seat}']").click()
        self.page.locator(".mine").wait_for()
        return self

    def press(self, selector):
        """One of the elements, at random."""
        point = self.page.evaluate(AIM, [selector, self.luck.random()])
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*point)

    def standing(self):
        return self.page.evaluate(STANDING)

    def awaited(self):
        """Waits until it is asked, or the game is over."""
        return self.page.wait_for_function(STANDING, polling=5).json_value()

    def move_by_keyboard(self, standing):
        keyboard = self.page.keyboard
        for _ in range(1 + self.luck.randrange(3)):
            keyboard.press("ArrowRight")
        if standing == "laying":
            assert self.page.locator(".place:focus").count() or self._arrow_to(".place")
            keyboard.press("Enter")
            keyboard.press("r")
        keyboard.press("Enter")
        self.moves += 1

    def _arrow_to(self, selector):
        for _ in range(self.page.locator("[data-choice]").count()):
            self.page.keyboard.press("ArrowRight")
            if self.page.locator(f"{selector}:focus").count():
                return True
        return False

import pytest
import system
from clicking import DESKTOP, Person
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=60_000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(playwright):
    # The shell is the same engine without a window's furniture, and takes half the time.
    program = system.program("chromium-headless-shell", "chromium", "google-chrome")
    browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
    yield browser
    browser.close()


@pytest.fixture
def person(chromium):
    """Makes one. No page may throw, break the content policy, or load from elsewhere."""
    people = []

    def arrive(device=DESKTOP, **settings):
        people.append(Person(chromium, device, seed=len(people), **settings))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
        assert not each.faults
        assert all(address.startswith(("http://127.0.0.1:", "data:")) for address in each.requests)


@pytest.fixture(scope="session")
def audit(checkout):
    """`audit(person, "what it shows")` holds the screen to axe, and to the width of the window."""
    axe = checkout / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.exists():
        pytest.skip("axe-core is missing: `make lint` installs it")
    source = axe.read_text("utf-8")

    def check(person, screen):
        page = person.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })")
        serious = [
            (each["id"], [node["html"][:200] for node in each["nodes"][:3]])
            for each in found["violations"]
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, screen
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check

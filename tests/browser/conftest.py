import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.servers import Site, program

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
NO_GPU = "--disable-gpu"  # or it is emulated, slowly

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, NO_GPU])


@pytest.fixture(scope="module")
def site(tmp_path_factory, expert):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def visitor(browser, site):
    """Makes people, each with a browser of their own. A script error or a policy violation fails the test."""
    people = []

    def arrive(**device):
        people.append(Player(browser, site, **device))
        return people[-1]

    yield arrive
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []

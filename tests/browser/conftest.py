import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.rigged import reseed, rigging
from tests.servers import Site, program

WHOLE = ["chromium", "chromium-browser", "google-chrome"]
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
FLAGS += ["--disable-gpu"]  # or it is emulated, slowly
# Fewer processes to pass every file and frame between, which saves a tenth of the CPU.
FLAGS += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--disable-audio-output"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """Where it is installed, the build with no window around the page, which takes less CPU."""
    return playwright.chromium.launch(executable_path=program("chromium-headless-shell", *WHOLE), args=FLAGS)


@pytest.fixture
def whole_browser(playwright):
    """One that can show notifications."""
    with playwright.chromium.launch(executable_path=program(*WHOLE), args=FLAGS) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory, expert):
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, **rigging(folder)) as site:
        yield site


@pytest.fixture(autouse=True)
def _its_own_cards(site, request):
    chosen = request.node.get_closest_marker("cards")
    reseed(site, chosen.args[0] if chosen else request.node.name)


@pytest.fixture
def visitor(browser, site):
    """Makes people, each with a browser of their own. A script error or a policy violation fails the test."""
    people = []

    def arrive(browser=browser, **device):
        people.append(Player(browser, site, **device))
        return people[-1]

    yield arrive
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []

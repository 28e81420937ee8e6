from collections import defaultdict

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
    shell = program("chromium-headless-shell", *WHOLE)
    with playwright.chromium.launch(executable_path=shell, args=FLAGS) as browser:
        yield browser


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


@pytest.fixture(scope="session")
def idle_players():
    """By device. A tab that has met the site's scripts opens a table for less than half the CPU."""
    return defaultdict(list)


@pytest.fixture
def newcomer(browser, site):
    """Makes people, each with a browser of their own. A script error or a policy violation fails the test."""
    people = []

    def arrive(browser=browser, **device):
        people.append(Player(browser, site, **device))
        return people[-1]

    yield arrive
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest.fixture
def visitor(browser, site, idle_players):
    """Likewise, in browsers that tests share. To install a clock, a route or a script, take a newcomer."""
    people = []

    def arrive(**device):
        idle = idle_players[repr(device)]
        people.append((idle.pop() if idle else Player(browser, site, **device), idle))
        return people[-1][0]

    yield arrive
    errors = []
    for person, idle in people:
        errors += person.forget_the_visit()
        idle.append(person)
    assert errors == []

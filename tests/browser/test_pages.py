"""Every kind of page: accessible in both themes, and no wider than a phone in any language."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.bench.page_weight import weigh
from tests.browser import lesson
from tests.browser.player import PHONE

OPEN_TO_ALL = ["/", "/accounts/signup/", "/accounts/login/", "/accounts/password/reset/", "/no-such-page/"]
RULES = [f"/rules/{page}" for page in ("", "polish/", "compare/", "glossary/", "advice/", "questions/")]
ACCOUNT = ["/accounts/preferences/", "/accounts/email/", "/accounts/password/change/", "/vacation/", "/look/"]
PLAYING = ["/lobby/", "/games/", "/leaderboard/", "/records/", "/notices/", "/tables/new/"]
SIGNED_IN = [*PLAYING, *RULES, *ACCOUNT, "/house-rules/", "/house-rules/new/"]


def tour(visitor, name, **device):
    """Yields the page at each stop."""
    visitor().sign_up(f"{name}2")
    english = visitor().sign_up(name)
    stranger = visitor(**PHONE, **device)
    player = visitor(storage_state=english.context.storage_state(), **PHONE, **device)
    page = player.post("/language/", language=device["locale"]).page
    for path in OPEN_TO_ALL:
        stranger.page.goto(path)
        yield stranger.page
    for path in [*SIGNED_IN, *(f"/players/{name}2/{part}" for part in ("", "challenge/", "report/"))]:
        assert page.goto(path).ok, path
        expect(page.locator("html")).to_have_attribute("lang", device["locale"])
        yield page
    yield player.post("/tables/new/", preset="polish", players=3, pace="days").page
    player.post(f"{page.url}start/").wait_for_turn()
    yield page
    for dialog in ("menu", "sheet", "orders"):
        page.evaluate("id => document.getElementById(id).showModal()", dialog)
        yield page
        page.keyboard.press("Escape")

    player.post("/guide/")
    expect(page.locator("#guide")).to_be_visible()
    yield page
    page.keyboard.press("Escape")
    for move in lesson.OWN_MOVES:
        if move in ("give 9D JD", "play TS"):
            player.wait_for_turn()
            yield page
        lesson.make(player, move)
    expect(page.locator("#overlay .primary")).to_be_visible()
    yield page
    table = page.url
    player.post(f"{table}analyse/")
    expect(page.locator(".unfolding")).to_be_visible(timeout=60_000)
    page.locator("summary").click()
    yield page
    page.goto(f"{table}deals/1/?step=10")
    yield page


def flaws(page, axe):
    found = [f"{page.url} is too wide"] if page.evaluate("document.documentElement.scrollWidth") > 375 else []
    if not page.evaluate("'axe' in window"):  # several stops share a page
        page.evaluate(axe.axe_script)
    for rule in page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)"):
        if rule["impact"] in ("serious", "critical"):
            found += [f"{page.url}: {rule['id']}: {node['html'][:120]}" for node in rule["nodes"][:2]]
    return found


@pytest.mark.parametrize(("theme", "language"), [("light", "pl"), ("dark", "ru")])
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(visitor, theme, language):
    axe, pages = Axe(), tour(visitor, theme, color_scheme=theme, locale=language)
    assert [flaw for page in pages for flaw in flaws(page, axe)] == []


def test_the_table_is_at_most_150_kb_cold(browser, site):
    weights = weigh(browser, site, "ru")
    assert any(url.endswith("/deck.svg") for url in weights)
    assert sum(weights.values()) <= 150_000

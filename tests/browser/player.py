"""A person at a browser, who only reads the page and clicks."""

import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PASSWORD = "ten beats the king"

# What a cautious player touches next: pass, give low cards, announce marriages, play the first card.
NEXT_TOUCH = """() => {
  const table = document.getElementById("table");
  if (table?.dataset.phase === "over") return { over: true };
  const target = [
    '#controls [data-do="act:pass"]',
    '#controls [data-do^="act:"].primary:enabled',
    '#centre [data-do^="act:talon"]',
    ...(table?.dataset.phase === "give" ? [..."9JTQKA"] : []).map(
      (rank) => `#hand [data-legal][data-card^="${rank}"]:not([aria-pressed])`),
    '#hand [data-legal]',
  ].map((selector) => document.querySelector(selector)).find(Boolean);
  if (!target) return null;
  const box = target.getBoundingClientRect();
  const sends = target.dataset.do.startsWith("act:");
  return { x: box.left + 12, top: box.top, height: box.height, sends, version: table.dataset.version };
}"""
# Whether the page has taken a touch in. It is told by the page, because asking over and over takes a core.
SENT = """(version) => new Promise((answer) => {
  const table = document.getElementById("table");
  const look = () => {
    const drafting = table.dataset.phase === "give" || document.querySelector('[data-do^="act:marry"]');
    if (table.dataset.version !== version.was || (drafting && !version.sends)) end(true);
  };
  const watcher = new MutationObserver(look), timer = setTimeout(() => end(false), 20000);
  const end = (sent) => (watcher.disconnect(), clearTimeout(timer), answer(sent));
  watcher.observe(table, { attributes: true, childList: true, subtree: true });
  look();
})"""


class Player:
    def __init__(self, browser, site, **device):
        self.context = browser.new_context(
            base_url=site.url, **{"reduced_motion": "reduce"} | DESKTOP | device
        )
        self.touch = device.get("has_touch", False)
        self.errors = []
        self.moved_at = 0
        self._last_tap = 0
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def sign_up(self, name):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        self.post("/accounts/signup/", username=name, email=_mailbox(name), **passwords)
        return self._signed_in_as(name)

    def fill_in_the_sign_up_form(self, name):
        self.page.goto("/accounts/signup/")
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Email").fill(_mailbox(name))
        self.page.locator("[name=password1]").fill(PASSWORD)
        self.page.locator("[name=password2]").fill(PASSWORD)
        self.press("Sign Up")
        return self._signed_in_as(name)

    def _signed_in_as(self, name):
        expect(self.page.locator('.site-account a[href^="/players/"]')).to_have_text(name)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def post(self, path, **form):
        """Skips the pages that lead to a form, and goes where it leads."""
        if path.startswith(self.page.url):
            self.page.goto("about:blank")  # a table's page would hear of the change, and reload over our move
        self.context.request.get("/look/")
        [token] = [cookie["value"] for cookie in self.context.cookies() if cookie["name"] == "csrftoken"]
        answer = self.context.request.post(path, form=form | {"csrfmiddlewaretoken": token}, max_redirects=0)
        self.page.goto(answer.headers["location"])
        return self

    def queue(self, pool):
        self.page.goto("/lobby/")
        with self.page.expect_navigation():
            self.page.locator(f"#queue-{pool}").click()

    def wait_for_cards(self):
        expect(self.page.locator("#hand [data-card]").first).to_be_visible()

    def wait_for_turn(self):
        expect(self.page.locator("#hint")).to_have_attribute("data-tone", "turn")

    @property
    def hand(self):
        return self.page.locator("#hand [data-card]").evaluate_all("cards => cards.map(c => c.dataset.card)")

    @property
    def phase(self):
        return self.page.locator("#table").get_attribute("data-phase")

    def move(self):
        """One touch, if it is their turn. Returns whether the match is over."""
        if not (touch := self.page.evaluate(NEXT_TOUCH)):
            return False
        if "over" in touch:
            return True
        self._touch(touch["x"], touch["top"], touch["height"])
        seen = {"was": touch["version"], "sends": touch["sends"]}
        assert self.page.evaluate(SENT, seen), f"Nothing came of a touch: {self.page.inner_text('#hint')}"
        self.moved_at = time.monotonic()
        return False

    def _touch(self, x, top, height):
        if not self.touch:
            self.page.mouse.click(x, top + height / 2)
            return
        # Two quick taps on one spot are a double tap, which the table takes as one.
        y = max(top + 20, top + height - 20, key=lambda y: abs(y - self._last_tap))
        if abs(y - self._last_tap) < 40:
            time.sleep(0.5)
        self.page.touchscreen.tap(x, y)
        self._last_tap = y


def _mailbox(name):
    return f"{name.encode().hex()}@example.org"


def play_until(done, *players):
    """Everybody moves in turn until `done()`, or the end of the match, however long the cards make it."""
    began = time.monotonic()
    while not done() and not all([player.move() for player in players]):  # noqa: C419
        latest = max(began, *(player.moved_at for player in players))
        assert time.monotonic() - latest < 60, "The match has stalled"
        if time.monotonic() - latest > 0.005:
            time.sleep(0.03)


def play_to_the_end(*players):
    play_until(lambda: False, *players)

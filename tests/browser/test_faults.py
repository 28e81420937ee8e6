"""Faults of the screen and the connection that card sites keep having."""

from playwright.sync_api import expect

from tests.browser import lesson
from tests.browser.player import play_until
from tests.servers import wait_for

MOVING = {"reduced_motion": "no-preference"}
MIDDLE = """() => [...document.querySelectorAll("#centre .played")].map(
  (one) => `${one.dataset.side} ${one.querySelector("use").href.baseVal.slice(-2)}`)"""
CATCH_TOUCHES = """() => flights.map(({ effect: { target } }) => {
  const box = target.getBoundingClientRect();
  const under = document.elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  return !target.isConnected || under.includes(target);
})"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_finished_trick_stays_to_be_read_and_the_next_lead_never_lands_on_it(newcomer):
    player = newcomer(**MOVING)
    clock = player.stop_the_clock()
    page = lesson.reach(player, "play JS")
    assert page.evaluate(MIDDLE) == ["near QH", "left 9H", "right JH"]
    lesson.make(player, "play JS")  # the bots answer, take the trick and lead again with no pause
    expect(lesson.held(player, "TS")).to_have_attribute("data-legal", "")
    shown = []  # at every tenth of a second
    for _ in range(30):
        shown.append(", ".join(page.evaluate(MIDDLE)))
        clock.run_for(100)
    whole = "near JS, left AS, right 9S"
    assert list(dict.fromkeys(shown)) == [
        "near JS",
        "near JS, left AS",
        whole,
        "left KS",
        "left KS, right QS",
    ]
    assert shown.count(whole) > 10


def test_a_result_and_a_new_deal_during_the_last_tricks_animation_freeze_nothing(visitor):
    player = visitor(**MOVING)
    table = player.send("/play/")
    player.play_elsewhere(table, until=lambda view: len(view["hand"]) == 2)
    player.page.goto(table)
    play_until(player.page.locator("#sheet-lines tbody tr").count, player)
    player.wait_for_turn()
    expect(player.page.locator("#centre .played, #overlay > *")).to_have_count(0)
    assert (len(player.hand), player.phase) == (7, "auction")
    player.move()


def test_dealing_never_overwrites_the_talon_being_picked_up(visitor):
    player = visitor(**MOVING)
    page = lesson.reach(player, "bid 110")
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.flights = [];
      Element.prototype.animate = function (...how) {
        flights.push(animate.apply(this, how));
        flights.at(-1).pause();
      };
    }""")
    lesson.make(player, "bid 110")
    assert wait_for(lambda: page.evaluate(CATCH_TOUCHES), "the talon to fly") == [False] * 3
    lesson.make(player, "contract 160")
    assert page.evaluate("flights.map((flight) => flight.finish()).length") == 3
    assert player.hand == ["AH", "TH", "KH", "QH", "AC", "9C", "JD", "9D", "TS", "JS"]
    expect(page.locator("#hand [data-legal]")).to_have_count(2)


def test_a_redraw_fetches_no_picture_again(newcomer):
    player, asked = newcomer(), []
    page = lesson.reach(player, "bid 110")
    wait_for(lambda: page.locator("#hand use").first.evaluate("use => use.getBBox().width"), "the faces")
    page.on("request", lambda request: asked.append(request.url))
    for move in ("bid 110", "contract 160", "give 9D JD"):
        lesson.make(player, move)
    assert [url for url in asked if url.endswith(".svg")] == []


def test_a_played_card_keeps_its_picture_when_the_trick_is_taken(visitor):
    player = visitor()
    page = lesson.reach(player, "play AC")
    page.evaluate("""() => new MutationObserver(() => {
      window.led ??= document.querySelector("#centre .played:not([data-taken]) .card");
    }).observe(document.getElementById("centre"), { childList: true })""")
    lesson.make(player, "play AC")
    expect(page.locator("#centre [data-taken]")).to_have_count(3)
    assert page.evaluate("led.isConnected")


def test_with_reduced_motion_nothing_flies(visitor):
    player = visitor()
    page = lesson.reach(player, "play AC")
    lesson.make(player, "play AC")
    moving = "document.getAnimations().filter((one) => one.effect.getTiming().duration > 0).length"
    expect(page.locator("#centre [data-taken]")).to_have_count(3)
    assert page.evaluate(moving) == 0


def test_a_background_tab_whose_timers_stand_still_is_up_to_date_and_unlocked(visitor):
    player = visitor(**MOVING)
    page = lesson.reach(player, "play JS")
    other = player.new_tab()
    other.goto(page.url)
    expect(other.locator("#hint")).to_have_attribute("data-tone", "turn")
    other.evaluate("() => { window.setTimeout = window.requestAnimationFrame = () => 0 }")
    other.evaluate(HIDE, True)
    lesson.make(player, "play JS")
    expect(other.locator('#hand [data-card="TS"]')).to_have_attribute("data-legal", "")
    assert other.evaluate(MIDDLE) == ["left KS", "right QS"]
    other.evaluate(HIDE, False)
    player.page = other
    lesson.make(player, "play TS")


def test_two_tabs_do_not_evict_each_other_and_a_dead_socket_does_not_keep_the_seat(newcomer):
    player, opened, dead = newcomer(), [], []

    def relay(route):
        opened.append(route)
        server = route.connect_to_server()
        # To the server, a socket that has gone silent is still open.
        route.on_message(lambda text: route in dead or server.send(text))
        server.on_message(lambda text: route in dead or route.send(text))

    player.context.route_web_socket("**/ws/tables/**", relay)
    first = lesson.begin(player).page
    lesson.make(player, "bid 100")
    second = player.new_tab()
    second.goto(first.url)
    for tab, move in [(second, "bid 110"), (first, "contract 160")]:
        player.page = tab
        expect(tab.locator(f'[data-do="act:{move}"]')).to_be_visible()
        lesson.make(player, move)
    dead.append(opened[0])
    player.page = second
    expect(second.locator("#table")).to_have_attribute("data-phase", "give")
    lesson.make(player, "give 9D JD")
    assert len(opened) == 2


def test_after_a_reconnect_in_mid_trick_the_cards_lie_at_their_own_seats(visitor):
    player = visitor()
    page = lesson.reach(player, "play JS")
    lesson.make(player, "play JS")
    player.wait_for_turn()
    player.context.set_offline(True)
    expect(page.locator("#hint")).to_contain_text("connection is lost")
    player.context.set_offline(False)
    player.wait_for_turn()
    wait_for(lambda: page.evaluate(MIDDLE) == ["left KS", "right QS"], "the next trick")
    page.reload()
    player.wait_for_turn()
    assert page.evaluate(MIDDLE) == ["left KS", "right QS"]
    assert page.locator("#opponents .name").all_text_contents() == ["Owl bot", "Stork bot"]

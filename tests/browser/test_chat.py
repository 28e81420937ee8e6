from playwright.sync_api import expect

from tests.browser.player import PHONE

MARKUP = "<img src=x onerror=alert(1)> <b>hi</b>"


def write(person, text):
    person.page.get_by_label("Message", exact=True).fill(text)
    person.page.keyboard.press("Enter")
    expect(person.page.get_by_role("log", name="Chat")).to_contain_text(text)


def test_two_players_and_a_spectator_chat_mute_and_report(visitor, newcomer):
    ala, borys = newcomer(**PHONE).sign_up("Ala"), visitor().sign_up("Borys")
    watcher = visitor().sign_up("Watcher")
    ala.stop_the_clock()  # a line's bubble goes after a few seconds
    ala.send("/queue/", pool="duel")
    table = borys.send("/queue/", pool="duel")
    ala.send(f"{table}ready/")
    for person in (ala, borys, watcher):
        person.page.goto(table)
    ala.wait_for_cards()

    watcher.press("Chat")
    write(watcher, "Lead the ace")
    borys.press("Chat")
    write(borys, MARKUP)
    expect(ala.page.locator("#chat-bubble")).to_have_text(f"Borys: {MARKUP}")
    expect(ala.page.locator("#chat-unread")).to_have_text("1")
    expect(watcher.page.get_by_role("log", name="Chat")).to_contain_text(MARKUP)

    ala.press("Chat")
    lines = ala.page.get_by_role("log", name="Chat").locator("bdi:visible")
    ala.page.keyboard.press("Tab")
    ala.page.keyboard.press("Enter")
    expect(lines).to_have_text([MARKUP, "Hello!"])
    expect(ala.page.locator("#chat-unread")).to_be_hidden()
    lines.first.click()
    ala.press("Report")
    expect(ala.page.locator("#chat-note")).to_contain_text("A moderator will read")

    ala.press("Mute")
    expect(lines).to_have_text(["Hello!"])
    write(borys, "Anybody there?")
    ala.page.reload()
    ala.press("Chat")
    expect(lines).to_have_text(["Hello!"])
    ala.press("Unmute Borys")
    expect(lines).to_have_text([MARKUP, "Hello!", "Anybody there?"])

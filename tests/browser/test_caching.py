FETCHED = """performance.getEntriesByType("resource")
  .filter((file) => file.transferSize && /^\\/(static|words)/.test(new URL(file.name).pathname))
  .map((file) => file.name)"""


def test_a_second_visit_to_a_table_asks_for_no_file(newcomer):
    player, asked = newcomer(), []
    table = player.send("/play/")
    for _ in range(2):
        player.page.goto(table)
        player.wait_for_cards()
        player.page.locator("[id^=deck-]").first.wait_for(state="attached")
        asked.append(player.page.evaluate(FETCHED))
        player.page.goto("about:blank")
    assert len(asked[0]) > 40
    assert asked[1] == []

from games.people.moderation.suspension import suspend
from games.people.personal_data.erasure import erase
from tests.cast import friends_match, open_table, play_deals, post, text
from tests.people.friends.circle import about, accounts, befriend, link_to


def found(client, typed):
    page = client.get("/community/", {"q": typed}, headers={"Referer": "http://testserver/community/"})
    return [one.player.username for one in page.context.get("found", [])]


def test_search_forgives_case_diacritics_and_punctuation(db, client):
    accounts("Łukasz", "Żółć", "Алёна", "Мар’яна", "Ірина", "Jan_Kowalski", "Straße", "a.", "Anna")
    expected = {
        "lukasz": ["Łukasz"],
        "ŁUK": ["Łukasz"],
        "zolc": ["Żółć"],
        "z\u0307o\u0301": ["Żółć"],
        "АЛЕНА": ["Алёна"],
        "мар'яна": ["Мар’яна"],
        "марʼя": ["Мар’яна"],
        "маряна": ["Мар’яна"],
        "ирина": ["Ірина"],
        " jan kowalski ": ["Jan_Kowalski"],
        "strasse": ["Straße"],
        "\N{CYRILLIC CAPITAL LETTER A}nna": ["Anna"],
        "a.": ["a."],
        "An\0na": ["Anna"],
        "n": [],
        "%": [],
        "__": [],
    }
    assert {typed: found(client, typed) for typed in expected} == expected


def test_the_nearest_names_come_first_and_twenty_at_most(db, client):
    accounts("Joanna", "Annabel", "Änna", "anna", *(f"hanna{number:02}" for number in range(20)))
    names = found(client, "Anna")
    assert (names[:4], len(names)) == (["anna", "Änna", "Annabel", "Joanna"], 20)
    assert "There are more" in text(client.get("/community/found/", {"q": "anna"}))


def test_a_search_that_finds_nobody_says_why(db, client):
    for typed, words in (("z", "two letters"), ("<b>zz", "No player has"), ("z" * 31, "as long as that")):
        page = text(client.get("/community/", {"q": typed}))
        assert words in page
        assert "<b>zz" not in page


def test_search_leaves_out_guests_and_the_suspended_deleted_and_avoided(client, ala, borys):
    client.post("/tables/new/", {"nickname": "Olaf", "preset": "classic", "players": 3, "pace": "live"})
    _, suspended, deleted, blocker = accounts("Ola", "Ola2", "Ola3", "Ola4")
    suspend(suspended)
    erase(deleted)
    blocker.blocks.create(blocked=ala.user)
    assert (found(ala, "ola"), found(borys, "ola")) == (["Ola"], ["Ola", "Ola4"])
    assert found(ala, "guest") == found(ala, "deleted") == []


def test_adding_one_who_was_found_comes_back_to_the_search(ala):
    accounts("Jan_Kowalski")
    assert 'name="next" value="/community/?q=jan%20k"' in text(ala.get("/community/", {"q": "jan k"}))


def test_recent_opponents_are_suggested_until_they_are_asked_or_blocked(time, ala, borys, cezary):
    def suggested():
        return [one.player.username for one in ala.get("/community/").context["suggested"]]

    post(borys, open_table(ala), "sit")
    assert suggested() == []  # nothing was played
    for other in (cezary, borys, cezary):
        time.passes(minutes=1)
        friends_match(ala, other, pace="days")
    assert suggested() == ["Cezary", "Борис"]
    about(ala, "friend", cezary)
    assert suggested() == ["Борис"]
    about(borys, "block", ala)
    assert suggested() == []


def test_names_lead_to_profiles_but_never_from_inside_another_link(client, ala, borys, cezary):
    befriend(ala, borys)
    waiting = open_table(borys, public="on", pace="days")
    played = play_deals(friends_match(ala, borys, pace="days"), 1)
    same_cards = borys.post("/same-cards/", {"rules": "classic"}).url
    borys.post(f"{same_cards}invite/", {"name": "Ala"})
    deal = f"/tables/{played.id}/deals/1/"
    tables = [waiting.get_absolute_url(), f"/tables/{played.id}/review/", deal]
    for path in ("/", "/games/", "/lobby/", "/community/", "/same-cards/", same_cards, *tables):
        page = text(ala.get(path))
        assert link_to(borys) in page, path
        assert all("</a>" in part for part in page.split("<a ")[1:]), path


def test_a_guest_who_takes_an_accounts_name_leads_nowhere(client, ala, borys):
    table = open_table(client, nickname="Борис")
    page = text(ala.get(table.get_absolute_url()))
    assert "Борис (guest)" in page
    assert page.count('href="/players/') == 1  # her own, in the header

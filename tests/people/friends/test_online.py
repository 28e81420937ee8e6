import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.lobby.online import attendance, who
from games.lobby.online.attendance import Register
from games.models import Attendance, Friendship, Seat, Table
from games.people.moderation.suspension import suspend
from tests.cast import friends_match, open_table, post, rated_match, table_of, text
from tests.people.friends.circle import about, accounts, befriend, choose, connect, link_to
from tests.solo.sprints import begin


def test_a_process_writes_for_a_change_and_twice_a_minute_and_never_when_empty(time):
    register = Register("web")

    def after(seconds):
        time.passes_while_down(seconds=seconds)
        return register.take_due()

    assert after(600) is None
    for player_id in (1, 2, 2):
        register.arrive(player_id)
    assert [after(2), after(28), after(2)] == [[1, 2], None, [1, 2]]
    register.depart(2)  # one of two tabs
    register.depart(1)  # on the way to the next page
    assert after(2) is None
    register.arrive(1)
    assert after(20) is None
    register.depart(1)
    register.depart(2)
    assert [after(14), after(2), after(600)] == [[1, 2], [], None]


def test_processes_add_up_and_one_that_died_drops_out(time, client, ala, borys, cezary):
    connect(ala, borys, process="one")
    time.passes(seconds=60)
    connect(borys, cezary, process="two")
    assert who.everybody_here().count == 3
    time.passes(seconds=16)
    assert who.everybody_here().names.keys() == {borys.user.pk, cezary.user.pk}
    attendance.clean_up()
    connect(process="two")
    assert not Attendance.objects.exists()
    assert "Online now" not in text(client.get("/lobby/"))


def test_the_lobby_names_forty_and_draws_them_once_for_all(time, ala, django_assert_num_queries):
    guest = accounts("guest~1")[0]
    guest.is_guest = True
    guest.save()
    crowd = accounts(*(f"player{number}" for number in range(45)))
    attendance.write("web", [player.pk for player in (guest, *crowd)])
    here = who.everybody_here()
    assert (len(here.names), here.count, guest.pk in here.names) == (40, 46, False)
    with django_assert_num_queries(1):  # whether anything was written since
        assert who.everybody_here() == here


def sightings(viewer, person, table):
    lobby, friends = (text(viewer.get(path)) for path in ("/lobby/part/", "/community/friends/"))
    profile = text(viewer.get(person.user.get_absolute_url()))
    return {
        "lobby": link_to(person) in lobby.partition("Online now")[2],
        "to watch": table.id in lobby,
        "friends": "is-online" in friends,
        "friends, to watch": table.id in friends,
        "profile": "is-online" in profile,
        "profile, to watch": table.id in profile,
        "search": "is-online" in text(viewer.get("/community/found/", {"q": person.user.username})),
    }


def test_appearing_offline_holds_everywhere_at_once(time, ala, borys, cezary):
    befriend(ala, borys)
    table, _ = rated_match("duel", borys, cezary)
    connect(borys)
    assert all(sightings(ala, borys, table).values())
    choose(borys, "appears_offline")
    assert not any(sightings(ala, borys, table).values())
    assert who.everybody_here().count == 0
    assert table_of(ala.post("/players/Борис/invite/")).over_days


def test_an_opponent_who_appears_offline_keeps_the_table_from_being_offered(time, ala, borys, cezary):
    befriend(ala, borys)
    table, _ = rated_match("duel", borys, cezary)
    connect(borys, cezary)
    choose(cezary, "appears_offline")
    seen = {place for place, shown in sightings(ala, borys, table).items() if shown}
    assert seen == {"lobby", "friends", "profile", "search"}


def test_only_friends_see_what_one_plays_and_the_avoided_see_nothing(time, ala, borys, cezary):
    befriend(ala, borys)
    table = table_of(borys.post("/play/"))
    connect(borys)
    assert sightings(ala, borys, table)["friends, to watch"]
    seen = {place for place, shown in sightings(cezary, borys, table).items() if shown}
    assert seen == {"lobby", "profile", "search"}
    about(borys, "block", cezary)
    assert not any(sightings(cezary, borys, table).values())
    time.passes(seconds=31)  # the table's page is closed
    assert not sightings(ala, borys, table)["friends, to watch"]
    suspend(borys.user)
    assert "is-online" not in text(ala.get("/players/Борис/"))
    assert who.everybody_here().count == 0


def rematch_by_link(borys, cezary):
    first = friends_match(borys, cezary)
    post(cezary, first, "resign")
    borys.post(f"/tables/{first.id}/rematch/")
    return table_of(cezary.post(f"/tables/{first.id}/rematch/"))


def of_another_kind(borys, cezary):
    table = friends_match(borys, cezary)
    Table.objects.update(private=False, origin="tournament")
    return table


CLOSED = {
    "by link": (friends_match, "Playing a match"),
    "its rematch": (rematch_by_link, "Playing a match"),
    "a tournament's": (of_another_kind, "Playing a match"),
    "the ladder": (lambda borys, _: begin(borys, "/ladder/"), "Playing a sprint"),
    "the day's deals": (lambda borys, _: begin(borys, "/daily/"), "Playing a sprint"),
}


@pytest.mark.parametrize("kind", CLOSED)
def test_a_closed_tables_link_is_given_to_nobody(time, ala, borys, cezary, kind):
    befriend(ala, borys)
    start, words = CLOSED[kind]
    table = start(borys, cezary)
    Seat.objects.update(seen_at=timezone.now())
    connect(borys)
    assert words in text(ala.get("/community/"))
    assert not [place for place, shown in sightings(ala, borys, table).items() if shown and "watch" in place]


def test_the_page_takes_as_many_queries_for_many_friends_as_for_one(time, ala, borys):
    def queries():
        with CaptureQueriesContext(connection) as made:
            text(ala.get("/community/", {"q": "ри"}))
        return len(made)

    befriend(ala, borys)
    borys.post("/play/")
    open_table(ala)
    connect(borys)
    queries()  # marks the news as read
    few = queries()
    many = accounts(*(f"Ирина{number}" for number in range(15)))
    Friendship.objects.bulk_create(Friendship(player=ala.user, friend=friend) for friend in many)
    attendance.write("other", [friend.pk for friend in many])
    assert queries() == few

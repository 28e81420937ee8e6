import pytest
from django.test import Client

from games.lobby.rooms.seating import OPEN_TABLES
from games.table.models import Status, Table
from ratings.models import Result
from tests.cast import fresh, open_table, post, table_of, text, won_by_resignation

pytestmark = pytest.mark.django_db


def names(table):
    return [str(seat) for seat in table.seats.all()]


@pytest.mark.parametrize(
    ("choices", "players"),
    [({}, 3), ({"preset": "polish"}, 2), ({"preset": "strict", "players": 4, "level": "expert"}, 4)],
)
def test_one_post_starts_a_guest_against_bots(client, choices, players):
    table = table_of(client.post("/play/", choices))
    assert (table.status, table.rated, table.seats.exclude(bot="").count()) == (
        Status.PLAYING,
        False,
        players - 1,
    )
    assert table.id in text(client.get("/games/"))


@pytest.mark.parametrize(
    "choice", [{"preset": "bridge"}, {"players": "5"}, {"players": "x"}, {"level": "god"}]
)
def test_a_bad_choice_is_named(client, choice):
    response = client.post("/play/", choice)
    assert response.status_code == 400
    assert f"{next(iter(choice))}: Select a valid choice" in response.content.decode()
    assert not Table.objects.exists()


def test_a_guest_sits_down_with_a_nickname_that_stays_text(ala, client):
    table = open_table(ala)
    assert "This field is required" in post(client, table, "sit", nickname="  \u200b ")
    post(client, table, "sit", nickname="<i>Babcia</i>")
    assert names(table) == ["Ala", "<i>Babcia</i> (guest)", "Empty seat"]
    assert "&lt;i&gt;Babcia" in text(ala.get(table.get_absolute_url()))


def test_a_second_click_takes_no_second_seat_and_a_full_table_says_so(ala, borys, cezary):
    table = open_table(ala, players=2)
    post(borys, table, "sit")
    post(borys, table, "sit")
    assert "Every seat at this table is taken" in post(cezary, table, "sit")
    assert names(table) == ["Ala", "Борис"]


def test_only_the_host_starts_removes_and_cancels(ala, borys):
    table = open_table(ala)
    post(borys, table, "sit")
    for stranger in (borys, Client()):
        for command in ("start", "cancel", f"remove/{ala.user.pk}"):
            assert "Only the host" in post(stranger, table, command)
    post(ala, table, "start")
    assert names(table) == ["Ala", "Борис", "Stork bot"]
    assert "already begun" in post(ala, table, "cancel")


def test_a_removed_player_cannot_come_back(ala, borys):
    table = open_table(ala)
    post(borys, table, "sit")
    post(ala, table, f"remove/{borys.user.pk}")
    assert "You cannot join" in post(borys, table, "sit")


def test_the_table_passes_on_when_its_host_leaves_and_closes_when_all_have(ala, borys):
    table = open_table(ala)
    post(borys, table, "sit")
    post(ala, table, "leave")
    assert fresh(table).host == borys.user
    post(borys, table, "leave")
    assert "cancelled" in post(ala, table, "sit")


def test_a_friends_match_is_never_rated(ala, borys):
    table = open_table(ala, preset="polish", players=2)
    post(borys, table, "sit")
    post(ala, table, "start")
    post(ala, table, "resign")
    assert borys.seat(table).place == 1
    assert not Result.objects.exists()


def test_the_lobby_lists_public_tables_with_ratings(time, ala, borys, client):
    won_by_resignation("duel", ala, borys)
    public, by_link = open_table(ala, players=2, public="on"), open_table(borys)
    lobby = text(client.get("/lobby/"))
    assert public.id in lobby
    assert "1530" in lobby
    assert by_link.id not in lobby


def test_a_live_table_leaves_the_lobby_with_its_host_and_one_over_days_stays(time, ala, client):
    live, slow = open_table(ala, public="on"), open_table(ala, public="on", pace="days")
    time.passes(minutes=2)
    lobby = text(client.get("/lobby/"))
    assert (live.id in lobby, slow.id in lobby) == (False, True)


def test_an_unchanged_lobby_is_not_sent_again(ala, client):
    seen = {"Part-Digest": client.get("/lobby/part/")["Part-Digest"]}
    assert client.get("/lobby/part/", headers=seen).status_code == 204
    table = open_table(ala, public="on")
    assert table.id in text(client.get("/lobby/part/", headers=seen))


def test_a_full_public_table_starts_and_can_be_watched(ala, borys, client):
    table = open_table(ala, players=2, public="on")
    post(borys, table, "sit")
    assert fresh(table).status == Status.PLAYING
    assert "Watch" in text(client.get("/lobby/"))


def test_a_table_is_not_offered_to_watch_across_a_block(ala, borys, cezary):
    table = open_table(ala, players=2, public="on")
    post(borys, table, "sit")
    assert table.id in text(cezary.get("/lobby/"))
    borys.user.blocks.create(blocked=cezary.user)
    assert table.id not in text(cezary.get("/lobby/"))


def test_a_public_table_opens_again_without_whoever_was_not_ready(time, ala, borys):
    table = open_table(ala, players=2, public="on")
    time.passes(minutes=5)
    post(borys, table, "sit")
    assert fresh(table).status == Status.READY_CHECK
    time.passes(seconds=20)
    assert (fresh(table).status, names(table)) == (Status.OPEN, ["Empty seat", "Борис"])


def test_one_player_cannot_fill_the_lobby(ala):
    for _ in range(OPEN_TABLES):
        open_table(ala)
    assert "too many tables" in text(
        ala.post("/tables/new/", {"preset": "classic", "players": 3, "pace": "live"})
    )

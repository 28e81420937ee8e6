import pytest

from games.table.actions import moves, unrated_actions
from games.table.live_seats import live_seats
from games.table.models import Status, Table
from tests.accounts.test_signing_up import PASSWORD, sign_up
from tests.cast import Person, do, fresh, open_table, post, rated_match, table_of, text

pytestmark = pytest.mark.django_db


def sign_in(client):
    client.post("/accounts/login/", {"login": "Ala", "password": PASSWORD})


def test_a_guest_who_signs_up_keeps_their_games(client):
    table = table_of(client.post("/play/"))
    sign_up("Nowa", client=client)
    assert str(table.seats.first()) == "Nowa"
    assert table.id in text(client.get("/games/"))


def test_a_guest_who_signs_in_keeps_their_games_and_tables(client, ala):
    finished, hosted = table_of(client.post("/play/")), open_table(client, nickname="A")
    post(client, finished, "resign")
    sign_in(client)
    games = text(ala.get("/games/"))
    assert finished.id in games
    assert fresh(hosted).host == ala.user


def test_signing_in_never_gives_one_person_two_hands(client, ala, borys):
    waiting, playing = open_table(ala, pace="none"), open_table(ala, pace="none")
    for table in (waiting, playing):
        post(client, table, "sit", nickname="A")
    post(borys, playing, "sit")
    post(ala, playing, "start")
    sign_in(client)
    assert [seat.empty for seat in waiting.seats.all()] == [False, True, True]
    assert [seat.forfeited for seat in playing.seats.all()] == [False, True, False]
    assert fresh(playing).status == Status.PLAYING


def test_a_guest_has_no_profile(client):
    guest = table_of(client.post("/play/")).host
    assert client.get(f"/players/{guest.username}/").status_code == 404


def test_a_guests_live_tables_give_way_to_the_accounts_rated_match(time, client, ala, borys, cezary):
    with_bots = table_of(client.post("/play/"))
    Table.objects.update(pace="live")
    playing, waiting = open_table(borys, players=2), open_table(Person("Ola"))
    post(client, playing, "sit", nickname="Gość")
    post(borys, playing, "start")
    post(client, waiting, "sit", nickname="Gość")
    assert (fresh(playing).status, waiting.seats.exclude(player=None).count()) == (Status.PLAYING, 2)
    rated, _ = rated_match("duel", ala, cezary)
    client.post("/accounts/login/", {"login": "Ala", "password": "ten beats king"})
    assert [seat.table for seat in live_seats().filter(player=ala.user)] == [rated]
    assert (ala.seat(playing).mover, ala.seat(with_bots).mover) == ("stand_in", "player")
    assert not waiting.seats.filter(player=ala.user).exists()
    post(ala, rated, "resign")
    do(playing, moves.take_seat_back, ala)
    do(with_bots, unrated_actions.resume, ala)
    assert live_seats().filter(player=ala.user).count() == 2

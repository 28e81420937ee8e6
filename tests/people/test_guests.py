import pytest

from games.table.models import Status
from tests.accounts.test_signing_up import PASSWORD, sign_up
from tests.cast import fresh, open_table, post, table_of, text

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

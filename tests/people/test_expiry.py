from django.test import Client

from accounts.models import User
from games.models import Table
from games.people.personal_data import expiry
from games.table.models import Status
from games.tasks import clean_up
from tests.cast import fresh, open_table, post, table_of, text


def guests():
    return User.objects.filter(is_guest=True, is_deleted=False)


def idle_guests(count):
    return [User.objects.create_user(f"guest~{number}", is_guest=True) for number in range(count)]


def later(time, **span):
    time.passes_while_down(**span)
    clean_up()


def test_a_guest_with_nothing_goes_after_a_week_and_an_account_never(time, ala):
    _, saver = idle_guests(2)
    saver.rule_sets.create(name="Ours", preset="classic", options={})
    later(time, days=6)
    assert guests().count() == 2
    later(time, days=2)
    assert set(User.objects.all()) == {saver, ala.user}
    later(time, days=1000)
    assert User.objects.get().username == "Ala"


def test_a_guest_who_played_bots_goes_with_their_games_after_half_a_year(time, client):
    client.post("/play/")
    later(time, days=179)
    assert Table.objects.exists()
    later(time, days=2)
    assert not Table.objects.exists()
    assert not User.objects.exists()
    assert "no games yet" in text(client.get("/games/"))


def test_a_guest_who_keeps_coming_outlives_their_first_cookie(time, client):
    table = table_of(client.post("/play/"))
    for _ in range(4):
        later(time, days=170)
        assert table.id in text(client.get("/games/"))


def test_a_guest_stays_while_a_match_with_people_lasts_and_is_nameless_afterwards(time, client, ala):
    table = open_table(ala, players=2, pace="none")
    post(client, table, "sit", nickname="Ola")
    post(ala, table, "start")
    later(time, days=200)
    assert (guests().count(), fresh(table).status) == (1, Status.PLAYING)
    post(ala, table, "resign")
    later(time, days=8)
    assert [str(seat) for seat in table.seats.all()] == ["Ala", "Deleted player"]


def test_a_run_is_bounded_and_those_who_stay_hold_nobody_up(time, monkeypatch):
    monkeypatch.setattr(expiry, "STEPS", 2)
    for _ in range(2):
        Client().post("/play/")
    time.passes_while_down(hours=1)
    idle_guests(3)
    left = []
    for _ in range(3):
        later(time, days=8)
        left.append(guests().count())
    assert left == [5, 3, 2]


def test_many_games_are_cleared_over_several_runs(time, monkeypatch, client):
    monkeypatch.setattr(expiry, "STEPS", 2)
    for _ in range(3):
        client.post("/play/")
    later(time, days=181)
    assert Table.objects.count() == 1
    later(time, hours=1)
    assert not User.objects.exists()


def test_one_guest_who_cannot_be_erased_stops_no_other(time, monkeypatch):
    stuck, _ = idle_guests(2)
    monkeypatch.setattr(expiry, "_dropped", lambda row: 1 / (row.get() != stuck) and row.delete())
    later(time, days=8)
    assert list(User.objects.all()) == [stuck]

from datetime import UTC, datetime, timedelta

import pytest

from games.people import vacation
from games.table.models import Status, Table
from games.table.timing import uptime
from tests.cast import fresh, friends_match, move, text


@pytest.fixture
def table(time, ala, borys):
    time.passes_until(datetime(2040, 3, 1, tzinfo=UTC), ala, borys)
    return friends_match(ala, borys, pace="days", forced="never")


def test_it_stops_only_that_players_clock(time, table, ala, borys):
    time.passes(days=1)
    ala.post("/vacation/", {"days": 10})
    time.passes(days=9)
    move(table)
    time.passes(days=1)
    move(table)
    assert [seat.bank for seat in table.seats.all()] == [timedelta(days=2, hours=12)] * 2


def test_the_clock_starts_again_by_itself(time, table, ala):
    ala.post("/vacation/", {"days": 10})
    time.passes(days=10)
    time.passes(days=2, hours=23)
    assert fresh(table).status == Status.PLAYING
    time.passes(hours=1)
    assert fresh(table).status == Status.ABORTED


def test_one_that_ends_while_the_site_is_down_costs_nothing(time, table, ala):
    ala.post("/vacation/", {"days": 1})
    time.passes_while_down(days=9)
    uptime.beat("web")
    time.passes(seconds=1)
    move(table)
    assert ala.seat(table).bank == timedelta(days=3, hours=12)


def test_thirty_days_a_year_with_unused_ones_given_back(time, table, ala):
    ala.post("/vacation/", {"days": 20})
    ala.post("/vacation/", {"days": 5})
    time.passes(days=4)
    ala.post("/vacation/", {"end": ""})
    assert ala.seat(table).vacation_until is None
    assert "less than or equal to 26" in text(ala.post("/vacation/", {"days": 27}))
    time.passes(days=310)
    assert vacation.days_left(fresh(ala.user)) == 30


def test_it_covers_a_match_begun_during_it_but_no_live_one(table, ala, borys):
    ala.post("/vacation/", {"days": 5})
    assert ala.seat(friends_match(ala, borys, pace="fast-days")).vacation_until
    assert not ala.seat(friends_match(ala, borys, pace="live")).vacation_until


def test_nobody_is_matched_while_on_it(table, ala, borys):
    ala.post("/vacation/", {"days": 5})
    for person in (ala, borys):
        person.post("/queue/", {"pool": "duel-daily"})
    assert Table.objects.count() == 1

from dataclasses import replace
from datetime import timedelta

import pytest

from games.lobby.terms import POOLS
from games.table.actions import moves
from games.table.models import Status
from games.table.timing import uptime
from ratings.models import Result
from tests.cast import (
    do,
    fresh,
    friends_match,
    move,
    play_deals,
    post,
    rated_match,
    sweep,
    won_by_resignation,
)


def places(table):
    return [seat.place for seat in table.seats.all()]


def all_have_acted(table):
    return table.to_act is not None and not table.seats.filter(has_acted=False).exists()


@pytest.fixture
def live(time, ala, borys, cezary):
    """A rated match for three in which everybody has moved, with seat 0 to act."""
    table, people = rated_match("classic", ala, borys, cezary)
    return time.plays(table, lambda table: all_have_acted(table) and table.to_act == 0), people


def run_out(time, table):
    time.passes(table.seats.all(), seconds=20 + table.seats.get(number=fresh(table).to_act).bank.seconds)


def test_the_bank_runs_after_the_delay_and_grows_after_a_deal(time, live):
    table, (first, *_) = live
    time.passes(table.seats.all(), seconds=70)
    move(table)
    assert first.seat(table).bank == timedelta(seconds=70)
    time.plays(table, lambda table: table.sheet.exists())
    assert [seat.bank.seconds for seat in table.seats.all()] == [90, 120, 120]


def test_a_stand_in_moves_on_a_timeout_and_keeps_the_seat_until_it_is_taken_back(time, live):
    table, (first, *_) = live
    time.passes(table.seats.all(), seconds=139)
    assert fresh(table).version == table.version
    time.passes(table.seats.all(), seconds=1)
    assert table.moves.last().mover == "stand_in"
    time.plays(table, lambda table: table.moves.filter(mover="stand_in").count() == 3)
    do(table, moves.take_seat_back, first)
    seat = first.seat(table)
    assert (seat.mover, seat.timeouts, seat.forfeited) == ("player", 1, False)


def test_the_third_timeout_is_a_forfeit_and_the_others_play_on(time, live):
    table, (first, *_) = live
    for _ in range(3):
        assert not first.seat(table).forfeited
        do(table, moves.take_seat_back, first)
        time.plays(table, lambda table: table.to_act == 0)
        run_out(time, table)
    assert first.seat(table).forfeited
    assert fresh(table).status == Status.PLAYING


def test_two_minutes_away_is_a_forfeit_even_off_turn(time, live):
    table, (_, second, _) = live
    time.passes(table.seats.exclude(number=1), seconds=119)
    assert not second.seat(table).forfeited
    time.passes(table.seats.exclude(number=1), seconds=6)
    assert second.seat(table).forfeited


def test_of_two_forfeits_the_earlier_is_lower_and_the_match_ends(live):
    table, (first, _, third) = live
    post(third, table, "resign")
    post(first, table, "resign")
    assert places(table) == [2, 1, 3]
    assert [person.user.ratings.get().shown for person in live[1]] == [1500, 1540, 1460]


def test_leaving_dodges_nothing_though_the_stand_in_plays_to_the_end(time, ala, borys, cezary, monkeypatch):
    terms = POOLS["short-daily"]
    monkeypatch.setitem(POOLS, "short-daily", replace(terms, rules=replace(terms.rules, deal_limit=3)))
    table, (first, *_) = rated_match("short-daily", ala, borys, cezary)
    post(first, table, "resign")
    assert time.plays(table).status == Status.FINISHED
    assert first.seat(table).place == 3
    assert first.user.ratings.get().shown == 1460


@pytest.mark.parametrize(("pool", "wait"), [("duel", {"seconds": 140}), ("duel-daily", {"days": 3})])
def test_never_moving_aborts_a_match_once_and_loses_the_next(time, ala, borys, pool, wait):
    def ala_never_moves():
        table, _ = rated_match(pool, ala, borys)
        time.plays(table, lambda table: table.to_act == ala.seat(table).number)
        time.passes(table.seats.all(), **wait)
        return fresh(table)

    assert ala_never_moves().status == Status.ABORTED
    assert not Result.objects.exists()
    assert ala.seat(ala_never_moves()).place == 2
    assert ala.user.ratings.get().shown == 1470


def test_an_abort_is_forgotten_after_ten_rated_games(time, settings, ala, borys):
    settings.RATED_GAMES_A_DAY = 100
    for _ in range(2):
        table, _ = rated_match("duel", ala, borys)
        time.plays(table, lambda table: table.to_act == ala.seat(table).number)
        run_out(time, table)
        assert fresh(table).status == Status.ABORTED
        for _ in range(5):
            time.passes(seconds=1)
            won_by_resignation("duel", ala, borys)
            won_by_resignation("duel", borys, ala)


def test_over_days_a_move_earns_time_up_to_the_cap(time, ala, borys):
    table, people = rated_match("duel-daily", ala, borys)
    first = people[table.to_act]
    time.passes(days=1)
    move(table)
    assert first.seat(table).bank == timedelta(days=2, hours=12)
    play_deals(table, 2)
    assert first.seat(table).bank == timedelta(days=5)


def test_over_days_an_empty_bank_is_a_forfeit(time, ala, borys):
    table, people = rated_match("duel-daily", ala, borys)
    table = time.plays(table, all_have_acted)
    time.passes(days=6)
    assert people[table.to_act].seat(table).place == 2


@pytest.mark.parametrize("first_back", ["web", "sweep"])
def test_downtime_is_given_back(time, live, first_back):
    table, (first, *_) = live
    time.passes(table.seats.all(), seconds=30)
    time.passes_while_down(hours=2)
    sweep()
    uptime.beat(first_back)
    sweep()
    time.passes_while_down(minutes=10)
    uptime.beat("web")
    uptime.beat("sweep")
    time.passes(seconds=10)
    assert fresh(table).version == table.version
    move(table)
    assert first.seat(table).bank == timedelta(seconds=100)


def test_a_table_without_a_clock_waits_for_ever(time, ala, borys):
    table = friends_match(ala, borys, pace="none")
    time.passes(days=400)
    assert fresh(table).version == table.version


def test_after_downtime_a_player_with_seconds_left_has_time_to_reconnect(time, live):
    table, _ = live
    time.passes(table.seats.all(), seconds=139)
    time.passes_while_down(minutes=1)
    uptime.beat("web")
    uptime.beat("sweep")
    time.passes(seconds=19)
    assert fresh(table).version == table.version
    time.passes(seconds=2)
    assert fresh(table).version > table.version


def test_while_the_sweep_is_away_credit_comes_in_steps_and_adds_up(time, live):
    table, _ = live
    time.passes(table.seats.all(), seconds=30)
    credits = set()
    for _ in range(14):
        time.passes_while_down(seconds=1)
        uptime.beat("web")
        credits.add((fresh(table).turn_started_at - table.turn_started_at).seconds)
    uptime.beat("sweep")
    assert credits == {0, 6, 12}
    assert fresh(table).turn_started_at - table.turn_started_at == timedelta(seconds=14)

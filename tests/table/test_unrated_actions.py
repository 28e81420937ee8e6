from datetime import timedelta

import pytest

from games.refusals import RefusedError
from games.table.actions import moves, unrated_actions
from games.table.models import Status
from tests.cast import do, fresh, friends_match, move, post, rated_match


@pytest.fixture
def table(time, ala, borys):
    return friends_match(ala, borys)


def test_nobody_forfeits_on_time(time, table, ala):
    for _ in range(4):
        do(table, moves.take_seat_back, ala)
        time.plays(table, lambda table: table.to_act == 0)
        time.passes(minutes=5)
    seat = ala.seat(table)
    assert (seat.timeouts, seat.forfeited, fresh(table).status) == (4, False, Status.PLAYING)


def test_a_match_that_everybody_has_left_waits_after_the_deal(time, table):
    for _ in range(80):
        time.passes(minutes=5)
    assert table.sheet.count() == 1
    assert fresh(table).status == Status.PLAYING


def test_a_pause_stops_the_clock_and_the_play(time, table, ala, borys):
    time.passes(seconds=30)
    do(table, unrated_actions.pause, borys)
    time.passes(hours=1)
    with pytest.raises(RefusedError, match="paused"):
        move(table)
    do(table, unrated_actions.resume, ala)
    move(table)
    assert ala.seat(table).bank == timedelta(seconds=110)


def test_a_bot_plays_for_an_absent_friend_until_they_return(time, table, ala, borys):
    with pytest.raises(RefusedError, match="not_absent"):
        do(table, unrated_actions.hand_to_bot, borys, 0)
    time.passes(table.seats.filter(number=1), seconds=31)
    do(table, unrated_actions.hand_to_bot, borys, 0)
    time.passes(seconds=1)
    assert table.moves.last().mover == "bot"
    do(table, moves.take_seat_back, ala)
    assert ala.seat(table).mover == "player"


def test_a_match_is_called_off_only_while_someone_is_away(time, table, borys):
    with pytest.raises(RefusedError, match="not_absent"):
        do(table, unrated_actions.call_off, borys)
    time.passes(table.seats.filter(number=1), seconds=31)
    do(table, unrated_actions.call_off, borys)
    assert fresh(table).status == Status.ABORTED


def test_over_days_the_others_decide_once_the_bank_is_empty(time, ala, borys):
    table = friends_match(ala, borys, pace="days")
    table = time.plays(table, lambda table: table.to_act == 0 and ala.seat(table).has_acted)
    time.passes(days=2)
    with pytest.raises(RefusedError, match="not_absent"):
        do(table, unrated_actions.hand_to_bot, borys, 0)
    time.passes(days=30)
    assert fresh(table).version == table.version
    do(table, unrated_actions.hand_to_bot, borys, 0)
    assert ala.seat(table).mover == "bot"


@pytest.mark.parametrize("command", [unrated_actions.pause, unrated_actions.call_off])
def test_a_rated_match_forgives_nothing(ala, borys, command):
    table, _ = rated_match("duel", ala, borys)
    with pytest.raises(RefusedError, match="rated"):
        do(table, command, ala)


def test_a_match_stays_paused_while_one_of_its_players_is_in_a_rated_one(time, table, ala, borys, cezary):
    do(table, unrated_actions.pause, ala)
    rated, _ = rated_match("duel", ala, cezary)
    for person, why in ((ala, "You are in a live match"), (borys, "Ala is in a rated match")):
        with pytest.raises(RefusedError, match="busy") as refused:
            do(table, unrated_actions.resume, person)
        assert why in refused.value.message
    post(ala, rated, "resign")
    do(table, unrated_actions.resume, borys)
    assert fresh(table).paused_at is None


def test_a_bot_keeps_the_seat_of_somebody_who_is_in_a_rated_match(time, table, ala, borys, cezary):
    do(table, unrated_actions.pause, ala)
    time.passes(seconds=31)
    rated_match("duel", ala, cezary)
    do(table, unrated_actions.hand_to_bot, borys, 0)
    do(table, unrated_actions.resume, borys)
    with pytest.raises(RefusedError, match="busy"):
        do(table, moves.take_seat_back, ala)
    if fresh(table).to_act != 0:
        move(table)
    with pytest.raises(RefusedError, match="busy"):
        move(table)


def test_a_rated_match_over_days_keeps_nobody_from_resuming(table, ala, cezary):
    do(table, unrated_actions.pause, ala)
    rated_match("duel-daily", ala, cezary)
    do(table, unrated_actions.resume, ala)
    assert fresh(table).paused_at is None

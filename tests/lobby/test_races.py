"""Real threads on real connections."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Barrier, Semaphore

import pytest
from django.db import connection
from django.utils import timezone

from accounts.database.advisory_lock import advisory_lock
from games.bots import stand_in
from games.engine.view import seat_view
from games.lobby.ranked import matchmaker, queue
from games.lobby.rooms import seating
from games.lobby.rooms.starting import Visitor
from games.lobby.terms import LIVE_POOLS
from games.refusals import RefusedError
from games.table.actions import moves
from games.table.models import Seat, Uptime
from games.table.socket import consumer
from games.table.storage.history import replay_log
from games.table.timing import scheduler
from ratings.ledger import rebuild, record_result
from ratings.models import Rating, Result
from tests.cast import Person, do, fresh, friends_match, open_table, rated_match
from tests.security.world import open_sockets

pytestmark = pytest.mark.django_db(transaction=True)


def race(*runners):
    start = Barrier(len(runners))

    def run(runner):
        start.wait()
        try:
            with suppress(RefusedError):
                runner()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(runners)) as threads:
        list(threads.map(run, runners))


def test_many_tabs_and_matchmakers_put_nobody_in_two_live_matches():
    visitors = [Visitor(Person(f"p{number}").user, str(number)) for number in range(7)]
    tabs = [partial(queue.join, visitor, pool) for visitor in visitors for pool in (*LIVE_POOLS, "duel")]
    race(*tabs, matchmaker.make_matches, matchmaker.make_matches)
    seated = Counter(Seat.objects.values_list("player", flat=True))
    assert len(seated) >= 6
    assert set(seated.values()) == {1}


def test_the_last_seat_goes_to_one_player(ala):
    table = open_table(ala, players=2, public="on")
    race(*(partial(seating.sit, table.id, Visitor(Person(f"p{number}").user, "")) for number in range(6)))
    assert table.moves.count() == 1
    assert table.seats.exclude(player=None).count() == 2


def test_a_move_and_its_timeout_make_one_move(time, ala, borys):
    for _ in range(10):
        table = friends_match(ala, borys)
        time.passes_while_down(seconds=140)
        Uptime.objects.update(web=timezone.now(), sweep=timezone.now())
        action = stand_in.choose(seat_view(table.load_match(), 0))
        timeout = partial(scheduler.advance, table.id, table.version)
        race(timeout, partial(do, table, moves.act, ala, table.version, action), timeout)
        [mover] = table.moves.filter(seat=0).values_list("mover", flat=True)
        assert ala.seat(table).timeouts == (mover == "stand_in")
        assert replay_log(fresh(table))[0] == fresh(table).load_match()


def test_a_result_delivered_many_times_at_once_counts_once(ala, borys):
    places = {ala.user.pk: 1, borys.user.pk: 2}
    race(*[partial(record_result, "one", "duel", places, from_queue=True, played_at=timezone.now())] * 6)
    assert sorted(Rating.objects.values_list("value", "games")) == [(1470, 1), (1530, 1)]


def test_matches_that_end_together_all_count_and_agree_with_a_rebuild(ala, borys):
    tables = [rated_match("duel-daily", ala, borys)[0] for _ in range(5)]
    race(*(partial(do, table, moves.resign, person) for table in tables for person in (ala, borys)))
    ratings = sorted(Rating.objects.values_list("player", "value", "games"))
    assert Result.objects.count() == ratings[0][2] == 5
    rebuild()
    assert sorted(Rating.objects.values_list("player", "value", "games")) == ratings


@pytest.mark.parametrize("covered", [True, False])
def test_a_move_waits_for_the_lobby_only_if_it_takes_a_seat_back(time, ala, borys, monkeypatch, covered):
    table, locks = friends_match(ala, borys), []
    table.seats.filter(number=0).update(covered_by="stand_in" if covered else "")

    def noted(name):
        locks.append((name, connection.in_atomic_block))  # no table may be locked yet
        return advisory_lock(name)

    monkeypatch.setattr(consumer, "advisory_lock", noted)
    action = stand_in.choose(seat_view(table.load_match(), 0))
    with open_sockets() as connect:
        socket = connect(ala, f"/ws/tables/{table.id}/")
        assert socket.refusal_of({"type": "act", "version": table.version, "action": str(action)}) is None
    assert (locks, ala.seat(table).mover) == ([("lobby", False)] * covered, "player")


def test_those_who_wait_for_a_lock_leave_the_connections_to_others():
    """They are more than PostgreSQL's pool has, and each has used the database before it waits."""
    waiters, arrived = 24, Semaphore(0)

    def wait():
        try:
            Seat.objects.exists()
            arrived.release()
            with advisory_lock("lobby"):
                pass
        finally:
            connection.close()

    with ThreadPoolExecutor(waiters) as threads, advisory_lock("lobby"):
        waiting = [threads.submit(wait) for _ in range(waiters)]
        assert all(arrived.acquire(timeout=30) for _ in range(waiters))
    assert [one.exception() for one in waiting] == [None] * waiters

"""Many join one queue at once."""

import pytest

from accounts.models import Block, User
from games.lobby.models import Ticket
from games.lobby.ranked import matchmaker, queue
from games.lobby.rooms.starting import Visitor
from games.table.models import Table
from tests.cast import rated_match


@pytest.fixture
def rush(time, monkeypatch):
    monkeypatch.setattr(queue, "RUSH", 0)


def crowd(count):
    players = [User.objects.create_user(f"player{number}") for number in range(count)]
    assert [queue.join(Visitor(player, player.username), "duel") for player in players] == [None] * count
    return players


def test_joining_takes_no_lock_and_the_worker_seats_a_batch_at_a_time(rush, monkeypatch):
    monkeypatch.setattr(matchmaker, "BATCH", 4)
    monkeypatch.setattr(queue, "lobby_lock", None)
    crowd(7)
    counts = [Table.objects.count()]
    for _ in range(3):
        matchmaker.make_matches()
        counts.append(Table.objects.count())
    assert counts == [0, 2, 3, 3]


def test_a_rush_begins_with_many_arrivals_and_passes(time, monkeypatch):
    monkeypatch.setattr(queue, "RUSH", 2)
    visitors = [Visitor(User.objects.create_user(f"player{number}"), "") for number in range(5)]
    assert [bool(queue.join(one, "duel")) for one in visitors[:2]] == [False, True]
    Ticket.objects.all().delete()  # as when their match has begun
    assert [bool(queue.join(one, "duel")) for one in visitors[2:4]] == [False, False]
    time.passes_while_down(seconds=11)
    queue.join(visitors[4], "duel")
    assert Table.objects.count() == 2


@pytest.mark.parametrize("meanwhile", ["leaves", "blocks"])
def test_a_draw_is_checked_again_under_the_lock(rush, meanwhile):
    one, other = crowd(2)
    [group] = matchmaker._groups("duel")
    if meanwhile == "leaves":
        queue.leave(one)
    else:
        Block.objects.create(by=one, blocked=other)
    matchmaker._seat_if_still_free("duel", group)
    assert not Table.objects.exists()


def test_a_ticket_that_crossed_with_a_seating_is_taken_back(time, ala, borys):
    rated_match("duel", ala, borys)
    Ticket.objects.create(player=ala.user, pool="classic")
    matchmaker.make_matches()
    assert not Ticket.objects.exists()

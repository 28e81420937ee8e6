"""Requests take turns, and past what the site can carry newcomers are told so."""

import asyncio
import sys
from threading import Event

import pytest
from django.db import connection, transaction

from accounts.models import User
from games.realtime import database_threads, right_of_way
from games.realtime.database_threads import Lateness
from thousand_site.http import admission, gate
from thousand_site.http.admission import Admission
from thousand_site.http.gate import Gate, Rank


class Door:
    """Before an application that answers when it is let."""

    def __init__(self):
        self.begun, self.may_answer = [], asyncio.Event()
        self.admission = Admission(self._application, self._application)

    async def _application(self, scope, receive, send):
        self.begun.append(scope["path"])
        assert (await receive())["body"] == b"form"
        await self.may_answer.wait()
        await send({"type": "http.response.start", "status": 200})

    async def ask(self, path, cookie="", method="GET", leaving=False):
        """A task, which comes to the messages of the answer."""
        incoming, sent = asyncio.Queue(), []
        incoming.put_nowait({"type": "http.request", "body": b"form"})
        if leaving:
            incoming.put_nowait({"type": "http.disconnect"})

        async def send(message):
            sent.append(message)

        async def request():
            scope = {
                "type": "http",
                "method": method,
                "path": path,
                "headers": [(b"cookie", cookie.encode())],
            }
            await self.admission.page(scope, incoming.get, send)
            return sent

        task = asyncio.create_task(request())
        for _ in range(5):
            await asyncio.sleep(0)
        return task


@pytest.fixture(autouse=True)
def _nothing_is_slow(monkeypatch):
    monkeypatch.setattr(gate, "LONG", 60)


def test_players_go_first_newcomers_last_and_whoever_has_left_not_at_all():
    async def crowd():
        door = Door()
        tasks = [await door.ask(path) for path in ("/1", "/2", "/newcomer")]
        tasks += [await door.ask("/gone", leaving=True), await door.ask("/known", "sessionid=x")]
        tasks += [await door.ask(path) for path in ("/tables/T/", "/readyz", "/static/a.js")]
        assert door.begun == ["/1", "/2", "/readyz", "/static/a.js"]
        door.may_answer.set()
        await asyncio.gather(*tasks)
        return door.begun[4:]

    assert asyncio.run(crowd()) == ["/tables/T/", "/known", "/newcomer"]


def test_a_tables_page_is_held_back_while_sockets_wait(monkeypatch):
    async def crowd():
        door = Door()
        monkeypatch.setattr(Gate, "longest_wait", 4)
        for path in ("/tables/T/", "/tables/T/sheet/"):
            await door.ask(path)
        return door.begun

    assert asyncio.run(crowd()) == ["/tables/T/sheet/"]


def test_slow_work_lets_other_work_begin_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(gate, "LONG", 0)

    async def crowd():
        narrow = Gate(1, 3)
        turns = [narrow.ask(Rank.KNOWN) for _ in range(4)]
        assert [turn.done() for turn in turns] == [True, False, False, False]
        await turns[2]
        await asyncio.wait([turns[3]], timeout=0.01)
        assert not turns[3].done()
        narrow.leave(turns[0])
        assert turns[3].done()

    asyncio.run(crowd())


def test_whoever_has_waited_too_long_is_told_in_their_language(monkeypatch):
    monkeypatch.setitem(admission.PATIENCE, Rank.NEWCOMER, 0.01)

    async def crowd():
        door = Door()
        for _ in range(2):
            await door.ask("/", "sessionid=x")
        return await (await door.ask("/", "django_language=pl"))

    head, body = asyncio.run(crowd())
    assert head["status"] == 503
    assert {b"Retry-After", b"Refresh"} <= dict(head["headers"]).keys()
    assert "Serwis jest przeciążony" in body["body"].decode()


def test_while_moves_are_late_only_tables_and_the_way_back_to_them_are_served(monkeypatch):
    monkeypatch.setattr(database_threads, "moves_are_late", lambda: True)

    async def answer(path):
        door = Door()
        door.may_answer.set()
        return await (await door.ask(path, "sessionid=x", "POST"))

    for path in (
        "/tables/T/ready/",
        "/tables/T/part/",
        "/scorepad/P/write/",
        "/games/",
        "/accounts/login/",
        "/static/a.js",
        "/healthz",
    ):
        assert asyncio.run(answer(path))[0]["status"] == 200
    for path in ("/", "/play/", "/queue/", "/tables/new/"):
        head, body = asyncio.run(answer(path))
        assert head["status"] == 503
        assert b"Refresh" not in dict(head["headers"])
        assert b"Nothing was done" in body["body"]


def test_only_a_queue_of_moves_that_stands_counts_as_too_many():
    lateness, stood = Lateness(), []
    for now, waited in enumerate([1, 1, 0, 1, 1, 1, 1]):
        lateness.note(now - waited, now)
        stood.append(lateness.stands(now))
    assert stood == [False] * 6 + [True]
    assert not lateness.stands(10)


def test_a_move_does_not_wait_for_the_other_threads():
    async def crowd():
        done = Event()
        others = asyncio.gather(*(database_threads.in_thread(done.wait, 10) for _ in range(20)))
        await asyncio.sleep(0)
        await database_threads.in_moves_lane(done.set)
        return await others

    assert all(asyncio.run(crowd()))


@pytest.mark.django_db(transaction=True)
def test_other_threads_pause_for_a_move_unless_they_hold_locks(monkeypatch):
    pauses = []
    monkeypatch.setattr(right_of_way, "LONGEST_PAUSE", 60)
    monkeypatch.setattr(right_of_way._clear, "wait", pauses.append)
    with connection.execute_wrapper(right_of_way.before_statement):
        User.objects.exists()
        assert not pauses
        with transaction.atomic(), right_of_way.moving():
            User.objects.exists()
        assert not pauses
        asyncio.run(database_threads.in_moves_lane(right_of_way.give_way))
        assert not pauses
        with right_of_way.moving():
            User.objects.exists()
        assert len(pauses) == 1
        monkeypatch.setattr(right_of_way, "LONGEST_PAUSE", 0)  # as in a spell that has lasted
        with right_of_way.moving():
            User.objects.exists()
    assert len(pauses) == 1


def test_threads_change_more_often_until_the_last_move_is_made():
    with right_of_way.moving():
        with right_of_way.moving():
            pass
        during = sys.getswitchinterval()
    assert during < sys.getswitchinterval() / 5

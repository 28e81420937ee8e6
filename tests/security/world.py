"""What the security tests share: every route, every row of the database, and a real socket."""

import asyncio
import json
import random
from contextlib import contextmanager
from threading import Thread

from channels.testing import WebsocketCommunicator
from django.db import connection
from django.test import Client
from django.urls import URLResolver, get_resolver

from games.engine.match import Match
from games.engine.options import PRESETS
from games.engine.record import write_record
from games.people.moderation.suspension import suspend
from tests.cast import Person
from tests.engine.chance import play
from thousand_site.routing import sockets

RECORD = json.dumps(write_record(play(Match.begin(PRESETS["classic"]), random.Random(0), 1)[1]))
ROLES = ("stranger", "guest", "spectator", "other seat", "suspended", "owner")


def cast(owner, other_seat):
    """A browser for each role. The suspended account's still has its cookie."""
    guest, suspended = Client(), Person("Suspended")
    guest.post("/play/")
    suspend(suspended.user)
    return dict(zip(ROLES, (Client(), guest, Person("Spectator"), other_seat, suspended, owner), strict=True))


def routes(patterns=None, prefix=""):
    """Each route as it is written, with its pattern."""
    found = {}
    for one in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(one.pattern).removeprefix("^")
        found = (routes(one.url_patterns, route) if isinstance(one, URLResolver) else {route: one}) | found
    return found


def everything():
    """All rows of all tables, but for the sessions."""
    with connection.cursor() as cursor:
        rows = {}
        for table in set(connection.introspection.table_names(cursor)) - {"django_session"}:
            cursor.execute(f'SELECT * FROM "{table}" ORDER BY 1')
            rows[table] = cursor.fetchall()
    return rows


class Socket:
    """The site's own consumer, opened with a browser's cookies. `frames` keeps all that it has sent."""

    def __init__(self, loop, browser, path):
        self.loop, self.frames = loop, []
        cookies = "; ".join(f"{name}={one.value}" for name, one in browser.cookies.items())
        headers = [(b"host", b"localhost"), (b"cookie", cookies.encode())]
        self.line = WebsocketCommunicator(sockets, path, headers)
        self.open, _ = self._run(self.line.connect(30))

    def send(self, message):
        self._run(self.line.send_json_to(message))

    def until(self, wanted):
        """Reads on to the first message that is wanted. None if the socket closes first."""
        while self.open:
            event = self._run(self.line.receive_output(30))
            self.open = event["type"] == "websocket.send"
            if self.open:
                self.frames.append(event["text"])
                if wanted(message := json.loads(event["text"])):
                    return message
        return None

    def refusal_of(self, message):
        """The error's code, or None. Answers come in order, so an unreadable message marks the end."""
        self.send(message)
        self.send({})
        first = self.until(lambda answer: answer["type"] == "error")
        if first is None:
            return "closed"
        if first["code"] == "malformed":
            return None
        self.until(lambda answer: answer.get("code") == "malformed")
        return first["code"]

    def close(self):
        self._run(self.line.disconnect(timeout=30))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()


@contextmanager
def open_sockets():
    """Yields a function that opens sockets. They run on a loop of their own, as beside a server's views."""
    loop, opened = asyncio.new_event_loop(), []
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def connect(browser, path):
        opened.append(Socket(loop, browser, path))
        return opened[-1]

    try:
        yield connect
    finally:
        for socket in opened:
            socket.close()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()

"""Simulated players on real sockets, many to a process."""

import asyncio
import json
import random
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.stack.remote import cautious

SILENCE = 15  # as in the browser


def open_socket(port, path, session):
    cookie = {"Cookie": f"sessionid={session}"}
    url = f"ws://127.0.0.1:{port}/ws{path}"
    quiet = {"ping_interval": None, "close_timeout": 1, "max_queue": None}
    return connect(url, additional_headers=cookie, proxy=None, open_timeout=30, **quiet)


class Crowd:
    """Everybody plays cautiously, thinks for about `think` seconds, and comes back after any failure."""

    def __init__(self, ports, think=0.0, seed=0):
        self.ports, self.think, self.rng = list(ports), think, random.Random(seed)
        self.acknowledged = []  # table, version, seat and action
        self.sent = []  # likewise, acknowledged or not
        self.pondering = set()  # the tables at which nobody moves for now
        self.allowed = None  # the moves in all, after which everybody waits
        self.versions = {}
        self.reconnections = 0

    async def play(self, tables):
        """Until these matches are over."""
        await asyncio.gather(*(self._sit(t["id"], session) for t in tables for session in t["sessions"]))

    async def _sit(self, table, session):
        sent = []  # kept over a reconnection, and sent again: it must not be made twice
        while True:
            with suppress(OSError, TimeoutError, WebSocketException):
                async with open_socket(self.rng.choice(self.ports), f"/tables/{table}/", session) as socket:
                    return await self._play(socket, table, sent)
            self.reconnections += 1
            await asyncio.sleep(self.rng.uniform(0.2, 1))

    async def _play(self, socket, table, sent):
        for text in sent:
            await socket.send(text)
        awaited = None
        while True:
            message = json.loads(await asyncio.wait_for(socket.recv(), SILENCE))
            if message["type"] == "error" and message["code"] == "unavailable":
                raise TimeoutError
            if message["type"] != "state":
                continue
            version, view = message["version"], message["view"]
            self.versions[table] = max(version, self.versions.get(table, 0))
            if awaited:
                self.acknowledged.append(awaited)
            if view["places"] or view["status"] == "aborted":
                return
            awaited = None
            if view["legal"]:
                await self._think(table)
                action = cautious(view["legal"])
                sent[:] = [json.dumps({"type": "act", "version": version, "action": action})]
                awaited = (table, version + 1, view["seat"], action)
                self.sent.append(awaited)
                await socket.send(sent[0])

    def _enough(self):
        return self.allowed is not None and len(self.acknowledged) >= self.allowed

    async def _think(self, table):
        until = time.monotonic() + self.rng.uniform(0, 2 * self.think)
        while table in self.pondering or time.monotonic() < until or self._enough():
            await asyncio.sleep(0.05)

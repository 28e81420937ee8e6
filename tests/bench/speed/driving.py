"""Making moves at tables of three people, and timing them."""

import asyncio
import json
import random
import time

import msgspec

from tests.stack.crowd import open_socket
from tests.stack.remote import cautious

PATIENCE = 30  # seconds


class View(msgspec.Struct):
    legal: list[str]


class Message(msgspec.Struct):
    """No more is read, because the driver shares the machine with the server."""

    type: str
    version: int = -1
    view: View | None = None
    code: str = ""


_read = msgspec.json.Decoder(Message).decode


class Driven:
    """One table, with a socket for each of its people."""

    @classmethod
    async def join(cls, port, table):
        self, path = cls(), f"/tables/{table['id']}/"
        self.sockets = [await open_socket(port, path, session) for session in table["sessions"]]
        await self._hear(0)
        return self

    async def move(self):
        """The seconds from sending a move until the last of the sockets has its state."""
        async with asyncio.timeout(PATIENCE):
            while not (turns := [pair for pair in enumerate(self.states) if pair[1].view.legal]):
                await self._hear(self.states[0].version + 1)  # the next deal
            seat, state = turns[0]
            text = json.dumps({"type": "act", "version": state.version, "action": cautious(state.view.legal)})
            began = time.perf_counter()
            await self.sockets[seat].send(text)
            await self._hear(state.version + 1)
            return time.perf_counter() - began

    async def leave(self):
        for socket in self.sockets:
            await socket.close()

    async def _hear(self, version):
        states = [await _state(socket, version) for socket in self.sockets]
        latest = max(state.version for state in states)
        self.states = [
            state if state.version == latest else await _state(socket, latest)
            for socket, state in zip(self.sockets, states, strict=True)
        ]


async def _state(socket, version):
    while True:
        message = _read(await socket.recv(decode=False))
        assert message.type != "error", message.code
        if message.type == "state" and message.version >= version:
            return message


async def join_all(port, tables):
    at_once = asyncio.Semaphore(10)

    async def join(table):
        async with at_once:
            return await Driven.join(port, table)

    return await asyncio.gather(*map(join, tables))


async def drive(tables, moves, rate=None):
    """That many moves at each table: at once after each other, or at random and `rate` a second in all."""

    async def one(number, table):
        rng, due, times = random.Random(number), time.monotonic(), []
        for _ in range(moves):
            if rate:
                due += rng.uniform(0, 2 * len(tables) / rate)
                await asyncio.sleep(due - time.monotonic())
            times.append(await table.move())
        return times

    each = await asyncio.gather(*(one(number, table) for number, table in enumerate(tables)))
    return [seconds for times in each for seconds in times]

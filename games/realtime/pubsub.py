"""Messages for groups of sockets: straight to this process's own, and by the channel layer to the others'.

The layer knows one channel for the whole process. So an idle socket costs it nothing, a message is decoded
once, and with Redis down players who share a process do not notice.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, Protocol
from uuid import uuid4

from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

PROCESS = uuid4().hex
RETRY_SECONDS = 1
ECHO_SECONDS = 10  # a process that cannot hear itself for this long has gone deaf
MOST_UNSENT = 10_000  # while Redis hangs

Message = dict[str, Any]


class Listener(Protocol):
    async def dispatch(self, message: Message) -> None: ...


class PubSub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._layer: Any = get_channel_layer()
        self._groups: dict[str, list[Listener]] = {}
        self._channel = ""
        self._unsettled: set[str] = set()  # groups of which the layer has yet to be told
        self._settling: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self._heard = False
        self._errands: set[asyncio.Task[None]] = set()

    async def join(self, group: str, listener: Listener) -> None:
        if group not in self._groups:
            self._groups[group] = []
            self._unsettle(group)
        self._groups[group].append(listener)
        if self._settling and group in self._unsettled:
            await asyncio.wait([self._settling], timeout=RETRY_SECONDS)

    def leave(self, group: str, listener: Listener) -> None:
        self._groups[group].remove(listener)
        if not self._groups[group]:
            del self._groups[group]
            self._unsettle(group)

    def send(self, group: str, message: Message) -> None:
        if group in self._groups:
            self._run(self._deliver(group, message))
        if self._layer and len(self._errands) < MOST_UNSENT:
            self._run(self._publish(group, message))

    async def finish(self) -> None:
        """Waits for what has been sent so far."""
        await asyncio.gather(*self._errands)

    async def _deliver(self, group: str, message: Message) -> None:
        for listener in list(self._groups.get(group, ())):
            try:
                await listener.dispatch(message)
            except Exception as error:
                logger.warning("Not delivered, so a heartbeat will make up for it: %r", error)

    async def _publish(self, group: str, message: Message) -> None:
        try:
            await self._layer.group_send(group, {"from": PROCESS, "group": group, "message": message})
        except Exception as error:
            logger.warning("Not published, so a heartbeat will make up for it: %r", error)

    async def _listen(self) -> None:
        while True:
            try:
                heard = await self._layer.receive(self._channel)
                self._heard = True
                if heard["from"] != PROCESS:
                    self._run(self._deliver(heard["group"], heard["message"]))
            except Exception as error:
                logger.warning("Not understood, so a heartbeat will make up for it: %r", error)
                await asyncio.sleep(RETRY_SECONDS / 10)

    async def _watch(self) -> None:
        """The layer reads Redis in a task of its own, which a timeout ends for good, and tells nobody."""
        while await self._hears_itself():
            pass
        logger.warning("Nothing is heard from the channel layer, so it is opened anew")
        if self._listening:
            self._listening.cancel()
        for shard in self._layer._shards:
            if shard._receive_task and shard._receive_task.done():
                shard._receive_task = None  # or `flush` would raise what ended it, and close nothing
        with suppress(RedisError, OSError):
            await self._layer.flush()
        self._channel = ""
        for group in self._groups:
            self._unsettle(group)

    async def _hears_itself(self) -> bool:
        self._heard = False
        try:
            await self._layer.send(self._channel, {"from": PROCESS})
        except Exception:
            self._heard = True  # Redis is away, and opening it anew would not help
        await asyncio.sleep(ECHO_SECONDS)
        return self._heard

    def _unsettle(self, group: str) -> None:
        if self._layer:
            self._unsettled.add(group)
            if not self._settling or self._settling.done():
                self._settling = self.loop.create_task(self._settle())

    async def _settle(self) -> None:
        while self._unsettled:
            group = next(iter(self._unsettled))
            wanted = group in self._groups
            try:
                if not self._channel:
                    self._channel = await self._layer.new_channel()
                    self._listening = self.loop.create_task(self._listen())
                    self._watching = self.loop.create_task(self._watch())
                await (self._layer.group_add if wanted else self._layer.group_discard)(group, self._channel)
            except Exception as error:
                logger.warning("The channel layer cannot be reached: %r", error)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                if wanted == (group in self._groups):
                    self._unsettled.discard(group)

    def _run(self, errand: Coroutine[None, None, None]) -> None:
        task = self.loop.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)


_by_loop: dict[asyncio.AbstractEventLoop, PubSub] = {}
_sockets_loop: asyncio.AbstractEventLoop | None = None
_spare_loop: asyncio.AbstractEventLoop | None = None
_starting = Lock()


def local() -> PubSub:
    """That of the running loop."""
    loop = asyncio.get_running_loop()
    if loop not in _by_loop:
        _by_loop[loop] = PubSub()
    return _by_loop[loop]


async def join(group: str, listener: Listener) -> None:
    global _sockets_loop
    _sockets_loop = asyncio.get_running_loop()
    await local().join(group, listener)


def send(group: str, message: Message) -> None:
    """From any thread. It does not wait, and the message does not have to arrive."""
    if _has_sockets() or get_channel_layer():
        event_loop().call_soon_threadsafe(lambda: local().send(group, message))


def event_loop() -> asyncio.AbstractEventLoop:
    """The one that this process sends from."""
    return _sockets_loop if _sockets_loop and _has_sockets() else _spare()


def _has_sockets() -> bool:
    return _sockets_loop is not None and _sockets_loop.is_running()


def _spare() -> asyncio.AbstractEventLoop:
    """For a process without sockets. A new loop for each message would mean a new connection to Redis."""
    global _spare_loop
    with _starting:
        if _spare_loop is None:
            _spare_loop = asyncio.new_event_loop()
            Thread(target=_spare_loop.run_forever, name="broadcast", daemon=True).start()
        return _spare_loop

"""What all of the site's sockets share: a player, the database's threads and a heartbeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar
from urllib.parse import parse_qs

from autobahn.exception import Disconnected
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer
from django.contrib.sessions.models import Session

from accounts.guests import find_player
from accounts.models import User

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5

P = ParamSpec("P")
T = TypeVar("T")

# Channels' default is one thread, where one locked table would stall all the others.
_threads = ThreadPoolExecutor(8, thread_name_prefix="database")


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    result: T = await DatabaseSyncToAsync(function, thread_sensitive=False, executor=_threads)(
        *args, **kwargs
    )
    return result


class PlayerSocket(AsyncWebsocketConsumer):
    heartbeat: "ClassVar[Heartbeat[Any]]"
    player: User | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Not in `disconnect`, which a crashed consumer never reaches: it would stay present for ever.
            self.heartbeat.discard(self)

    async def send(  # type: ignore[override]
        self, text_data: str | None = None, bytes_data: bytes | None = None, close: bool = False
    ) -> None:
        with suppress(Disconnected):  # the page closed a moment ago; `disconnect` is on its way
            await super().send(text_data, bytes_data, close)

    async def find_player(self) -> None:
        scope: Any = self.scope
        self.player = await in_thread(find_player, scope["user"], scope["session"])

    @property
    def session_key(self) -> str:
        scope: Any = self.scope
        return str(scope["session"].session_key)

    def parameter(self, name: str) -> str:
        return parse_qs(self.scope["query_string"].decode("latin-1")).get(name, [""])[0]

    async def join(self, group: str) -> None:
        """Channels leaves `groups` again when the socket closes."""
        self.groups = [*(self.groups or ()), group]
        await self.channel_layer.group_add(group, self.channel_name)


S = TypeVar("S", bound=PlayerSocket)


def signed_out(sockets: Sequence[S]) -> set[S]:
    """Those whose session has ended, or whose player has been suspended or has changed their password."""
    known = {socket: socket.player for socket in sockets if socket.player}
    sessions = Session.objects.filter(pk__in=[socket.session_key for socket in known])
    players = User.objects.filter(pk__in=[player.pk for player in known.values()], is_active=True)
    alive, passwords = set(sessions.values_list("pk", flat=True)), dict(players.values_list("pk", "password"))
    return {
        s
        for s, player in known.items()
        if s.session_key not in alive or passwords.get(player.pk) != player.password
    }


class Heartbeat(Generic[S]):
    """Calls `beat` with all open sockets of one kind every few seconds, so that they share their queries."""

    def __init__(self, beat: Callable[[list[S]], Awaitable[None]]) -> None:
        self._beat = beat
        self._sockets: set[S] = set()
        self._task: asyncio.Task[None] | None = None

    def add(self, socket: S) -> None:
        self._sockets.add(socket)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    def discard(self, socket: S) -> None:
        self._sockets.discard(socket)
        if self._task and not self._sockets:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                sockets = list(self._sockets)
                ended = await in_thread(signed_out, sockets)
                for socket in ended:
                    await socket.close()
                await self._beat([socket for socket in sockets if socket not in ended])
            except Exception as error:
                logger.warning("No heartbeat sent: %r", error)

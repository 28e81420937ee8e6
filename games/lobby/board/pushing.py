"""While a process has open lobbies it reads the lists once for all of them, and sends each what changed."""

import asyncio
import json
import logging
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Protocol

from django.utils import translation

from accounts.models import User
from accounts.safety.blocks import blocks_around
from games.lobby.board.drawing import Board, Lists
from games.lobby.models import queue_lengths
from games.realtime.database_threads import in_thread

logger = logging.getLogger(__name__)

EVERY_SECONDS = 3
SLICE = 100  # sockets that are written to before a move may go first


class Viewer(Protocol):
    language: str

    @property
    def player(self) -> User | None: ...

    async def send(self, text_data: str) -> None: ...


@dataclass(frozen=True, slots=True, eq=False)
class Sight:
    """What a page shows. Viewers who see the same share one, and so one message."""

    lists: Lists = field(default_factory=dict)
    queues: dict[str, int] | None = None

    def news_since(self, before: "Sight") -> str:
        changed = {name: pieces for name, pieces in self.lists.items() if pieces != before.lists.get(name)}
        if not changed and self.queues == before.queues:
            return ""
        lists: dict[str, list[str]] = {}
        new: dict[str, str] = {}
        for name, pieces in changed.items():
            had = set(before.lists.get(name, ()))
            lists[name] = [piece.key for piece in pieces]
            new |= {piece.key: piece.html for piece in pieces if piece not in had}
        message = {"type": "lobby", "queues": self.queues, "lists": lists, "new": new}
        return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


_NOTHING = Sight()


class Audience:
    """It belongs to the event loop, and so needs no lock."""

    def __init__(self) -> None:
        self._shown: dict[Viewer, Sight] = {}
        self._task: asyncio.Task[None] | None = None

    def add(self, viewer: Viewer) -> None:
        self._shown[viewer] = _NOTHING
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    def discard(self, viewer: Viewer) -> None:
        self._shown.pop(viewer, None)
        if self._task and not self._shown:
            self._task.cancel()
            self._task = None

    async def push(self) -> None:
        messages: dict[tuple[Sight, Sight], str] = {}
        sights = await in_thread(_sights, list(self._shown))
        for number, (viewer, sight) in enumerate(sights.items(), 1):
            if not (before := self._shown.get(viewer)):
                continue  # it has closed meanwhile
            if (before, sight) not in messages:
                messages[before, sight] = sight.news_since(before)
            self._shown[viewer] = sight
            if text := messages[before, sight]:
                await viewer.send(text)
            if number % SLICE == 0:
                await asyncio.sleep(0)

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(EVERY_SECONDS)
            try:
                await self.push()
            except Exception as error:
                logger.warning("The lobby's lists are left for the next round: %r", error)


def _sights(viewers: list[Viewer]) -> dict[Viewer, Sight]:
    board, queues = Board.read(), dict(queue_lengths())
    seated = board.seated()
    avoided: dict[int, set[int]] = defaultdict(set)
    for shown, other in blocks_around(seated | board.here.names.keys()):
        avoided[other].add(shown)
    alike: dict[tuple[object, ...], Sight] = {}
    sights = {}
    for viewer in viewers:
        player = viewer.player
        own = player.pk if player and (player.pk in seated or player.pk in avoided) else 0
        kind = (viewer.language, not player or player.is_guest, own)
        if kind not in alike:
            with translation.override(viewer.language):
                alike[kind] = Sight(board.lists_for(player, avoided.get(own, ())), queues)
        sights[viewer] = alike[kind]
    return sights

"""The socket that every page keeps open. It tells of matches, and keeps the player in their queues."""

import asyncio
import json
from collections.abc import Collection
from typing import Any

from accounts.zones import adopt_zone
from games.lobby.models import Ticket
from games.lobby.status import statuses
from games.table.broadcast import player_group
from games.table.models import Seat, Status
from games.table.presence import mark_seen
from games.table.sockets.heartbeat import Heartbeat
from games.table.sockets.player import PlayerSocket
from games.table.sockets.threads import in_thread


async def _tell(sockets: list["StatusSocket"]) -> None:
    messages = await in_thread(_attend, {socket.player_id for socket in sockets})
    for socket in sockets:
        await socket.send(json.dumps(messages[socket.player_id]))


def _attend(player_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    mark_seen(Ticket.objects.filter(player__in=player_ids))
    mark_seen(Seat.objects.filter(player__in=player_ids, table__status=Status.OPEN))
    return statuses(player_ids)


class StatusSocket(PlayerSocket):
    heartbeat = Heartbeat(_tell)
    player_id: int

    async def welcome(self) -> bool:
        return self.player is not None

    async def begin(self) -> None:
        assert self.player is not None
        self.player_id = self.player.pk
        self._telling = asyncio.Lock()  # or an older status could overtake a newer one
        if not self.player.time_zone:
            await in_thread(adopt_zone, self.player, self.parameter("zone"))
        await self.join(player_group(self.player_id))
        await self.player_poked({})

    async def player_poked(self, event: dict[str, Any]) -> None:
        async with self._telling:
            await _tell([self])

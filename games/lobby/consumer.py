"""The socket that every page keeps open. It tells of matches, and keeps the player in their queues."""

import json
from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from typing import Any

from django.db.models import QuerySet

from accounts.database.prepared import prepared
from accounts.profile.time_zones import adopt_zone
from games.lobby.models import Ticket
from games.lobby.online.attendance import Register
from games.lobby.status import player_group, statuses
from games.realtime.batching import Batcher
from games.realtime.database_threads import in_thread
from games.realtime.heartbeat import Heartbeat
from games.realtime.player_socket import PlayerSocket
from games.realtime.pubsub import PROCESS
from games.table.models import Seat, Status
from games.table.socket.presence import mark_seen

_readings = count()
_register = Register(PROCESS)

Statuses = dict[int, dict[str, Any]]
REST = 0.25  # seconds between readings of statuses that have changed


def _attend(player_ids: Collection[int]) -> Statuses:
    if tickets := _tickets(player_ids):
        mark_seen(Ticket.objects.filter(pk__in=tickets))
    if seats := _open_seats(player_ids):
        mark_seen(Seat.objects.filter(pk__in=seats, player__in=player_ids))
    return statuses(player_ids)


@prepared
def _tickets(player_ids: Collection[int]) -> QuerySet[Ticket, int]:
    return Ticket.objects.filter(player__in=player_ids).values_list("pk", flat=True)


@prepared
def _open_seats(player_ids: Collection[int]) -> QuerySet[Seat, int]:
    return Seat.objects.filter(player__in=player_ids, table__status=Status.OPEN).values_list("pk", flat=True)


async def _tell(sockets: list["StatusSocket"], read: Callable[[set[int]], Statuses] = _attend) -> None:
    reading = next(_readings)
    messages = await in_thread(read, {socket.player_id for socket in sockets})
    for socket in sockets:
        if reading > socket.told:  # a slow heartbeat must not undo a newer status
            socket.told = reading
            await socket.send(json.dumps(messages[socket.player_id]))


_changed: Batcher["StatusSocket"] = Batcher(partial(_tell, read=statuses), REST)


class StatusSocket(PlayerSocket):
    heartbeat = Heartbeat(_tell)
    player_id = 0  # until it has begun
    told = -1

    async def welcome(self) -> bool:
        return self.player is not None

    async def begin(self) -> None:
        assert self.player is not None
        self.player_id = self.player.pk
        _register.arrive(self.player_id)
        _register.keep_written()
        if not self.player.time_zone:
            await in_thread(adopt_zone, self.player, self.parameter("zone"))
        await self.join(player_group(self.player_id))
        await _tell([self])

    def leave(self) -> None:
        super().leave()
        if self.player_id:
            _register.depart(self.player_id)

    async def status_changed(self, event: dict[str, Any]) -> None:
        await _changed.ask(self)

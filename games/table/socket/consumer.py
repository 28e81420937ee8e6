"""A table's socket."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.database.prepared import prepared
from games.realtime import pubsub
from games.realtime.callers import signed_out
from games.realtime.database_threads import in_moves_lane, in_thread
from games.realtime.heartbeat import Heartbeat
from games.realtime.player_socket import PlayerSocket
from games.refusals import RefusedError
from games.table.actions import ready_check
from games.table.change import changing
from games.table.chat import reading
from games.table.deal_source import source_of
from games.table.live_seats import LOBBY_LOCK
from games.table.metrics import MOVE_SECONDS
from games.table.models import Seat, Status, Table
from games.table.socket import messages, protocol
from games.table.socket.broadcast import table_group
from games.table.socket.chat_room import ChatRoom
from games.table.socket.messages import encode
from games.table.socket.presence import attend
from games.table.socket.state import States
from games.table.storage import sql
from games.table.timing import uptime

logger = logging.getLogger(__name__)


async def _beat(sockets: list["TableSocket"]) -> None:
    beats, said = await in_thread(_look, {(socket.table_id, socket.caller.player_id) for socket in sockets})
    texts = {table_id: encode(beat) for table_id, beat in beats.items()}
    loaded: dict[str, States] = {}
    for socket in sockets:
        if not (beat := beats.get(socket.table_id)):
            await socket.close()  # the table has been cleared away
        elif beat.version > socket.version:  # a broadcast was lost, or is about to arrive
            if socket.table_id not in loaded:
                loaded[socket.table_id] = await in_thread(socket.load)
            await socket.show(loaded[socket.table_id])
        else:
            await socket.send(texts[socket.table_id])
        if socket.table_id in said and socket.chat.is_behind(socket, said[socket.table_id]):
            del said[socket.table_id]
            await socket.chat.catch_up()


def _look(viewers: set[tuple[str, int | None]]) -> tuple[dict[str, messages.Heartbeat], dict[str, int]]:
    beats = attend(viewers)
    return beats, reading.latest(beats)


@prepared
def _table(table_id: str) -> QuerySet[Table]:
    return Table.objects.filter(pk=table_id).defer("snapshot")


@prepared
def _seat(table_id: str, player_id: int) -> QuerySet[Seat, tuple[int, str]]:
    return Seat.objects.filter(table=table_id, player=player_id).values_list("pk", "table__status")


class SignedOutError(Exception):
    pass


class TableSocket(PlayerSocket):
    heartbeat = Heartbeat(_beat)
    table_id: str
    version = -1  # the last one sent
    chat: ChatRoom

    async def welcome(self) -> bool:
        scope: Any = self.scope
        self.table_id = scope["url_route"]["kwargs"]["table_id"]
        return await in_thread(self._may_look)

    def _may_look(self) -> bool:
        return any(source_of(table).may_look(self.player) for table in _table(self.table_id))

    async def begin(self) -> None:
        # Subscribe first, then fetch, so that no change falls between the two.
        self.chat = ChatRoom.of(self.table_id)
        await self.join(table_group(self.table_id))
        await self.show(await in_thread(self._arrive))
        await self.chat.send_history(self)

    def leave(self) -> None:
        super().leave()
        if self.group:
            self.chat.leave(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = None
        try:
            message = protocol.read(bytes_data or (text_data or "").encode())
            if isinstance(message, protocol.ChatMessage):
                await self._receive_chat(message)
            else:
                await self._receive_move(message)
        except RefusedError as refusal:
            await self.refuse(
                refusal, **{"about": "chat"} if isinstance(message, protocol.ChatMessage) else {}
            )
        except (SignedOutError, Table.DoesNotExist):
            await self.close()

    async def _receive_move(self, message: protocol.Message) -> None:
        began = time.perf_counter()
        states, reply = await in_moves_lane(self._carry_out, message)
        await self.show(states)
        if reply:
            await self.send(encode(reply))
        if isinstance(message, protocol.Act):
            self.let_off()  # the game itself paces moves
            MOVE_SECONDS.observe(time.perf_counter() - began)

    async def _receive_chat(self, message: protocol.ChatMessage) -> None:
        line = await in_thread(self._carry_out_chat, message)
        match message:
            case protocol.Chat():
                # Only a nudge: each process reads the line, and who may see it, for its own sockets.
                pubsub.send(self.group, {"type": "chat.said", "line": line})
                await self.chat.announce(line)
            case protocol.Mute():
                pubsub.send(self.group, {"type": "chat.muted", "by": self.player and self.player.pk})
            case protocol.Report():
                await self.send(encode(messages.Reported(line)))

    async def chat_said(self, event: dict[str, Any]) -> None:
        await self.chat.announce(event.get("line", 0))  # an older process names none: the heartbeat finds it

    async def chat_muted(self, event: dict[str, Any]) -> None:
        if self.caller.player_id == event["by"] and self.version >= 0:  # or the history is yet to come
            await self.chat.send_history(self)

    async def table_changed(self, event: dict[str, Any]) -> None:
        await self.show(event["states"])

    async def show(self, states: States) -> None:
        if states["version"] > self.version:
            self.version = states["version"]
            own = states["players"].get(str(self.player.pk)) if self.player else None
            await self.send(own or states["spectator"])

    def load(self) -> States:
        # Locked, so that the table and its seats are read at one version.
        with changing(self.table_id) as change:
            pass
        return change.states

    def _arrive(self) -> States:
        if self.player and (own := _seat(self.table_id, self.player.pk)):
            [(seat_id, status)] = own
            sql.mark_seats_seen([seat_id], timezone.now())
            if status == Status.READY_CHECK:  # coming to the table is as good as saying so
                with changing(self.table_id) as change:
                    ready_check.confirm(change, self.player)
                return change.states
        return self.load()

    def _carry_out(self, message: protocol.Message) -> tuple[States, protocol.Reply | None]:
        if translation.get_language() != self.language:
            translation.activate(self.language)  # and left so, for the lane's threads only make moves
        with self._saving():
            uptime.catch_up()
            with changing(self.table_id, self.caller) as change:
                if not (returning := protocol.is_return(message, change, self.player)):
                    protocol.carry_out(message, change, self.player)
            if returning:  # afresh, for the lobby's lock comes before the table's
                with advisory_lock(LOBBY_LOCK), changing(self.table_id) as change:
                    protocol.carry_out(message, change, self.player)
            return change.states, protocol.private_reply(message, change, self.player)

    def _carry_out_chat(self, message: protocol.ChatMessage) -> int:
        with translation.override(self.language), self._saving():
            if signed_out([self.caller]):
                raise SignedOutError
            return protocol.carry_out_chat(message, self.table_id, self.player)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """A failing database is one more refusal."""
        try:
            yield
        except DatabaseError as error:
            logger.warning("A message at table %s was not saved: %s", self.table_id, error)
            raise RefusedError("unavailable", _("That could not be saved. Please try again.")) from None

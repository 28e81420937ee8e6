"""A table's socket."""

import asyncio
import json
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from games.table import broadcast, protocol, ready_check, uptime
from games.table.broadcast import table_group
from games.table.change import changing
from games.table.chat import reading
from games.table.models import Seat, Status, Table
from games.table.presence import mark_seen, presence
from games.table.refusals import RefusedError
from games.table.sockets import Heartbeat, PlayerSocket, in_thread, signed_out
from games.table.state import States

logger = logging.getLogger(__name__)


async def _beat(sockets: list["TableSocket"]) -> None:
    beats = await in_thread(_read_beats, {(s.table_id, s.player.pk if s.player else None) for s in sockets})
    said = await in_thread(reading.latest, list(beats))
    for socket in sockets:
        beat = beats[socket.table_id]
        if beat["version"] > socket.version:  # a broadcast was lost, or is about to arrive
            await socket.show(await in_thread(socket.load))
        else:
            await socket.send(json.dumps(beat))
        if said.get(socket.table_id, 0) > socket.heard:
            await socket.show_chat()


def _read_beats(viewers: Collection[tuple[str, int | None]]) -> dict[str, dict[str, Any]]:
    tables = Table.objects.filter(id__in={table_id for table_id, _ in viewers})
    seats = Seat.objects.filter(table__in=tables).values_list("pk", "table", "player")
    mark_seen(Seat.objects.filter(pk__in=[pk for pk, table, who in seats if who and (table, who) in viewers]))
    return {
        table.id: {
            "type": "heartbeat",
            "version": table.version,
            "presence": presence(table, table.seats.all()),
        }
        for table in tables.defer("snapshot", "rules").prefetch_related("seats")
    }


class TableSocket(PlayerSocket):
    heartbeat = Heartbeat(_beat)
    table_id: str
    version = -1  # the last one sent
    heard = 0  # the id of the last line of chat that was sent or passed over

    async def connect(self) -> None:
        scope: Any = self.scope
        self.table_id = scope["url_route"]["kwargs"]["table_id"]
        self._showing_chat = asyncio.Lock()  # the heartbeat runs beside the socket's own task
        await self.find_player()
        if not await in_thread(Table.objects.filter(pk=self.table_id).exists):
            await self.close()
            return
        # Subscribe first, then fetch, so that no change falls between the two.
        await self.join(table_group(self.table_id))
        states = await in_thread(self._arrive)
        await self.accept()
        await self.show(states)
        await self.show_chat(history=True)
        self.heartbeat.add(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if await in_thread(signed_out, [self]):
            await self.close()
            return
        about = {}
        try:
            with self._refusing():
                message = protocol.read(bytes_data or (text_data or "").encode())
            if isinstance(message, protocol.ChatMessage):
                about = {"about": "chat"}
                await self._receive_chat(message)
            else:
                await self._receive_move(message)
        except RefusedError as refusal:
            await self.send(
                json.dumps({"type": "error", "code": refusal.code, "message": refusal.message} | about)
            )

    async def _receive_move(self, message: protocol.Message) -> None:
        states, reply = await in_thread(self._carry_out, message)
        await self.show(states)  # the same text as the broadcast, which may be lost
        if reply:
            await self.send(json.dumps(reply))

    async def _receive_chat(self, message: protocol.ChatMessage) -> None:
        await in_thread(self._carry_out_chat, message)
        group = table_group(self.table_id)
        match message:
            case protocol.Chat():
                # Only a nudge: each socket reads for itself what its person may see.
                broadcast.send(group, {"type": "chat.said"})
                await self.show_chat()
            case protocol.Mute():
                by = self.player and self.player.pk
                broadcast.send(group, {"type": "chat.muted", "by": by, "socket": self.channel_name})
                await self.show_chat(history=True)
            case protocol.Report(line):
                await self.send(json.dumps({"type": "reported", "line": line}))

    async def chat_said(self, event: dict[str, Any]) -> None:
        await self.show_chat()

    async def chat_muted(self, event: dict[str, Any]) -> None:
        if self.player and self.player.pk == event["by"] and self.channel_name != event["socket"]:
            await self.show_chat(history=True)

    async def show_chat(self, history: bool = False) -> None:
        async with self._showing_chat:
            try:
                lines, self.heard = await in_thread(self._read_chat, 0 if history else self.heard)
            except DatabaseError as error:
                logger.warning("Chat at table %s is left to the heartbeat: %s", self.table_id, error)
                return
            for line in lines:
                await self.send(json.dumps(line | {"history": history}))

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
        if self.player:
            own = Seat.objects.filter(table=self.table_id, player=self.player)
            mark_seen(own)
            if own.filter(table__status=Status.READY_CHECK).exists():
                # Coming to the table is as good as saying so.
                with changing(self.table_id) as change:
                    ready_check.confirm(change, self.player)
        return self.load()

    def _carry_out(self, message: protocol.Message) -> tuple[States, dict[str, Any] | None]:
        with self._refusing():
            uptime.catch_up()
            with changing(self.table_id) as change:
                protocol.carry_out(message, change, self.player)
            return change.states, protocol.private_reply(message, change, self.player)

    def _carry_out_chat(self, message: protocol.ChatMessage) -> None:
        with self._refusing():
            protocol.carry_out_chat(message, self.table_id, self.player)

    def _read_chat(self, after: int) -> tuple[list[dict[str, Any]], int]:
        with translation.override(self._language()):
            return reading.recent(self.table_id, self.player, after)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """Whatever goes wrong inside comes out as a refusal in the socket's language."""
        with translation.override(self._language()):
            try:
                yield
            except RefusedError as refusal:
                raise RefusedError(refusal.code, str(refusal.message)) from None
            except DatabaseError as error:
                logger.warning("A message at table %s was not saved: %s", self.table_id, error)
                raise RefusedError("unavailable", _("That could not be saved. Please try again.")) from None

    def _language(self) -> str:
        asked = self.parameter("language")
        if asked in dict(settings.LANGUAGES):
            return asked
        return (self.player and self.player.language) or settings.LANGUAGE_CODE

"""What every page shows a player: their queues, a live match that wants them, and the games that wait."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.lobby import queue, starting
from games.lobby.models import Ticket
from games.table.deadlines import READY_TIME
from games.table.models import Origin, Seat, Status


def awaited_seats() -> QuerySet[Seat]:
    """Where other people wait for a move or an answer. Bots are patient."""
    turn = Q(table__status=Status.PLAYING, table__to_act=F("number"), table__paused_at=None, forfeited=False)
    invitation = Q(table__status=Status.OPEN, invited=True)
    return Seat.objects.filter(turn | invitation).exclude(table__origin=Origin.BOTS)


def statuses(player_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """The `status` message for each of these players."""
    found: dict[int, dict[str, Any]] = {
        player: {"type": "status", "queues": [], "match": None, "invitations": [], "waiting": 0}
        for player in player_ids
    }
    lengths = queue.lengths()
    for ticket in Ticket.objects.waiting().filter(player__in=found).order_by("joined_at"):
        found[ticket.player_id]["queues"].append(
            {"pool": ticket.pool, "others": max(0, lengths[ticket.pool] - 1)}
        )
    for seat in (
        starting.live_seats().filter(player__in=found).select_related("table").defer("table__snapshot")
    ):
        found[seat.player_id or 0]["match"] = _match(seat)
    for player, table, invited in (
        awaited_seats().filter(player__in=found).values_list("player", "table", "invited")
    ):
        found[player]["waiting"] += 1
        if invited:
            found[player]["invitations"].append(table)
    return found


def _match(seat: Seat) -> dict[str, Any]:
    asked = seat.table.status == Status.READY_CHECK and not seat.ready
    left = seat.table.turn_started_at + READY_TIME - timezone.now()
    return {"table": seat.table_id, "answer_within": max(0, round(left.total_seconds())) if asked else None}

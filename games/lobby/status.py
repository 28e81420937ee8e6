"""What every page shows a player: their queues, a live match that wants them, and the games that wait."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Max, Q, QuerySet
from django.db.models.lookups import Exact
from django.utils import timezone

from accounts.database.prepared import prepared
from accounts.notices.models import Notice
from games.lobby.calls.occasions import SomebodyWaitsLive
from games.lobby.models import queue_lengths, queues_of
from games.lobby.ranked.queue_notices import OutOfQueues
from games.lobby.rooms import starting
from games.realtime import pubsub
from games.table.change import Change
from games.table.events import Event, MatchStarted, NewVersion
from games.table.models import Origin, Seat, Status
from games.table.socket.presence import forfeit_in
from games.table.timing.clocks import LIVE_PACES, Pace
from games.table.timing.deadlines import READY_TIME


def statuses(player_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """The `status` message for each of these players."""
    found: dict[int, dict[str, Any]] = {
        player: {"type": "status", "queues": [], "match": None, "invitations": [], "turns": [], "unread": 0}
        for player in player_ids
    }
    waiting = queues_of(found)
    lengths = queue_lengths() if waiting else {}
    for player, pool in waiting:
        found[player]["queues"].append({"pool": pool, "others": max(0, lengths.get(pool, 0) - 1)})
    for seat in sorted(_live_seats(found), key=lambda seat: seat.table.strict):  # the last one stands
        found[seat.player_id or 0]["match"] = _match(seat)
    for player, table, invited in _awaited(found):
        found[player]["invitations" if invited else "turns"].append(table)
    for player, occasion, count, topic in _unread(found):
        found[player]["unread"] += count
        if occasion == OutOfQueues.name:
            found[player]["out_of_queues"] = True
        elif occasion == SomebodyWaitsLive.name:
            found[player]["called_to"] = topic
    return found


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def refresh_status(player_ids: Iterable[int | None]) -> None:
    """Once committed, have these players' open pages ask for it again."""
    for group in map(player_group, filter(None, player_ids)):
        transaction.on_commit(partial(pubsub.send, group, {"type": "status.changed"}), robust=True)


def refresh_pages(change: Change, event: Event) -> None:
    """A move at a live table changes nobody's status, so it is spared the queries."""
    under_way = change.table.status == Status.PLAYING and MatchStarted() not in change.events
    if isinstance(event, NewVersion) and (change.table.over_days or not under_way):
        refresh_status(event.player_ids)


@prepared
def _live_seats(player_ids: Collection[int]) -> QuerySet[Seat]:
    seats = starting.live_seats().filter(player__in=player_ids)
    return seats.select_related("table").defer("table__snapshot", "table__rules")


@prepared
def _unread(player_ids: Collection[int]) -> QuerySet[Notice, Any]:
    unread = Notice.objects.filter(player__in=player_ids, read=False)
    return unread.values_list("player", "occasion").annotate(Count("id"), Max("topic"))


@prepared
def _awaited(player_ids: Collection[int]) -> QuerySet[Seat, tuple[int, str, bool]]:
    """Invitations, and turns that people wait for while away from the table; the nearest deadline first."""
    turn = Q(table__status=Status.PLAYING, table__to_act=F("number"), table__paused_at=None, forfeited=False)
    slow = ~Q(table__pace__in=LIVE_PACES) & ~Q(table__origin=Origin.BOTS)
    seats = Seat.objects.filter((turn & slow) | Q(table__status=Status.OPEN, invited=True), place=None)
    seats = seats.order_by(Exact(F("table__pace"), Pace.NONE), F("table__turn_started_at") + F("bank"))
    return seats.filter(player__in=player_ids).values_list("player", "table", "invited")


def _match(seat: Seat) -> dict[str, Any]:
    asked = seat.table.status == Status.READY_CHECK and not seat.ready
    now = timezone.now()
    left = seat.table.turn_started_at + READY_TIME - now
    match: dict[str, Any] = {
        "table": seat.table_id,
        "answer_within": max(0, round(left.total_seconds())) if asked else None,
    }
    if seat.table.origin == Origin.ORGANISED and seat.seen_at == seat.table.started_at:
        match["summoned"] = True  # they did not sit down themselves, and have yet to arrive
    seconds = forfeit_in(seat.table, seat, now)
    return match if seconds is None else match | {"forfeit_in": seconds}

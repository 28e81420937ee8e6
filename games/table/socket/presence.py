"""Who is at the table, and how long the turn has lasted: what changes without a new version."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec import UNSET

from games.table.models import Mover, Seat, Status, Table
from games.table.socket.messages import Heartbeat, Presence
from games.table.storage import sql
from games.table.timing.deadlines import away_too_long_at, flag_falls_at

OFFLINE_AFTER = timedelta(seconds=12)  # two heartbeats missed
ABSENT_AFTER = timedelta(seconds=30)


def mark_seen(rows: QuerySet[Any]) -> None:
    # Rows that someone else holds are skipped: waiting for them could deadlock with a move.
    with transaction.atomic():
        free = list(rows.select_for_update(skip_locked=True, of=["self"]).values_list("pk", flat=True))
        rows.model.objects.filter(pk__in=free).update(seen_at=timezone.now())


def attend(viewers: Collection[tuple[str, int | None]]) -> dict[str, Heartbeat]:
    """Notes that these players have these tables open, and gives each table's `heartbeat` message."""
    tables, now = sql.glance({table_id for table_id, _ in viewers}), timezone.now()
    here = []
    for table, seats in tables:
        for seat in seats:
            if seat.player_id and (table.id, seat.player_id) in viewers:
                seat.seen_at = now
                here.append(seat.id)
    if here:
        sql.mark_seats_seen(here, now)
    return {table.id: Heartbeat(table.version, presence(table, seats, now)) for table, seats in tables}


def is_online(seat: Seat, now: datetime) -> bool:
    return _seen_within(seat, OFFLINE_AFTER, now)


def is_absent(table: Table, seat: Seat, now: datetime) -> bool:
    """Gone for long enough that the others at an unrated table may go on without them."""
    if table.strict or table.status != Status.PLAYING or not seat.still_playing:
        return False
    if seat.mover != Mover.PLAYER:
        return True
    if table.over_days:
        return (flag := flag_falls_at(table, seat)) is not None and flag <= now
    return not _seen_within(seat, ABSENT_AFTER, now)


def forfeit_in(table: Table, seat: Seat, now: datetime) -> float | None:
    """The seconds that a player who is away has left to come back in."""
    at = away_too_long_at(table, seat)
    if at is None or (is_online(seat, now) and not seat.covered_by):
        return None
    return max(0, round((at - now).total_seconds(), 1))


def presence(table: Table, seats: Collection[Seat], now: datetime | None = None) -> Presence:
    now = now or timezone.now()
    left = [forfeit_in(table, seat, now) for seat in seats] if table.strict else []
    return Presence(
        online=[seat.number for seat in seats if is_online(seat, now)],
        absent=[seat.number for seat in seats if is_absent(table, seat, now)],
        elapsed=max(0, round(((table.paused_at or now) - table.turn_started_at).total_seconds(), 1)),
        forfeit_in=left if any(seconds is not None for seconds in left) else UNSET,
    )


def _seen_within(seat: Seat, time: timedelta, now: datetime) -> bool:
    return seat.seen_at is not None and now - seat.seen_at < time

"""Who is at the table, and how long the turn has lasted: what changes without a new version."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.table.deadlines import flag_falls_at
from games.table.models import Mover, Seat, Status, Table

OFFLINE_AFTER = timedelta(seconds=12)  # two heartbeats missed
ABSENT_AFTER = timedelta(seconds=30)


def mark_seen(rows: QuerySet[Any]) -> None:
    # Rows that someone else holds are skipped: waiting for them could deadlock with a move.
    with transaction.atomic():
        free = list(rows.select_for_update(skip_locked=True, of=["self"]).values_list("pk", flat=True))
        rows.model.objects.filter(pk__in=free).update(seen_at=timezone.now())


def is_absent(table: Table, seat: Seat, now: datetime) -> bool:
    """Gone for long enough that the others at an unrated table may go on without them."""
    if table.rated or table.status != Status.PLAYING or not seat.still_playing:
        return False
    if seat.mover != Mover.PLAYER:
        return True
    if table.over_days:
        return (flag := flag_falls_at(table, seat)) is not None and flag <= now
    return not _seen_within(seat, ABSENT_AFTER, now)


def presence(table: Table, seats: Iterable[Seat]) -> dict[str, Any]:
    now, seats = timezone.now(), list(seats)
    return {
        "online": [seat.number for seat in seats if _seen_within(seat, OFFLINE_AFTER, now)],
        "absent": [seat.number for seat in seats if is_absent(table, seat, now)],
        "elapsed": round(((table.paused_at or now) - table.turn_started_at).total_seconds(), 1),
    }


def _seen_within(seat: Seat, time: timedelta, now: datetime) -> bool:
    return seat.seen_at is not None and now - seat.seen_at < time

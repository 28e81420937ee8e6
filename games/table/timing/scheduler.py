"""The scheduler does what has fallen due: bots' moves, the next deal and timeouts."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.engine.actions import Action
from games.engine.match import Match
from games.table.actions import ready_check
from games.table.automatic import bot_turns
from games.table.change import Change, changing
from games.table.metrics import TIMEOUT_LATENESS
from games.table.models import Departure, Mover, Seat, Status, Table
from games.table.storage import sql
from games.table.timing import timeouts, uptime, vacation
from games.table.timing.deadlines import Deadline, Duty, next_deadline

BATCH = 500
RETRY_AFTER = timedelta(seconds=5)


def claim() -> list[tuple[str, int]]:
    """The ids and versions of the tables that are due. Each is put off, so none can hog the sweep."""
    now = timezone.now()
    with transaction.atomic():
        due = Table.objects.filter(due_at__lte=now).order_by("due_at").select_for_update(skip_locked=True)
        if claimed := list(due.values_list("id", "version")[:BATCH]):
            Table.objects.filter(id__in=[id_ for id_, _ in claimed]).update(due_at=now + RETRY_AFTER)
    return claimed


def advance(table_id: str, version: int) -> None:
    """Do the next thing at this table, unless it has moved on from this version."""
    try:
        table, seats, match = sql.read(table_id, lock=False)
    except Table.DoesNotExist:
        return
    if table.version == version:
        go_on(table, seats, match)


def go_on(table: Table, seats: Sequence[Seat], match: Match) -> None:
    """From these rows, which need no lock. Nothing is changed if they are out of date."""
    seat = None if table.to_act is None else seats[table.to_act]
    if seat and seat.mover != Mover.PLAYER:
        bot_turns.choose(table, seat, match, partial(_meet_deadline, table))
    else:
        _meet_deadline(table, None)


def _meet_deadline(table: Table, bots_move: Action | None) -> None:
    with changing(table.id) as change:
        if change.table.version != table.version:
            return
        deadline = next_deadline(change.table, change.seats, change.match)
        if deadline and not deadline.is_pause:
            deadline = _allowing_for_downtime(change)
        if deadline:
            _do(change, deadline, bots_move)


def _allowing_for_downtime(change: Change) -> Deadline | None:
    """A deadline that costs somebody something counts only once both heartbeats have passed it."""
    # Read under the lock: downtime is credited in the transaction that moves this on.
    up = uptime.current()
    change.up_since = up.since
    deadline = next_deadline(change.table, change.seats, change.match, up.since)
    return deadline if deadline and (deadline.is_pause or deadline.at <= up.until) else None


def _do(change: Change, deadline: Deadline, bots_move: Action | None) -> None:
    match deadline.duty, deadline.seat:
        case Duty.DEAL, _:
            change.deal()
        case Duty.NOT_READY, _:
            ready_check.expire(change)
        case Duty.MOVE, Seat() as seat:
            assert bots_move is not None
            change.play(seat, bots_move)
        case Duty.REMINDER, Seat() as seat:
            timeouts.remind(change, seat)
        case Duty.OVERDUE, Seat() as seat:
            timeouts.mark_overdue(change, seat)
        case Duty.VACATION_OVER, Seat() as seat:
            vacation.set_until(change, seat, None)
        case Duty.AWAY, Seat() as seat:
            timeouts.walk_out(change, seat, Departure.AWAY)
        case Duty.TIMEOUT, Seat() as seat:
            TIMEOUT_LATENESS.observe((change.now - deadline.at).total_seconds())
            timeouts.time_out(change, seat)
            if change.table.status == Status.PLAYING:
                change.play(seat, bot_turns.choose_quickly(change.match, seat))

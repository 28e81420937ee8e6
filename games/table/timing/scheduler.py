"""Doing what has fallen due: bots' moves, the next deal and timeouts."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.bots import levels, precompile, process_pool, stand_in
from games.bots.levels import Level
from games.engine.actions import Action
from games.engine.match import Match
from games.engine.view import seat_view
from games.table import ready_check, sql
from games.table.automatic.thinking import thinkers
from games.table.change import Change, changing
from games.table.deal_source import source_of
from games.table.metrics import TIMEOUT_LATENESS
from games.table.models import Mover, Seat, Status, Table
from games.table.timing import timeouts, uptime, vacation
from games.table.timing.deadlines import Deadline, Duty, next_deadline

logger = logging.getLogger(__name__)

BATCH = 500
RETRY_AFTER = timedelta(seconds=5)


def claim() -> list[tuple[str, int]]:
    """The ids and versions of the tables that are due. Each is put off, so none can hog the sweep."""
    now = timezone.now()
    with transaction.atomic():
        due = Table.objects.filter(due_at__lte=now).order_by("due_at").select_for_update(skip_locked=True)
        claimed = list(due.values_list("id", "version")[:BATCH])
        Table.objects.filter(id__in=[id_ for id_, _ in claimed]).update(due_at=now + RETRY_AFTER)
    return claimed


def advance(table_id: str, version: int) -> None:
    """Do the next thing at this table, unless it has moved on from this version."""
    try:
        table, seats = sql.read(table_id, lock=False)
    except Table.DoesNotExist:
        return
    if table.version != version:
        return
    seat = None if table.to_act is None else seats[table.to_act]
    if seat and seat.bot == Level.EXPERT and precompile.expert_ready():
        thinkers.start((table_id, version), lambda: _advance(table, seat, Level.EXPERT))
    else:
        _advance(table, seat, Level.EASY if seat and seat.bot == Level.EASY else Level.MEDIUM)


def _advance(table: Table, seat: Seat | None, level: Level) -> None:
    # A bot thinks before the table is locked.
    thought = None
    if seat and seat.mover != Mover.PLAYER:
        match = table.load_match()
        thought = source_of(table).prescribed(match) or _choose(match, seat, level, table.version)
    with changing(table.id) as change:
        if change.table.version != table.version:
            return
        deadline = next_deadline(change.table, change.seats, change.match)
        if deadline and not deadline.is_pause:
            deadline = _in_earnest(change)
        if deadline:
            _do(change, deadline, thought)


def _in_earnest(change: Change) -> Deadline | None:
    """A deadline that costs somebody something counts only once both heartbeats have passed it."""
    # Read under the lock: downtime is credited in the transaction that moves this on.
    up = uptime.current()
    change.up_since = up.since
    deadline = next_deadline(change.table, change.seats, change.match, up.since)
    return deadline if deadline and (deadline.is_pause or deadline.at <= up.until) else None


def _do(change: Change, deadline: Deadline, thought: Action | None) -> None:
    match deadline.duty, deadline.seat:
        case Duty.DEAL, _:
            change.deal()
        case Duty.NOT_READY, _:
            ready_check.expire(change)
        case Duty.MOVE, Seat() as seat:
            assert thought is not None
            change.play(seat, thought)
        case Duty.REMINDER, Seat() as seat:
            timeouts.remind(change, seat)
        case Duty.VACATION_OVER, Seat() as seat:
            vacation.set_until(change, seat, None)
        case Duty.AWAY, Seat() as seat:
            timeouts.walk_out(change, seat)
        case Duty.TIMEOUT, Seat() as seat:
            TIMEOUT_LATENESS.observe((change.now - deadline.at).total_seconds())
            timeouts.time_out(change, seat)
            if change.table.status == Status.PLAYING:
                change.play(seat, _choose(change.match, seat))


def _choose(match: Match, seat: Seat, level: Level = Level.MEDIUM, seed: int = 0) -> Action:
    view = seat_view(match, seat.number)
    try:
        if seat.mover == Mover.STAND_IN:
            action = stand_in.choose(view)
        elif level == Level.EXPERT:
            action = process_pool.run(levels.choose, level, view, seed)
        else:
            action = levels.choose(level, view, seed)
        match.apply(action)
    except Exception:
        logger.exception(
            "The %s at table %s failed; it makes some legal move instead", seat.mover, seat.table_id
        )
        return view.legal[0]
    return action

"""Ending the pause before a bot's move or the next deal on time.

The sweep would get to it within a second, so this only keeps the game's rhythm, and may be lost.
"""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from celery import current_app
from django.db import transaction
from django.utils import timezone

from accounts.limits import circuit_breaker
from games.realtime import pubsub
from games.realtime.database_threads import release_connection
from games.table.change import Change
from games.table.events import Event, NewVersion
from games.table.timing import scheduler
from games.table.timing.deadlines import Deadline, Duty

logger = logging.getLogger(__name__)

# What this process does itself, on a timer: a task would cost more than the deal or the move.
own_duties: set[Duty] = set()
threads = ThreadPoolExecutor(2, "pauses")


def take_on(*, bots: bool) -> None:
    """Any process can deal. Only one with a worker plays for bots."""
    own_duties.update([Duty.DEAL, Duty.MOVE] if bots else [Duty.DEAL])


def keep_rhythm(change: Change, event: Event) -> None:
    if isinstance(event, NewVersion) and (deadline := change.deadline) and deadline.is_pause:
        wait = _set_timer if deadline.duty in own_duties else _send_task
        transaction.on_commit(lambda: wait(change, deadline), robust=True)


def _send_task(change: Change, deadline: Deadline) -> None:
    turn = change.table.id, change.table.version
    circuit_breaker.attempt(
        lambda: current_app.send_task("games.advance", turn, eta=deadline.at, ignore_result=True),
        otherwise=lambda: None,
    )


def _set_timer(change: Change, deadline: Deadline) -> None:
    loop, seconds = pubsub.event_loop(), (deadline.at - timezone.now()).total_seconds()
    loop.call_soon_threadsafe(loop.call_later, seconds, _ring, change)


def _ring(change: Change) -> None:
    with suppress(RuntimeError):  # the process is ending
        threads.submit(_go_on, change)


def _go_on(change: Change) -> None:
    try:
        scheduler.go_on(change.table, change.seats, change.match)
    except Exception as error:
        logger.warning("Table %s is left to the sweep: %r", change.table.id, error)
    finally:
        release_connection()

"""Telling sockets and workers about a commit. Nothing here waits, and nothing here has to arrive."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from celery import current_app

from games.realtime.pubsub import send
from games.table.models import Table
from games.table.socket.state import States
from games.table.timing.deadlines import Deadline

logger = logging.getLogger(__name__)

# With Redis down, sending a task blocks for seconds.
_task_sender = ThreadPoolExecutor(1, thread_name_prefix="task-sender")


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def changed(table: Table, states: States, deadline: Deadline | None) -> None:
    send(table_group(table.id), {"type": "table.changed", "states": states})
    if deadline and deadline.is_pause:
        # The sweep would get to it within a second; this only keeps the game's rhythm.
        _task_sender.submit(
            current_app.send_task,
            "games.advance",
            (table.id, table.version),
            eta=deadline.at,
            ignore_result=True,
        ).add_done_callback(_log_failure)


def stop() -> None:
    _task_sender.shutdown(wait=False, cancel_futures=True)


def _log_failure(future: Future[Any]) -> None:
    if not future.cancelled() and (error := future.exception()):
        logger.warning("Not sent, so the sweep will make up for it: %r", error)

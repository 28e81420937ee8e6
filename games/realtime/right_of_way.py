"""While a move is being made, the process's other threads pause at their next statement.

Threads share one interpreter, and SQLite has one writer, so a lane alone would not make a move quick.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, current_thread
from typing import Any

from django.db.backends.signals import connection_created

MOVES_THREADS = "moves"  # how their names begin
# Seconds from the first move of a spell. So neither a stream of moves nor a stuck one starves the pages.
LONGEST_PAUSE = 0.25
# Seconds that a thread waits for the GIL while another computes. A move gives it up dozens of times.
SWITCH_INTERVAL, SWITCH_DURING_MOVES = 0.001, 0.0001

_clear = Event()
_clear.set()
_moves = 0
_pause_until = 0.0


@contextmanager
def moving() -> Iterator[None]:
    """On the event loop, so the count needs no lock."""
    global _moves, _pause_until
    if not _moves:
        _pause_until = time.monotonic() + LONGEST_PAUSE
        sys.setswitchinterval(SWITCH_DURING_MOVES)
    _moves += 1
    _clear.clear()
    try:
        yield
    finally:
        _moves -= 1
        if not _moves:
            _clear.set()
            sys.setswitchinterval(SWITCH_INTERVAL)


def give_way() -> None:
    if _clear.is_set() or current_thread().name.startswith(MOVES_THREADS):
        return
    if (left := _pause_until - time.monotonic()) > 0:
        _clear.wait(left)


def enforce() -> None:
    sys.setswitchinterval(SWITCH_INTERVAL)
    connection_created.connect(_watch)


def _watch(connection: Any, **_: object) -> None:
    if before_statement not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, before_statement)


def before_statement(execute: Callable[..., Any], sql: Any, params: Any, many: bool, context: Any) -> Any:
    # Never in a transaction, for the move may be waiting for its locks.
    if not context["connection"].in_atomic_block and sql != "BEGIN IMMEDIATE":
        give_way()
    return execute(sql, params, many, context)

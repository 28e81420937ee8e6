"""A lock for work that spans rows, some of which may not exist yet. It is here because every app needs it."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from weakref import WeakValueDictionary

from django.db import connection, transaction

_lines: WeakValueDictionary[str, Lock] = WeakValueDictionary()
_finding = Lock()


@contextmanager
def advisory_lock(name: str) -> Iterator[None]:
    """A transaction that no other of this name overlaps, in any process. SQLite's never overlap at all."""
    with ExitStack() as held:
        with _first_in_line(name):
            held.enter_context(transaction.atomic())
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])
        yield


@contextmanager
def _first_in_line(name: str) -> Iterator[None]:
    """Only one thread of a process waits in the database. The others give their connections back."""
    if connection.vendor != "postgresql" or connection.in_atomic_block:
        yield
        return
    with _finding:
        line = _lines.setdefault(name, Lock())
    if not line.acquire(blocking=False):
        connection.close()
        line.acquire()
    try:
        yield
    finally:
        line.release()

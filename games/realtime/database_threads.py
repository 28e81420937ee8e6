"""The threads on which sockets use the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")

# Channels' default is one thread, where one locked table would stall all the others. Many would only
# queue for the GIL.
_threads = ThreadPoolExecutor(4, thread_name_prefix="database")


def submit(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    def job() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            release_connection()

    return _threads.submit(job)


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(submit(function, *args, **kwargs))


def release_connection() -> None:
    """After a thread's job, or before a long wait. SQLite has no pool, and is slow to open again."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()

"""Threads that wait for the expert, so that the worker's own stay free for timeouts and other bots."""

import logging
import os
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

from games.table.connections import release_connection

logger = logging.getLogger(__name__)

MOST_THREADS = 4  # each may hold a connection to the database


class Thinkers:
    def __init__(self, threads: int, name: str) -> None:
        self.pool = ThreadPoolExecutor(threads, name)
        self._waiting: set[Hashable] = set()
        self._lock = Lock()
        self.stopping = False

    def start(self, key: Hashable, job: Callable[[], object]) -> None:
        """Unless a job with this key is here already. One that is lost is still due in the database."""
        with self._lock:
            if key in self._waiting or self.stopping:
                return
            self._waiting.add(key)
        self.pool.submit(self._run, key, job)

    def stop(self) -> None:
        """Waits for the jobs that have begun. The others are still due in the database."""
        self.stopping = True
        self.pool.shutdown(cancel_futures=True)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._waiting

    def _run(self, key: Hashable, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception:
            logger.exception("Thinking about %s failed", key)
        finally:
            self._waiting.discard(key)
            release_connection()


# One core is left for people's moves.
thinkers = Thinkers(min(max((os.cpu_count() or 1) - 1, 1), MOST_THREADS), "thinking")

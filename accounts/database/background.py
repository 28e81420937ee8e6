"""Work that takes too long for one of the worker's threads, which must stay free for timeouts."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from threading import Event
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

Row = TypeVar("Row", bound=Model)


def lease_first(due: QuerySet[Row], lease: timedelta) -> Row | None:
    """Puts off its `due_at`, so that another worker takes it over only if this one does not finish."""
    with transaction.atomic():
        if row := due.select_for_update(skip_locked=True).first():
            row.due_at = timezone.now() + lease  # type: ignore[attr-defined]
            row.save(update_fields=["due_at"])
    return row


class BackgroundThread:
    """It runs one job at a time. What is left to do is in the database, so a job may stop at any step."""

    def __init__(self, name: str) -> None:
        self.stopping = Event()
        self._executor = ThreadPoolExecutor(1, name)
        self._job: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None and not self._job.done()

    def start(self, job: Callable[[], None], *, when: Callable[[], bool]) -> None:
        """Unless it is busy."""
        if not self.busy and when():
            self._job = self._executor.submit(job)
            self._executor.submit(lambda: connection.close())  # looked up there, for each thread has its own

    def stop(self) -> None:
        """Waits for the step at hand."""
        self.stopping.set()
        self._executor.shutdown()

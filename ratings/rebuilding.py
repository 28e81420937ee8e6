"""Working a pool's ratings out afresh while its matches go on ending.

The ledger is replayed in memory, and what comes out is stored a batch at a time, so the lock is only ever
held for a moment. A match that ends meanwhile is rated from what is stored, and put right by a later batch.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from uuid import uuid4

from django.db.models import QuerySet
from django.utils import timezone

from accounts.database.advisory_lock import advisory_lock
from accounts.database.background import BackgroundThread
from ratings import applying
from ratings.models import Placing, Rating, Rebuild, Result

logger = logging.getLogger(__name__)

BATCH = 200  # results, or ratings
LEASE = timedelta(minutes=1)  # after which another worker begins again

thread = BackgroundThread("ratings")
stopping = thread.stopping


class Replay:
    """One attempt at a pool. It gives way to a later attempt, and to a voiding that outdates it."""

    def __init__(self, pool: str) -> None:
        self._pool, self._token = pool, uuid4().hex
        self._ratings: dict[int, Rating] = defaultdict(Rating)
        self._unstored: set[int] = set()
        self._last_result = 0
        _set_due(pool, LEASE, self._token)

    def run(self) -> None:
        for _ in self.steps():
            pass

    def steps(self) -> Iterator[None]:
        """Pauses between batches, with no lock held."""
        self._unstored.update(Rating.objects.filter(pool=self._pool).values_list("player", flat=True))
        mine = Rebuild.objects.filter(pool=self._pool, token=self._token)
        while True:
            moved, behind = self._read_on()
            with advisory_lock("ledger"):
                if not mine.update(due_at=timezone.now() + LEASE):
                    return
                if not behind:  # only under the lock is it sure that no result has come since
                    latest, behind = self._read_on()
                    moved += latest
                Placing.objects.bulk_create(
                    moved, update_conflicts=True, unique_fields=["id"], update_fields=["before", "after"]
                )
                if not behind:
                    self._store_some()
                    if not self._unstored:
                        mine.delete()
                        return
            yield

    def _read_on(self) -> tuple[list[Placing], bool]:
        """Applies a batch of results. Returns the placings that changed, and whether more may follow."""
        counted = Result.objects.filter(pool=self._pool, voided=False, pk__gt=self._last_result)
        results = list(counted.order_by("pk")[:BATCH])
        by_result = defaultdict(list)
        for placing in Placing.objects.filter(result__in=results).order_by("pk"):
            by_result[placing.result_id].append(placing)
        moved = []
        for result in results:
            placings = by_result[result.pk]
            stored = [(placing.before, placing.after) for placing in placings]
            applying.apply(result, placings, self._ratings)
            moved += [p for p, was in zip(placings, stored, strict=True) if (p.before, p.after) != was]
            self._unstored.update(placing.player_id for placing in placings)
            self._last_result = result.pk
        return moved, len(results) == BATCH

    def _store_some(self) -> None:
        players = [self._unstored.pop() for _ in range(min(BATCH, len(self._unstored)))]
        for player in players:
            self._ratings[player].player_id = player
        applying.store(self._pool, [self._ratings[player] for player in players])


def ask(pool: str) -> None:
    _set_due(pool, timedelta(), token="")


def work_in_background() -> None:
    """On a thread of its own, for a large pool takes minutes."""
    thread.start(work, when=_due().exists)


def work() -> None:
    try:
        while not stopping.is_set() and (replay := _claim()):
            began = time.monotonic()
            for _ in replay.steps():
                # Resting as long as it worked leaves moves the GIL, and SQLite, whose writers do not queue.
                if stopping.wait(time.monotonic() - began):
                    return
                began = time.monotonic()
    except Exception:
        logger.exception("Ratings could not be worked out again; that is tried anew after the lease")


def _due() -> QuerySet[Rebuild]:
    return Rebuild.objects.filter(due_at__lte=timezone.now()).order_by("due_at")


def _claim() -> Replay | None:
    with advisory_lock("ledger"):
        due = _due().first()
        return Replay(due.pool) if due else None


def _set_due(pool: str, after: timedelta, token: str) -> None:
    with advisory_lock("ledger"):
        Rebuild.objects.update_or_create(
            pool=pool, defaults={"due_at": timezone.now() + after, "token": token}
        )

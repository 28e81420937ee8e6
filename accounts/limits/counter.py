"""How often something may be done. The counts are in the cache, which all processes share."""

import math
import time
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Limit:
    """`count` times for each key in each `per`. Periods go by the clock: hours begin on the hour."""

    name: str
    count: int
    per: timedelta

    def allows(self, key: object) -> bool:
        """Counts one more try. It may wait for Redis, so an event loop must leave it to a thread."""
        return not settings.RATE_LIMITS or self._tries(key) <= self.count

    def spend(self, key: object) -> None:
        if not self.allows(key):
            raise LimitError(self.seconds_left())

    def seconds_left(self) -> int:
        """Until the next period."""
        length = self.per.total_seconds()
        return math.ceil(length - time.time() % length)

    def _tries(self, key: object) -> int:
        period = int(time.time() // self.per.total_seconds())
        counter = "limit:" + sha256(ascii((self.name, period, str(key))).encode()).hexdigest()
        # It outlives its period, so that it cannot expire between the two steps.
        if cache.add(counter, 1, self.seconds_left() + 60):
            return 1
        try:
            return cache.incr(counter)
        except ValueError:  # the cache was lost just now
            return 1


class LimitError(Exception):
    """In a view, it becomes a 429."""

    def __init__(self, seconds: int) -> None:
        super().__init__(f"try again in {seconds} seconds")
        self.seconds = seconds

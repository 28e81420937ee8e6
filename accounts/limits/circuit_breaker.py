"""The one way to do without Redis: once it has failed, it is left alone for a while, so few wait for it."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from kombu.exceptions import OperationalError
from redis import RedisError

T = TypeVar("T")

logger = logging.getLogger(__name__)

REST = 5.0  # seconds
_rests_until = 0.0


def attempt(call: Callable[[], T], *, otherwise: Callable[[], T]) -> T:
    global _rests_until
    if time.monotonic() >= _rests_until:
        if _rests_until:
            _rests_until = time.monotonic() + REST  # one caller finds out for all whether it is back
        try:
            answer = call()
        except (RedisError, OperationalError) as error:  # the second is Celery's name for the first
            _rests_until = time.monotonic() + REST
            logger.warning("Redis is away, so this process does without it: %s", type(error).__name__)
        else:
            _rests_until = 0.0
            return answer
    return otherwise()

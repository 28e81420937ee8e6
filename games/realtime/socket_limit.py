"""How many sockets each person and each address has open, in all processes together.

Each process keeps its own counts in Redis, and those of a process that has died are passed over.
"""

import logging
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Lock
from typing import Any

from django.conf import settings
from redis import Redis, RedisError

from games.realtime.callers import Caller
from games.realtime.pubsub import PROCESS

logger = logging.getLogger(__name__)

FOR_A_PERSON = 40  # a table's page has two
FOR_AN_ADDRESS = 2000  # a mobile network puts many people behind one
ALIVE_SECONDS = 30
KEPT_SECONDS = 25 * 3600  # daphne closes any socket after a day
RETRY_SECONDS = 5

_own: Counter[str] = Counter()
_counting = Lock()
_reporter = ThreadPoolExecutor(1, thread_name_prefix="socket-limit")
_failed_at = -float(RETRY_SECONDS)


def admit(caller: Caller) -> bool:
    """Counts one more socket, unless it is one too many. It may wait for Redis."""
    shares = _shares(caller)
    elsewhere = _elsewhere(list(shares))
    with _counting:
        if any(_own[key] + elsewhere[key] >= most for key, most in shares.items()):
            return False
        _own.update(list(shares))
    _report_soon(list(shares))
    return True


def release(caller: Caller) -> None:
    keys = list(_shares(caller))
    with _counting:
        for key in keys:
            _own[key] -= 1
            if not _own[key]:
                del _own[key]
    _report_soon(keys)


def stay_alive() -> None:
    _report_soon([])


def _shares(caller: Caller) -> dict[str, int]:
    if not settings.RATE_LIMITS:
        return {}
    person = {f"sockets:player:{caller.player.pk}": FOR_A_PERSON} if caller.player else {}
    return person | {f"sockets:address:{caller.address}": FOR_AN_ADDRESS}


def _elsewhere(keys: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    if keys and (redis := _redis()):
        try:
            for key in keys:
                others = {name: int(count) for name, count in redis.hgetall(key).items() if name != PROCESS}
                alive = redis.mget(f"sockets:alive:{name}" for name in others) if others else []
                counts[key] = sum(count for count, up in zip(others.values(), alive, strict=True) if up)
        except RedisError as error:
            _give_up(error)
    return counts


def _report_soon(keys: list[str]) -> None:
    if settings.RATE_LIMITS and settings.REDIS_URL:
        _reporter.submit(_report, keys)


def _report(keys: list[str]) -> None:
    if redis := _redis():
        commands = redis.pipeline(transaction=False).set(f"sockets:alive:{PROCESS}", 1, ex=ALIVE_SECONDS)
        for key in keys:
            if count := _own[key]:
                commands.hset(key, PROCESS, count).expire(key, KEPT_SECONDS)
            else:
                commands.hdel(key, PROCESS)
        try:
            commands.execute()
        except RedisError as error:
            _give_up(error)


def _redis() -> Any:
    """None if there is none, or if it has just failed."""
    rested = time.monotonic() - _failed_at > RETRY_SECONDS
    return _client(settings.REDIS_URL) if settings.REDIS_URL and rested else None


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(url, decode_responses=True, socket_timeout=1, socket_connect_timeout=1)


def _give_up(error: RedisError) -> None:
    global _failed_at
    _failed_at = time.monotonic()
    logger.warning("Sockets are counted in this process alone for now: %r", error)

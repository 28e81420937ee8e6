"""The cache of the runtime with many processes: Redis, and while that is away, this process's memory."""

import logging
import time
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

PATIENCE = 0.25  # seconds that one call may wait for Redis
REST = 5.0  # seconds that Redis is left alone after failing, so that few requests wait even that long


class _Stores:
    def __init__(self, url: str, entries: int) -> None:
        timeouts = {"socket_timeout": PATIENCE, "socket_connect_timeout": PATIENCE}
        self.redis = RedisCache(url, {"OPTIONS": timeouts})
        self.memory = LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": entries}})
        self.rests_until = 0.0

    def call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.rests_until:
            try:
                return getattr(self.redis, method)(*args, **kwargs)
            except RedisError as error:
                self.rests_until = time.monotonic() + REST
                logger.warning("Redis is away, so this process counts limits alone: %s", type(error).__name__)
        return getattr(self.memory, method)(*args, **kwargs)


# Under ASGI Django makes a backend for every request, and each would open a connection of its own.
_stores = cache(_Stores)


def _passed_on(method: str) -> Any:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        return self.stores.call(method, *args, **kwargs)

    return call


class SharedCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.stores = _stores(url, params["OPTIONS"]["MAX_ENTRIES"])

    add = _passed_on("add")
    get = _passed_on("get")
    set = _passed_on("set")
    incr = _passed_on("incr")
    touch = _passed_on("touch")
    delete = _passed_on("delete")
    get_many = _passed_on("get_many")
    clear = _passed_on("clear")

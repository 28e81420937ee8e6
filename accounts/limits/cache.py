"""The cache of the runtime with many processes: Redis, and while that is away, this process's memory."""

from functools import cache, partial
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from accounts.limits import circuit_breaker

PATIENCE = 0.25  # seconds that one call may wait for Redis


@cache  # under ASGI Django makes a backend for every request, and each would open a connection of its own
def _stores(url: str, entries: int) -> tuple[RedisCache, LocMemCache]:
    timeouts = {"socket_timeout": PATIENCE, "socket_connect_timeout": PATIENCE}
    return RedisCache(url, {"OPTIONS": timeouts}), LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": entries}})


def _passed_on(method: str) -> Any:
    def call(self: "SharedCache", *args: Any, **kwargs: Any) -> Any:
        in_redis, in_memory = (partial(getattr(store, method), *args, **kwargs) for store in self.stores)
        return circuit_breaker.attempt(in_redis, otherwise=in_memory)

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

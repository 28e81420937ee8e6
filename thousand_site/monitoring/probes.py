"""`/readyz`: whether games can go on. It names what is wrong, and never says where anything is."""

from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from redis import Redis, RedisError

from games.table.timing import uptime

OLDEST_SWEEP = timedelta(seconds=15)


@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    checks = {"database": "ok", "redis": _redis(), "sweep": "unknown"}
    age = None
    try:
        age = uptime.sweep_age()
        checks["sweep"] = "ok" if age is not None and age <= OLDEST_SWEEP else "late"
    except DatabaseError:
        checks["database"] = "down"
    ready = set(checks.values()) <= {"ok", "unused"}
    seconds = None if age is None else round(age.total_seconds(), 1)
    return JsonResponse({"ready": ready, **checks, "sweep_age": seconds}, status=200 if ready else 503)


def _redis() -> str:
    if not settings.REDIS_URL:
        return "unused"
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1) as redis:
            redis.ping()
    except RedisError:
        return "down"
    return "ok"

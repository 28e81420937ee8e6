"""What became of the expert's processes, kept where every web process can read it."""

from django.core.cache import cache
from prometheus_client import Counter

from games.bots.processes.watchdog import LOOK_SECONDS, News

REPLACED_SECONDS = 300
HANGS = Counter("thousand_expert_hangs", "Processes of the expert that hung and were replaced", ["purpose"])
_STALLED, _REPLACED = "expert_stalled", "expert_replaced"

for _purpose in ("moves", "analyses", "compiling"):
    HANGS.labels(_purpose)  # from zero, or an alert on the increase would miss the first


def hear(purpose: str, news: News) -> None:
    if news == "stalled":
        cache.set(_STALLED, True, 3 * LOOK_SECONDS)
    else:
        HANGS.labels(purpose).inc()
        cache.set(_REPLACED, True, REPLACED_SECONDS)
        cache.delete(_STALLED)


def state() -> str:
    found = cache.get_many([_STALLED, _REPLACED])
    return "stalled" if _STALLED in found else "replaced" if _REPLACED in found else "ok"

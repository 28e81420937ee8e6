"""Compiling the expert, which takes about half a minute once and is then kept on disk.

numba compiles under the GIL, so a site has another process do it: `python -m games.bots.precompile`.
"""

import logging
import subprocess
import sys
import time
from contextlib import suppress
from threading import Event, Lock, Thread

from games.bots.expert import cache
from games.bots.explaining.advice import advice
from games.bots.heuristics import rule_of_thumb
from games.bots.processes import watchdog
from games.bots.processes.priority import lower_priority
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.shuffle import next_layout
from games.engine.view import seat_view

logger = logging.getLogger(__name__)

RETRY_SECONDS = 300
MOST_CPU_SECONDS = 1800

_begun, _compiled = Lock(), Event()


def expert_ready() -> bool:
    """Never waits, and starts the compiling if need be. Loading it is left to the first use."""
    if is_compiled():
        return True
    if _begun.acquire(blocking=False):
        Thread(target=_compile_elsewhere, name="precompile", daemon=True).start()
    return False


def is_compiled() -> bool:
    return _compiled.is_set() or cache.marker().exists()


def warm_up() -> None:
    """Have the expert make and explain every kind of choice, in a deal that offers them all."""
    match = Match.begin(read_rules({"preset": "polish"}))
    match = match.deal_cards(next_layout(match, ""))
    while match.to_act is not None:
        view = seat_view(match, match.to_act)
        advice(view, 0)
        match, _ = match.apply(view.legal[0] if view.declarer is not None else rule_of_thumb.choose(view))
    _compiled.set()
    with suppress(OSError):  # the folder may be deleted at any time
        cache.marker().touch()


def _compile_elsewhere() -> None:
    try:
        _run_watched([sys.executable, "-P", "-m", __name__])
        _compiled.set()
    except watchdog.StalledError:
        pass  # the next to ask starts another, which goes on from what this one saved
    except Exception:
        logger.exception("The expert could not be compiled; the medium bot plays for it")
        time.sleep(RETRY_SECONDS)
    _begun.release()


def _run_watched(command: list[str]) -> None:
    # In a session of its own, it finishes the work even if the site is stopped.
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    with watchdog.watching(process.pid, "compiling", lambda: MOST_CPU_SECONDS):
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, command)


if __name__ == "__main__":
    lower_priority()
    if not is_compiled():
        warm_up()

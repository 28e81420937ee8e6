"""Ends a child process that hangs.

It goes by the CPU that the child uses. By the clock, as libraries of process pools go, a first compile
or a busy machine would look like a hang.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Literal

import psutil

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
# Looks are counted, not seconds, so that a machine which was suspended blames nobody.
STALLED_AFTER, ENDED_AFTER = 3, 10

News = Literal["stalled", "ended"]

listeners: list[Callable[[str, News], None]] = []  # each is given what the process is for


class HungError(Exception):
    pass


class StalledError(HungError):
    """It was stopped, or waited for something that never came. Another process may well succeed."""


class Progress:
    """Of one job."""

    def __init__(self, process: psutil.Process, most_cpu_seconds: Callable[[], float]) -> None:
        self._process, self._most = process, most_cpu_seconds
        self._first = self._last = self._cpu_seconds()
        self.idle_looks = 0

    def look(self) -> HungError | None:
        used = self._cpu_seconds()
        # Only Linux tells a process that is queueing for a core from one that sleeps.
        queueing = psutil.LINUX and self._process.status() == psutil.STATUS_RUNNING
        self.idle_looks = 0 if used > self._last or queueing else self.idle_looks + 1
        self._last = used
        if self.idle_looks >= ENDED_AFTER:
            return StalledError(f"did no work for {ENDED_AFTER * LOOK_SECONDS:g} seconds")
        if used - self._first > (most := self._most()):
            return HungError(f"spent over {most:g} seconds of CPU on one job")
        return None

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return float(times.user + times.system)


@contextmanager
def watching(pid: int, purpose: str, most_cpu_seconds: Callable[[], float]) -> Iterator[None]:
    """Around a wait for that process. If it hangs it is killed, which ends the wait with a `HungError`."""
    done = Event()
    hung: list[HungError] = []

    def watch() -> None:
        if done.wait(LOOK_SECONDS):
            return  # as nearly every job is
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            progress = Progress(process, most_cpu_seconds)
            while not done.wait(LOOK_SECONDS):
                if error := progress.look():
                    logger.warning("The expert's process %s for %s %s, and is replaced", pid, purpose, error)
                    hung.append(error)
                    _tell(purpose, "ended")
                    process.kill()
                    return
                if progress.idle_looks >= STALLED_AFTER:
                    _tell(purpose, "stalled")

    Thread(target=watch, name="watchdog", daemon=True).start()
    try:
        yield
    except Exception:
        if hung:
            raise hung[0] from None
        raise
    finally:
        done.set()


def _tell(purpose: str, news: News) -> None:
    for listener in listeners:
        try:
            listener(purpose, news)
        except Exception:
            logger.exception("A hang could not be reported")

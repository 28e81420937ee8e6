"""Processes of low priority for the expert, so that its thinking takes neither GIL nor core from moves."""

import atexit
import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from threading import Event, Thread, local
from typing import ParamSpec, TypeVar

from games.bots.processes.priority import lower_priority
from games.bots.processes.watchdog import StalledError, watching

P = ParamSpec("P")
T = TypeVar("T")

MOST_PROCESSES = 4  # for moves; each is started when a job finds the others busy
MOST_CPU_SECONDS = 300  # for a job, which has to compile the expert if its folder was deleted
CPU_SECONDS_WHILE_STOPPING = 10
LULL = 0.1  # seconds without a new job
# A pool that gives way waits for a lull, but only so many times as long as its last job took, and seconds.
PATIENCE, LONGEST_WAIT = 10, 5

stopping = Event()  # this process is on its way out


class DiedError(Exception):
    pass


class ProcessPool:
    """Jobs are taken in order. One whose process dies or stalls is given once more, to a new process.

    Not `ProcessPoolExecutor`, which cannot say which process has a job, and at exit waits for a stopped one.
    """

    def __init__(self, size: int, purpose: str, *, gives_way_to: "ProcessPool | None" = None) -> None:
        self.size, self._purpose, self._gives_way_to = size, purpose, gives_way_to
        self._threads = ThreadPoolExecutor(size, f"expert-{purpose}")
        self._own = local()  # each thread has one process
        self._asked_at, self._last_job = -float("inf"), 0.0

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._gives_way_to:
            self._gives_way_to._await_a_lull(min(PATIENCE * self._last_job, LONGEST_WAIT))
        job, self._asked_at = partial(function, *args, **kwargs), time.monotonic()
        try:
            return self._threads.submit(self._run, job).result()
        except (DiedError, StalledError):
            return self._threads.submit(self._run, job).result()
        finally:
            self._last_job = time.monotonic() - self._asked_at

    def _await_a_lull(self, seconds: float) -> None:
        give_up_at = time.monotonic() + seconds
        while (left := min(self._asked_at + LULL, give_up_at) - time.monotonic()) > 0:
            time.sleep(left)

    def _run(self, job: Callable[[], T]) -> T:
        child: _Child = getattr(self._own, "child", None) or _Child()
        self._own.child = None
        try:
            result, error = child.ask(job, self._purpose)
        except BaseException:
            child.end()
            raise
        self._own.child = child
        if error:
            raise error
        return result


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()
        Thread(target=self._process.join, daemon=True).start()  # or one that dies at rest stays a zombie
        atexit.register(self.end)  # before multiprocessing's own, whose SIGTERM a stopped process ignores

    def ask(self, job: Callable[[], T], purpose: str) -> tuple[T, Exception | None]:
        assert self._process.pid is not None
        with watching(self._process.pid, purpose, _most_cpu_seconds):
            try:
                self._pipe.send(job)
                answer: tuple[T, Exception | None] = self._pipe.recv()
            except (EOFError, OSError):
                raise DiedError(f"The expert's process {self._process.pid} for {purpose} died") from None
        return answer

    def end(self) -> None:
        atexit.unregister(self.end)
        self._process.kill()
        self._process.join(1)
        self._pipe.close()


# A core is left for people.
for_moves = ProcessPool(min(max((os.cpu_count() or 1) - 1, 1), MOST_PROCESSES), "moves")
for_analyses = ProcessPool(1, "analyses", gives_way_to=for_moves)  # so that no table waits for one


def _most_cpu_seconds() -> float:
    return CPU_SECONDS_WHILE_STOPPING if stopping.is_set() else MOST_CPU_SECONDS


def _serve(pipe: Connection) -> None:
    lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this in good order
    Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback is not pickled
        return None, error


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)

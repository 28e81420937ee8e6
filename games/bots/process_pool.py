"""Processes of low priority for the expert, so that its thinking takes neither GIL nor core from moves."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Lock, Thread
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MOST_PROCESSES = 4  # for moves; each is started when a job finds the others busy
NICENESS = 10  # any lower a priority, and a busy machine would starve it


class ProcessPool:
    """Started on demand, and again if one of its processes is killed."""

    def __init__(self, size: int) -> None:
        self.size, self._starting = size, Lock()
        self._executor: ProcessPoolExecutor | None = None

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        executor = self._current()
        try:
            return executor.submit(function, *args, **kwargs).result()
        except BrokenProcessPool:
            return self._current(broken=executor).submit(function, *args, **kwargs).result()

    def _current(self, broken: ProcessPoolExecutor | None = None) -> ProcessPoolExecutor:
        with self._starting:
            if self._executor is None or self._executor is broken:
                self._executor = ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _set_up)
            return self._executor


for_moves = ProcessPool(min(max((os.cpu_count() or 1) - 1, 1), MOST_PROCESSES))  # a core is left for people
for_analyses = ProcessPool(1)  # so that no table waits for one


def _set_up() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this in good order
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)

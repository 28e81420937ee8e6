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

MOST_PROCESSES = 5  # each is started when a caller finds the others busy
NICENESS = 10  # any lower a priority, and a busy machine would starve it

_pool: ProcessPoolExecutor | None = None
_starting = Lock()


def run(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    pool = _current()
    try:
        return pool.submit(function, *args, **kwargs).result()
    except BrokenProcessPool:  # one was killed
        return _current(broken=pool).submit(function, *args, **kwargs).result()


def _current(broken: ProcessPoolExecutor | None = None) -> ProcessPoolExecutor:
    global _pool
    with _starting:
        if _pool is None or _pool is broken:
            _pool = ProcessPoolExecutor(MOST_PROCESSES, multiprocessing.get_context("spawn"), _settle_in)
        return _pool


def _settle_in() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this in good order
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)

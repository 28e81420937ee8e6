import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil

from games.bots.processes import process_pool
from games.bots.processes.process_pool import ProcessPool, for_moves
from tests.servers import wait_for


def test_it_runs_at_a_low_priority_unless_told_otherwise(monkeypatch):
    assert for_moves.run(os.nice, 0) == os.nice(0)
    monkeypatch.delenv("THOUSAND_NICENESS")
    assert ProcessPool(1, "moves").run(os.nice, 0) == max(10, os.nice(0))


def test_it_outlives_a_kill_of_its_process():
    first = for_moves.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    wait_for(lambda: not psutil.pid_exists(first), "the pool to notice")
    assert for_moves.run(os.getpid) not in (first, os.getpid())


def test_its_processes_end_when_their_parent_is_killed():
    program = "from games.bots.processes.process_pool import *\n"
    program += "print(for_moves.run(os.getpid), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    wait_for(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE, "the child to end")


def test_a_pool_that_gives_way_waits_for_a_lull_but_not_for_ever(monkeypatch):
    clock = SimpleNamespace(now=0.0, busy_until=0.0)
    first = ProcessPool(1, "moves")
    second = ProcessPool(1, "analyses", gives_way_to=first)

    def passes(seconds):
        clock.now += seconds + 1e-9
        if clock.now < clock.busy_until:
            first.run(lambda: None)

    def waited_for(job_seconds, busy_for):
        second.run(lambda: setattr(clock, "now", clock.now + job_seconds))
        began, clock.busy_until = clock.now, clock.now + busy_for
        passes(0)
        return round(second.run(lambda: clock.now) - began, 1)

    monkeypatch.setattr(process_pool, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=passes))
    monkeypatch.setattr(ProcessPool, "_run", lambda self, job: job())
    assert waited_for(1, busy_for=0) == 0
    assert waited_for(1, busy_for=0.95) == 1
    assert waited_for(0.2, busy_for=60) == 2
    assert waited_for(1, busy_for=60) == 5

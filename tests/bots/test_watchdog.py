import os
import signal
import sys
from types import SimpleNamespace

import psutil
import pytest

from games.bots import precompile
from games.bots.processes import process_pool, watchdog
from games.bots.processes.watchdog import HungError, Progress, StalledError


@pytest.fixture
def news(monkeypatch):
    heard = []
    monkeypatch.setattr(watchdog, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(watchdog, "listeners", [lambda *told: heard.append(told)])
    return heard


def looks(count, cpu_a_look, status):
    """What is said of a process after so many."""
    times = SimpleNamespace(user=500.0, system=0.0)  # from its earlier jobs
    progress = Progress(SimpleNamespace(cpu_times=lambda: times, status=lambda: status), lambda: 300)
    for _ in range(count):
        times.user += cpu_a_look
        if error := progress.look():
            return type(error)
    return None


@pytest.mark.parametrize(
    ("count", "cpu_a_look", "status", "verdict"),
    [
        (9, 0, psutil.STATUS_STOPPED, None),
        (10, 0, psutil.STATUS_STOPPED, StalledError),
        (10, 0, psutil.STATUS_SLEEPING, StalledError),
        (120, 1, psutil.STATUS_RUNNING, None),  # compiling
        (3600, 0.01, psutil.STATUS_SLEEPING, None),  # on a busy machine
        (3600, 0, psutil.STATUS_RUNNING, None if psutil.LINUX else StalledError),
        (301, 1, psutil.STATUS_RUNNING, HungError),
    ],
)
def test_a_hang_is_told_from_slow_work(count, cpu_a_look, status, verdict):
    assert looks(count, cpu_a_look, status) is verdict


def test_a_stopped_process_is_replaced_and_its_job_done(monkeypatch, request, caplog):
    pool = process_pool.ProcessPool(1, "moves")
    first = pool.run(os.getpid)
    news = request.getfixturevalue("news")
    os.kill(first, signal.SIGSTOP)
    # The new one is given the usual time to start.
    watchdog.listeners.append(
        lambda _, what: what == "ended" and monkeypatch.setattr(watchdog, "LOOK_SECONDS", 1)
    )
    second = pool.run(os.getpid)
    assert second != first
    assert not psutil.pid_exists(first)
    assert (news[0], news[-1]) == (("moves", "stalled"), ("moves", "ended"))
    assert f"process {first} for moves did no work" in caplog.text

    with pytest.raises(ValueError, match="invalid literal"):
        pool.run(int, "x")
    assert pool.run(os.getpid) == second

    monkeypatch.setattr(watchdog, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(process_pool, "MOST_CPU_SECONDS", 0.05)
    with pytest.raises(HungError, match="seconds of CPU"):
        pool.run(exec, "while True: pass")


def test_a_stopped_compile_is_ended(news):
    program = "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)"
    with pytest.raises(StalledError):
        precompile._run_watched([sys.executable, "-S", "-c", program])
    assert news[-1] == ("compiling", "ended")

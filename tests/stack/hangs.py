"""The faults in which nothing dies: a stopped process and a full disk. Each checks who was told what."""

import asyncio
import json
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.servers import wait_for
from tests.stack.cluster import one_process
from tests.stack.crowd import Crowd
from tests.stack.remote import PLAIN_HTTP, open_socket, receive

PATIENCE = 180
A_FEW_SECONDS = 10  # it takes four, on a machine that has nothing else to do


def experts(site):
    """The processes of every pool."""
    found = []
    for parent in site.running.values():
        for child in psutil.Process(parent.pid).children():
            with suppress(psutil.NoSuchProcess):
                found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


@contextmanager
def freezer():
    """Gives a function that stops processes. Those that are left go on afterwards."""
    stopped = set()

    def freeze(processes):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                stopped.add(process)

    try:
        yield freeze
    finally:
        for process in stopped:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def freeze_expert(site, meanwhile=lambda: None):
    """Until one of its processes for moves has been replaced. Somebody must be playing against it."""

    def replaced():
        return sum(site.metrics(name)["thousand_expert_hangs_total moves"] for name in site.metrics_ports)

    def noticed():
        freeze(experts(site))
        meanwhile()
        told.add(((answer := site.readiness()).status_code, answer.json()["expert"]))
        time.sleep(0.5)
        return replaced() > before

    before, told = replaced(), set()
    with freezer() as freeze:
        wait_for(noticed, "a stopped process to be replaced", PATIENCE)
    assert (503, "stalled") in told, told
    wait_for(lambda: site.readiness().json()["expert"] == "replaced", "/readyz to tell of it")


def freeze_postgresql(site, table, seconds):
    """Returns how long a move at this table waited for its answer."""
    postmaster = psutil.Process(int(Path(site.postgres.folder, "postmaster.pid").read_text().split()[0]))
    with _watching(site, table) as socket:
        with freezer() as freeze:
            freeze([postmaster])
            freeze(postmaster.children())
            began = time.monotonic()
            socket.send(json.dumps({"type": "act", "version": 0, "action": "pass"}))
            assert receive(socket, "error")["code"] == "unavailable"
            waited = time.monotonic() - began
            assert waited < A_FEW_SECONDS, f"A move got {waited:.0f} s of silence"
            _told(socket, True)
            assert site.readiness().json()["database"] == "frozen"
            assert site.metrics("web 1")["thousand_trouble database_frozen"] == 1
            page = httpx.get(f"{site.url}/lobby/", headers={"Accept-Language": "pl"}, **PLAIN_HTTP)
            assert (page.status_code, 'lang="pl"' in page.text) == (503, True)
            with open_socket(site.port, f"/tables/{table['id']}/", table["sessions"][0]) as latecomer:
                _told(latecomer, True)
            time.sleep(max(0, began + seconds - time.monotonic()))
        _told(socket, False)
    return waited


def fill_disk(site, table, disk, afterwards=lambda: None):
    """Others must be playing, for PostgreSQL has some room in pages that it already has."""
    with _watching(site, table) as socket:
        with disk.full():
            wait_for(lambda: site.readiness().json()["disk"] == "full", "/readyz to name the disk", PATIENCE)
            _told(socket, True)
            time.sleep(6)
            answer = site.readiness()
            assert (answer.status_code, answer.json()["sweep"]) == (503, "unknown"), answer.text
        afterwards()
        _told(socket, False)


async def in_one_process(folder, disk, tell):
    """The same on SQLite, and SIGTERM while the expert is stopped. Returns the audit."""
    with one_process(folder, **{"THOUSAND_DATA_DIR": str(disk.path / "data")} if disk else {}) as site:
        site.start()
        wait_for(lambda: site.metrics("web 1")["thousand_expert_ready"], "the expert", 10 * PATIENCE)
        kinds = {"all": {"count": 2, "people": 1, "level": "expert", "deal_limit": 4}}
        tables = site.backstage("lay_tables", kinds=kinds)["all"]
        crowd = Crowd([site.port], think=0.3)
        playing = asyncio.create_task(crowd.play(tables))
        crowd.allowed = 8
        tell("freeze_expert, in one process")
        await asyncio.to_thread(freeze_expert, site)
        if disk:
            tell("fill_disk, in one process")
            crowd.allowed += 20
            await asyncio.to_thread(fill_disk, site, tables[0], disk)
        with freezer() as freeze:
            freeze(experts(site))
            crowd.think, crowd.allowed = 0, None
            await asyncio.to_thread(
                wait_for, lambda: site.readiness().json()["expert"] == "stalled", "a stall"
            )
            web, began = site.running["web 1"], time.monotonic()
            web.terminate()
            assert await asyncio.to_thread(web.wait, 60) == 0
            tell(f"SIGTERM took {time.monotonic() - began:.0f} s with the expert stopped")
        await asyncio.to_thread(site.start)
        await asyncio.wait_for(playing, PATIENCE)
        return site.backstage("audit", sent=crowd.sent, acknowledged=crowd.acknowledged, absent=[])


@contextmanager
def _watching(site, table):
    with open_socket(site.port, f"/tables/{table['id']}/", table["sessions"][0]) as socket:
        receive(socket)
        yield socket


def _told(socket, present):
    receive(socket, "trouble", lambda message: message["present"] == present)

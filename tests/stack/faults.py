"""Simulated players play on while the site's parts fail: `python -m tests.stack.faults`."""

import argparse
import asyncio
import random
import secrets
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import psycopg
from redis import Redis

from tests.servers import listening, wait_for
from tests.stack import hangs
from tests.stack.cluster import many_processes
from tests.stack.crowd import Crowd
from tests.stack.programme import Programme
from tests.stack.small_disk import small_disk

SECONDS_LEFT = 6  # on the clock of the player whom an outage catches thinking
PATIENCE = 180
FAULTS = ["kill_web", "kill_worker", "kill_beat", "empty_redis", "restart_redis", "restart_postgresql"]
SLOW_FAULTS = ["freeze_expert", "freeze_postgresql", "fill_disk"]  # too slow for `make test`


class Saboteur:
    """Each fault breaks something, and returns when that has been started again."""

    def __init__(self, site, rng, table, programme, disk, tell):
        self.site, self.rng, self.programme, self.disk, self.tell = site, rng, programme, disk, tell
        self.table, self.ponderer = table, table["id"]

    def kill_web(self):
        self._restart(f"web {self.rng.randint(1, 2)}")

    def kill_worker(self):
        self._restart(f"worker {self.rng.randint(1, 2)}")

    def kill_beat(self):
        self._restart("beat")

    def empty_redis(self):
        with Redis.from_url(self.site.redis.url) as redis:
            redis.flushall()

    def restart_redis(self):
        self.site.redis.kill()
        time.sleep(self.rng.uniform(1, 3))
        self.site.redis.start()

    def restart_postgresql(self):
        with self._outage():
            self.site.postgres.kill()
            time.sleep(SECONDS_LEFT + 2)
            self.site.postgres.start()

    def freeze_expert(self):
        hangs.freeze_expert(self.site, self.programme.reach_an_experts_turn)

    def freeze_postgresql(self):
        with self._outage():
            waited = hangs.freeze_postgresql(self.site, self.table, SECONDS_LEFT + 2)
        self.tell(f"  a move was answered in {waited:.1f} s")

    def fill_disk(self):
        def revive():
            if not listening(self.site.postgres.port):  # it stops if its log cannot grow
                self.site.postgres.start()

        began = _column(self.site, self.ponderer, "turn_started_at")
        hangs.fill_disk(self.site, self.table, self.disk, revive)
        wait_until_ready(self.site)
        credited = (_column(self.site, self.ponderer, "turn_started_at") - began).total_seconds()
        assert credited > 6, f"The clock got only {credited} s of the full disk back"

    @contextmanager
    def _outage(self):
        """It lasts for longer than the ponderer has left, who must not lose on time for that."""
        set_clock(self.site, self.ponderer, SECONDS_LEFT)
        began = _column(self.site, self.ponderer, "turn_started_at")
        yield
        wait_until_ready(self.site)
        time.sleep(2)  # for the sweep to look at that table
        credited = (_column(self.site, self.ponderer, "turn_started_at") - began).total_seconds()
        assert credited > SECONDS_LEFT + 1, f"The clock got only {credited} s of the outage back"
        set_clock(self.site, self.ponderer, 3600)

    def _restart(self, name):
        self.site.kill(name)
        time.sleep(self.rng.uniform(0, 1))
        self.site.start(name)


def set_clock(site, table, seconds):
    """The seat to act at this live table has that long left, its 20 free seconds being spent."""
    with psycopg.connect(site.postgres.url) as database:
        database.execute(
            "UPDATE games_table SET turn_started_at = now() - interval '20 s', due_at = now() WHERE id = %s",
            [table],
        )
        database.execute(
            "UPDATE games_seat SET bank = %s * interval '1 s' WHERE table_id = %s", [seconds, table]
        )


def wait_until_ready(site):
    def swept(web):
        answer = site.readiness(web).json()
        return answer["ready"] and answer["sweep_age"] < 2

    wait_for(lambda: all(map(swept, site.ports)), "the site to be ready", PATIENCE)


async def one_round(site, rng, tables, faults, disk, tell):
    """New matches meet every fault once, in a random order. Returns the crowds and the empty tables."""
    programme = Programme(site) if faults != FAULTS else None
    longer = 2 if programme else 1
    kinds = {
        "rated": {"count": tables, "pool": "classic", "deal_limit": 4 * longer},
        "duels": {
            "count": tables,
            "people": 2,
            "players": 2,
            "preset": "polish",
            "pool": "duel",
            "deal_limit": 4 * longer,
        },
        "bots": {"count": tables, "people": 1, "deal_limit": 6 * longer},
        "ponderer": {"count": 1, "pool": "classic", "deal_limit": 1},
        "absent": {"count": 1, "pool": "classic"},
    }
    laid = site.backstage("lay_tables", kinds=kinds)
    absent, ponderer = laid.pop("absent")[0]["id"], laid["ponderer"][0]["id"]
    crowd = Crowd(site.ports.values(), think=0.3, seed=rng.random())
    crowd.pondering = {ponderer}
    set_clock(site, ponderer, 3600)
    saboteur = Saboteur(site, rng, laid["ponderer"][0], programme, disk, tell)
    midnight = programme and rng.choice(faults)
    playing = asyncio.create_task(crowd.play([table for kind in laid.values() for table in kind]))
    for fault in rng.sample(faults, len(faults)):
        await _moves_are_made(crowd, playing, tables)
        tell(f"{fault}, after {len(crowd.acknowledged)} moves")
        # Only so many meanwhile, so that the matches outlast all the faults on however slow a machine.
        crowd.allowed = len(crowd.acknowledged) + 20 * tables
        if programme:
            programme.go_on()
        if fault == midnight:
            tell("  the day changes")
            programme.end_the_day()
        await asyncio.to_thread(getattr(saboteur, fault))
        await asyncio.to_thread(wait_until_ready, site)
    crowd.think, crowd.pondering, crowd.allowed = 0, set(), None
    set_clock(site, absent, 0)  # real timeouts must still fall
    await asyncio.wait_for(playing, PATIENCE)
    await asyncio.to_thread(wait_for, lambda: _column(site, absent, "ended_at"), "a timeout", PATIENCE)
    if not programme:
        return [crowd], [absent]
    await programme.finish()
    return [crowd, *programme.crowds], [absent, programme.laid["daily"]]


async def _moves_are_made(crowd, playing, tables):
    wanted = len(crowd.acknowledged) + 3 * tables
    crowd.allowed = None
    async with asyncio.timeout(PATIENCE):
        while len(crowd.acknowledged) < wanted:
            assert not playing.done(), playing.result()
            await asyncio.sleep(0.05)


def _column(site, table, name):
    with psycopg.connect(site.postgres.url) as database:
        return database.execute(f"SELECT {name} FROM games_table WHERE id = %s", [table]).fetchone()[0]


def run(folder, seed, rounds, tables, faults=FAULTS, disk=None, tell=print):
    """What was done, and what is wrong afterwards."""
    rng, sent, acknowledged, absent, done = random.Random(seed), [], [], [], Counter()
    with many_processes(folder, webs=2, workers=2, disk=disk, THOUSAND_RATE_LIMITS="on") as site:
        site.start()
        wait_until_ready(site)
        for _ in range(rounds):
            crowds, empty = asyncio.run(one_round(site, rng, tables, faults, disk, tell))
            for crowd in crowds:
                sent += crowd.sent
                acknowledged += crowd.acknowledged
                done.update(matches=len(crowd.versions), reconnections=crowd.reconnections)
            absent += empty
            done.update(faults=len(faults))
        done["acknowledged moves"] = len(acknowledged)
        wrong = site.backstage("audit", sent=sent, acknowledged=acknowledged, absent=absent)
        if faults != FAULTS:
            wrong |= site.backstage("audit_programme")
        wrong["processes that died"] = [name for name, one in site.running.items() if one.poll() is not None]
        return done, wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: at random")
    parser.add_argument("--rounds", type=int, default=8, help="of all nine faults (default: 8)")
    parser.add_argument("--tables", type=int, default=8, help="of each of three kinds (default: 8)")
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="thousand-faults-"))
    print(f"Seed {args.seed}. The site's log is {folder / 'site.log'}")
    with small_disk() as disk:
        if not disk:
            print("No disk is filled, because mounting a small one takes root on Linux.")
        faults = [fault for fault in FAULTS + SLOW_FAULTS if disk or fault != "fill_disk"]
        done, wrong = run(folder, args.seed, args.rounds, args.tables, faults, disk)
        for what, cases in asyncio.run(hangs.in_one_process(folder, disk, print)).items():
            wrong[what] += cases
    print(", ".join(f"{count} {what}" for what, count in done.items()))
    for what, cases in wrong.items():
        print(f"{what}: {len(cases)}", *cases[:5])
    return any(wrong.values())


if __name__ == "__main__":
    sys.exit(main())

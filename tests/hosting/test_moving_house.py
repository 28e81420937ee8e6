"""The commands of `docs/running.md`, on real processes, with matches in progress."""

import stat
import subprocess
import time
from datetime import UTC, datetime

from games.table.timing.uptime import GAP
from tests.hosting.no_expert import spare_the_expert
from tests.servers import THOUSAND, Site, redis
from tests.stack.remote import Remote, act, own_turn, play, receive


def thousand(site, *arguments, given=None):
    done = subprocess.run([THOUSAND, *arguments], env=site.env, input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def site_in(folder, **settings):
    folder.mkdir()
    return spare_the_expert(Site(folder, **settings))


class Matches:
    """A guest against bots, and a rated duel whose clock is running."""

    def __init__(self, site):
        self.guest, *self.rivals = Remote(site), Remote(site, "one"), Remote(site, "other")
        self.bots = self.guest.post("/play/", level="easy")
        for rival in self.rivals:
            self.duel = rival.post("/queue/", pool="duel")

    def play_on(self):
        with self.guest.open(self.bots) as socket:
            act(socket, own_turn(socket))
            against_bots = play(socket, until=lambda view: True)
        with self.rivals[0].open(self.duel) as one, self.rivals[1].open(self.duel) as other:
            states = {
                socket: receive(socket, where=lambda state: state["view"]["hand"]) for socket in (one, other)
            }
            act(*next(pair for pair in states.items() if pair[1]["view"]["legal"]))
            self.left = [against_bots, receive(one), receive(other)]

    def are_as_they_were_left(self, site, downtime):
        seats = [(self.guest, self.bots), *((rival, self.duel) for rival in self.rivals)]
        for (person, table), then in zip(seats, self.left, strict=True):
            person.site, person.http.base_url = site, site.url
            with person.open(table) as socket:
                now = receive(socket)
            assert _cards(now) == _cards(then)
        assert _deadline(now) - _deadline(then) >= downtime


def _cards(state):
    return state["version"], *(state["view"][key] for key in ("seat", "hand", "legal", "calls", "trick"))


def _deadline(state):
    return datetime.fromisoformat(state["view"]["players"][state["view"]["to_act"]]["deadline"])


def _downtime_since(stopped):
    """Long enough to count as some."""
    time.sleep(max(0, (stopped + GAP - datetime.now(UTC)).total_seconds()))
    return datetime.now(UTC) - stopped


def test_matches_go_on_after_a_restore_and_after_the_move_to_postgresql(tmp_path, new_postgres):
    with site_in(tmp_path / "first") as first:
        matches = Matches(first)
        matches.play_on()
        thousand(first, "backup", tmp_path)
        stopped = datetime.now(UTC)
    [file] = tmp_path.glob("*.gz")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    second = site_in(tmp_path / "second")
    thousand(second, "restore", file)
    downtime = _downtime_since(stopped)
    with second:
        matches.are_as_they_were_left(second, downtime)
        matches.play_on()
    stopped = datetime.now(UTC)
    backup = thousand(second, "backup", "-")

    with redis() as redis_url:
        key = (tmp_path / "second/data/secret_key").read_text()
        third = site_in(tmp_path / "third", DATABASE_URL=new_postgres(), REDIS_URL=redis_url, SECRET_KEY=key)
        thousand(third, "restore", "-", given=backup)
        downtime = _downtime_since(stopped)
        with third:
            matches.are_as_they_were_left(third, downtime)
            matches.play_on()

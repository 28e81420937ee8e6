"""Voiding in a pool of many batches, against a ledger that never had the voided results."""

import random
from contextlib import contextmanager

import pytest
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from ratings import applying, rebuilding, tasks
from ratings.leaderboards import histogram
from ratings.ledger import record_result, set_voided
from ratings.models import Band, Placing, Rating, Rebuild, Result
from tests.servers import wait_for


class Pools:
    """Each match is played in `duel`, and unless it is to be voided in `classic` too."""

    def __init__(self):
        self.rng, self.players = (
            random.Random(1),
            [User.objects.create(username=f"p{n}").pk for n in range(9)],
        )
        self.play("cheated", among=self.players[-2:], fair=False)  # the last player's only match
        for number in range(9):
            self.play(f"m{number}")

    def play(self, match, among=None, fair=True):
        first, second = self.rng.sample(among or self.players[:-1], 2)
        for pool, name in [("duel", match), ("classic", f"twin {match}")][: 1 + fair]:
            record_result(name, pool, {first: 1, second: 2}, from_queue=True, played_at=timezone.now())

    def agree(self):
        return self.stored("duel") == self.stored("classic")

    def stored(self, pool):
        ratings, placings = (
            Rating.objects.filter(pool=pool),
            Placing.objects.counted().filter(result__pool=pool),
        )
        bands = Band.objects.filter(pool=pool).values_list("period", "section", "points", "players")
        assert {band[:3]: band[3] for band in bands} == histogram.take(ratings)
        return (
            sorted(ratings.values_list("player", "value", "games", "queue_games", "month_gain", "section")),
            list(placings.order_by("pk").values_list("player", "before", "after")),
        )


@pytest.fixture
def pools(db, monkeypatch):
    monkeypatch.setattr(rebuilding, "BATCH", 3)
    return Pools()


def void(match):
    set_voided(Result.objects.filter(match=match), True)


@pytest.mark.django_db(transaction=True)
def test_the_result_is_marked_at_once_and_the_worker_does_the_rest(pools, moderator):
    void("cheated")
    assert Result.objects.get(match="cheated").voided
    assert not pools.agree()
    assert "Duel are being worked out again" in moderator.get("/admin/ratings/result/").text
    tasks.rebuild()
    wait_for(lambda: not Rebuild.objects.exists(), "the rebuild")
    rebuilding.thread._executor.submit(int).result()
    assert pools.agree()
    assert "being worked out" not in moderator.get("/admin/ratings/result/").text


def test_matches_that_end_between_any_two_batches_come_out_right(pools):
    void("cheated")
    for step, _ in enumerate(rebuilding.Replay("duel").steps()):
        pools.play(f"meanwhile {step}")
        pools.agree()  # the bands are right throughout
    assert step > 5
    assert pools.agree()


def test_no_more_than_a_batch_is_done_under_the_lock(pools, monkeypatch):
    held, lock, apply, store = [], rebuilding.advisory_lock, applying.apply, applying.store
    work = []

    @contextmanager
    def watched(name):
        with lock(name):
            work.clear()
            yield
            held.append(len(work))

    monkeypatch.setattr(rebuilding, "advisory_lock", watched)
    monkeypatch.setattr(applying, "apply", lambda *args: (work.append(args), apply(*args)))
    monkeypatch.setattr(applying, "store", lambda pool, rows: (work.extend(rows), store(pool, rows)))
    void("cheated")
    rebuilding.work()
    assert (max(held), pools.agree()) == (rebuilding.BATCH, True)


@pytest.mark.parametrize("steps_taken", [1, 4])
def test_a_second_voiding_outdates_the_attempt_in_hand(pools, steps_taken):
    pools.play("cheated again", fair=False)
    void("cheated")
    outdated = rebuilding.Replay("duel").steps()
    for _ in range(steps_taken):
        next(outdated)
    void("cheated again")
    assert list(outdated) == []
    rebuilding.work()
    assert pools.agree()


def test_a_dead_workers_pool_is_taken_over_after_its_lease(pools):
    void("cheated")
    next(rebuilding.Replay("duel").steps())
    rebuilding.work()
    assert not pools.agree()
    Rebuild.objects.update(due_at=F("due_at") - rebuilding.LEASE)
    rebuilding.work()
    assert pools.agree()

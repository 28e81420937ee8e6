import pytest

from games.table.timing import pauses, scheduler
from games.table.timing.deadlines import Duty
from tests.cast import fresh, friends_match, move, table_of


class Waits:
    """Stands in for the broker and the event loop, and notes what each was asked."""

    def __init__(self):
        self.tasks, self.timers = [], []

    def send_task(self, name, turn, **_):
        self.tasks.append(turn)

    def call_soon_threadsafe(self, function, *args):
        function(*args)

    def call_later(self, seconds, ring, change):
        self.timers.append((seconds, change))


@pytest.fixture
def waits(monkeypatch):
    waits = Waits()
    monkeypatch.setattr(pauses, "current_app", waits)
    monkeypatch.setattr(pauses.pubsub, "event_loop", lambda: waits)
    monkeypatch.setattr(pauses, "own_duties", set())
    return waits


@pytest.fixture
def committed_move(django_capture_on_commit_callbacks):
    def make(table):
        with django_capture_on_commit_callbacks(execute=True):
            move(table)
        return fresh(table)

    return make


def test_a_web_process_leaves_a_bots_move_to_a_worker(time, ala, waits, committed_move):
    pauses.take_on(bots=False)
    table = committed_move(table_of(ala.post("/play/")))
    assert (waits.tasks, waits.timers) == ([(table.id, table.version)], [])


def test_a_worker_sets_a_timer_and_the_bot_moves_once(time, ala, waits, committed_move):
    pauses.take_on(bots=True)
    table = committed_move(table_of(ala.post("/play/")))
    [(seconds, change)] = waits.timers
    assert (waits.tasks, seconds) == ([], (table.due_at - change.now).total_seconds())
    pauses._go_on(change)
    pauses._go_on(change)
    scheduler.advance(table.id, table.version)
    assert fresh(table).version == table.version + 1


def test_a_web_process_makes_the_next_deal_itself(time, ala, borys, waits, committed_move):
    pauses.take_on(bots=False)
    table = friends_match(ala, borys)
    while table.to_act is not None:
        table = committed_move(table)
    [(_, change)] = waits.timers
    assert (waits.tasks, change.deadline.duty) == ([], Duty.DEAL)
    pauses._go_on(change)
    assert fresh(table).load_match().deals_dealt == 2

import operator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool

import pytest

from games.bots import levels, precompile, process_pool
from games.engine.view import seat_view
from games.realtime import database_threads
from tests.cast import fresh, friends_match, move, open_table, post, table_of
from tests.servers import wait_for


@pytest.fixture
def asked(monkeypatch):
    """The levels that have been asked to move."""
    calls, choose = [], levels.choose

    def spy(level, view, seed):
        calls.append(level)
        return choose(level, view, seed)

    monkeypatch.setattr(levels, "choose", spy)
    return calls


def bots_turn(person, level):
    table = table_of(person.post("/play/", {"level": level}))
    move(table)
    return fresh(table)


@pytest.mark.parametrize(("level", "mover"), [("easy", "easy"), ("medium", "medium"), ("expert", "medium")])
def test_each_level_moves_and_medium_does_for_a_cold_expert(time, ala, asked, monkeypatch, level, mover):
    monkeypatch.setattr(precompile, "expert_ready", lambda: False)
    table = bots_turn(ala, level)
    time.passes(seconds=1)
    assert (asked, fresh(table).version) == ([mover], table.version + 1)


@pytest.fixture
def answers(monkeypatch, expert):
    """What the expert's process has been asked, each with the answer that it has yet to give."""
    waiting = []

    def submit(function, level, view, seed):
        waiting.append((level, view, Future()))
        return waiting[-1][2]

    monkeypatch.setattr(process_pool.for_moves, "submit", submit)
    monkeypatch.setattr(database_threads, "submit", operator.call)  # in the test's own transaction
    return waiting


def last_move(table):
    return table.moves.last().text


def test_a_thinking_expert_holds_up_no_timeout_and_is_asked_once(time, ala, borys, cezary, answers):
    table, other = bots_turn(ala, "expert"), friends_match(borys, cezary)
    time.passes(seconds=1)
    time.passes(seconds=141)
    assert (fresh(table).version, borys.seat(other).timeouts) == (table.version, 1)
    [(level, view, answer)] = answers
    answer.set_result(view.legal[1])
    assert (level, fresh(table).version, last_move(table)) == (
        "expert",
        table.version + 1,
        str(view.legal[1]),
    )


def test_the_medium_bot_moves_for_an_expert_whose_process_was_killed(time, ala, answers, asked):
    table = bots_turn(ala, "expert")
    time.passes(seconds=1)
    answers[0][2].set_exception(BrokenProcessPool())
    assert (asked, fresh(table).version) == (["medium"], table.version + 1)


def test_a_move_that_a_stopping_process_drops_is_asked_for_again(time, ala, answers):
    table = bots_turn(ala, "expert")
    time.passes(seconds=1)
    answers[0][2].cancel()
    time.passes(seconds=6)
    assert (len(answers), fresh(table).version) == (2, table.version)
    answers[1][2].cancel()


@pytest.mark.django_db(transaction=True)
def test_the_experts_own_process_makes_its_move(time, ala, expert):
    table = bots_turn(ala, "expert")
    best = levels.choose("expert", seat_view(table.load_match(), 1), table.version)
    time.passes(seconds=1)
    wait_for(lambda: fresh(table).version > table.version, "the expert's move")
    assert str(best) == table.moves.get(version=table.version + 1).text


def test_the_host_chooses_the_level_of_the_bots_that_fill_a_table(time, ala):
    table = open_table(ala)
    assert ala.post(f"/tables/{table.id}/start/", {"level": "genius"}).status_code == 400
    post(ala, table, "start", level="easy")
    assert [seat.bot for seat in table.seats.all()] == ["", "easy", "easy"]

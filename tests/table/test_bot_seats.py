from threading import Event

import pytest

from games.bots import levels, precompile, stand_in
from games.bots.processes import process_pool
from games.engine.actions import parse_action
from games.engine.view import seat_view
from games.table.automatic import bot_turns
from games.table.models import Seat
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


@pytest.mark.parametrize(
    ("level", "mover"), [("easy", "easy"), ("medium", "medium"), ("strong", "medium"), ("expert", "medium")]
)
def test_each_level_moves_and_medium_does_for_a_cold_expert(time, ala, asked, monkeypatch, level, mover):
    monkeypatch.setattr(precompile, "expert_ready", lambda: False)
    table = bots_turn(ala, level)
    time.passes(seconds=1)
    assert (asked, fresh(table).version) == ([mover], table.version + 1)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("seated", ["strong", "expert"])
def test_a_thinking_bot_holds_up_no_timeout_and_is_asked_once(
    time, ala, borys, cezary, expert, monkeypatch, seated
):
    done, chosen, run = Event(), [], process_pool.for_moves.run

    def slow(function, level, view, seed):
        assert done.wait(30)
        chosen.append((level, str(run(function, level, view, seed))))
        return parse_action(chosen[-1][1])

    monkeypatch.setattr(process_pool.for_moves, "run", slow)
    table, other = bots_turn(ala, seated), friends_match(borys, cezary)
    time.passes(seconds=1)
    time.passes(seconds=141)
    assert (fresh(table).version, borys.seat(other).timeouts) == (table.version, 1)
    done.set()
    wait_for(lambda: not bot_turns.with_the_expert, "the expert's move")
    bot_turns.expert_threads.submit(int).result()  # and anything else that was asked
    assert chosen == [(seated, table.moves.get(version=table.version + 1).text)]


def test_the_host_chooses_the_level_of_the_bots_that_fill_a_table(time, ala):
    table = open_table(ala)
    assert ala.post(f"/tables/{table.id}/start/", {"level": "genius"}).status_code == 400
    post(ala, table, "start", level="easy")
    assert [seat.bot for seat in table.seats.all()] == ["", "easy", "easy"]


def test_a_level_is_named_at_its_table_and_offered_again_on_the_front_page(time, ala):
    table = table_of(ala.post("/play/", {"level": "strong"}))
    assert '"strong": "Mocny"' in ala.get(table.get_absolute_url(), headers={"Accept-Language": "pl"}).text
    assert "3 players · Level: Strong" in ala.get("/", headers={"Accept-Language": "en"}).text


def broken(*_):
    raise RuntimeError("a fault in a bot")


@pytest.mark.parametrize("fault", [broken, lambda *_: parse_action("bid 995")])
def test_the_stand_in_plays_a_whole_deal_for_a_bot_that_fails(ala, monkeypatch, caplog, fault):
    monkeypatch.setattr(levels, "choose", fault)
    match = bots_turn(ala, "medium").load_match()
    while match.to_act is not None:
        action = bot_turns.choose_quickly(match, Seat(number=match.to_act, bot="medium"))
        assert action == stand_in.choose(seat_view(match, match.to_act))
        match, _ = match.apply(action)
    assert "could not be chosen" in caplog.text


def test_a_table_goes_on_with_no_bid_even_if_the_stand_in_fails(time, ala, monkeypatch):
    table = bots_turn(ala, "medium")
    monkeypatch.setattr(levels, "choose", broken)
    monkeypatch.setattr(stand_in, "choose", broken)
    time.passes(seconds=1)
    assert table.moves.get(version=table.version + 1).text == "pass"

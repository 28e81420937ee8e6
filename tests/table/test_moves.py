import json

import pytest

from games.bots.heuristics import rule_of_thumb
from games.engine.actions import parse_action
from games.engine.reader import read_record
from games.engine.replay import replay
from games.refusals import RefusedError
from games.table.actions import moves
from games.table.storage.history import replay_log
from games.table.timing import scheduler
from tests.cast import do, fresh, friends_match, move, post, table_of


@pytest.fixture
def table(time, ala, borys, cezary):
    return friends_match(ala, borys, cezary)


def refusal(table, person, version, action):
    with pytest.raises(RefusedError) as caught:
        do(table, moves.act, person, version, parse_action(action))
    after = fresh(table)
    assert (after.version, after.snapshot) == (table.version, table.snapshot)
    return caught.value.code


def test_a_refused_move_changes_nothing(table, ala, borys):
    assert refusal(table, borys, table.version, "bid 100") == "not_your_turn"
    assert refusal(table, ala, table.version - 1, "bid 100") == "stale"
    assert refusal(table, ala, table.version, "pass") == "must_open"


def test_a_tricks_winner_cannot_play_twice_with_one_version(time, table, ala, borys, cezary):
    def about_to_win(table):
        match = table.load_match()
        return match.in_play and match.deal.trick and match.apply(match.legal()[0])[0].to_act == match.to_act

    table = time.plays(table, about_to_win)
    person, match = (ala, borys, cezary)[table.to_act], table.load_match()
    do(table, moves.act, person, table.version, match.legal()[0])
    next_lead = str(fresh(table).load_match().legal()[0])
    assert refusal(fresh(table), person, table.version, next_lead) == "stale"


def test_the_log_gives_the_snapshot_and_a_record_that_replays(time, table, ala, borys, cezary):
    table = time.plays(table, lambda table: table.sheet.count() == 2 and table.to_act == 1)
    post(borys, table, "resign")
    table = time.plays(table, lambda table: table.sheet.count() == 3 and table.to_act == 2)
    post(ala, table, "resign")
    table = fresh(table)
    assert replay_log(table)[0] == table.load_match()
    record = ala.get(f"/tables/{table.id}/record.json")
    match = replay(read_record(record.content)).match
    assert match.places == (2, 3, 1) == tuple(seat.place for seat in table.seats.all())
    assert match.scores == tuple(seat.score for seat in table.seats.all())
    assert record.json()["shuffle"]["secret"] == table.secret


def test_a_running_matchs_record_holds_no_secret_and_no_deal_in_play(time, table, client):
    table = time.plays(table, lambda table: table.sheet.count() == 1 and table.to_act is not None)
    record = client.get(f"/tables/{table.id}/record.json").json()
    assert len(record["deals"]) == 1
    assert table.secret not in json.dumps(record)
    assert len(client.get(f"/tables/{table.id}/sheet.json").json()["deals"]) == 1


def test_a_bots_task_run_twice_moves_once(time, ala):
    table = table_of(ala.post("/play/"))
    move(table)
    version = fresh(table).version
    scheduler.advance(table.id, version)
    scheduler.advance(table.id, version)
    assert fresh(table).version == version + 1


def test_a_bot_that_fails_still_moves(time, ala, monkeypatch, caplog):
    monkeypatch.setattr(rule_of_thumb, "choose", lambda view: 1 / 0)
    table = table_of(ala.post("/play/"))
    move(table)
    time.passes(seconds=2)
    assert fresh(table).to_act == 2
    assert "ZeroDivisionError" in caplog.text

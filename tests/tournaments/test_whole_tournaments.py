"""From the first entry to the trophy, with what goes wrong on the way."""

from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from itertools import combinations

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.competitions.tournaments.models import Pairing
from games.competitions.tournaments.running import rounds
from games.competitions.tournaments.running import tables as running_tables
from games.lobby.rooms.starting import lobby_lock
from games.table.models import Seat, Table
from ratings.models import Result
from tests.cast import Person, fresh, text
from tests.tournaments.events import (
    command,
    finish_round,
    occasions,
    play_out,
    row_of,
    standings,
    started,
    table_for,
    tables,
)


def test_a_live_tournament_of_seven_with_a_no_show_and_a_withdrawal(time, ala, borys, cezary):
    others = [Person(f"Player{number}") for number in range(5)]
    cup = started(ala, borys, cezary, *others, rounds=3)
    assert sorted(table.seats.exclude(bot="").count() for table in tables(cup)) == [0, 1, 1]
    assert table_for(cezary).id in text(cezary.get("/games/"))

    missed = table_for(borys)
    for table in tables(cup):
        if table != missed:
            play_out(table)
    missed.seats.exclude(player=borys.user).update(bank=timedelta(hours=1))
    time.passes(missed.seats.exclude(player=borys.user), minutes=2, seconds=1)
    assert borys.seat(missed).forfeited
    assert finish_round(time, cup).round_number == 2
    assert (row_of(borys, cup)["state"], table_for(borys)) == ("absent", None)

    assert command(cezary, cup, "withdraw") == command(borys, cup, "join") == ""
    assert finish_round(time, cup).round_number == 3
    assert (bool(table_for(borys)), bool(table_for(cezary))) == (True, False)
    finish_round(time, cup)

    final = standings(ala, cup)
    assert (final["status"], len(final["players"]), final["players"][0]["place"]) == ("finished", 7, 1)
    assert (row_of(borys, cup)["rounds"][:2], row_of(cezary, cup)["rounds"][1:]) == ([0, None], [0, None])
    assert occasions(others[0]) == ["tournament_live_start", *["tournament_round"] * 2, "tournament_finished"]
    with_trophy = [
        row["name"] for row in final["players"] if "Autumn cup" in text(ala.get(f"/players/{row['name']}/"))
    ]
    assert with_trophy == [row["name"] for row in final["players"] if row["place"] == 1]
    assert not Result.objects.exists()
    assert (fresh(cup).due_at, ala.get(cup.get_absolute_url()).status_code) == (None, 200)


def test_a_duplicate_tournament_of_thirty_survives_a_crash_while_it_seats(time, ala, borys, monkeypatch):
    cup = started(ala, borys, extras=29, duplicate="on", preset="russian")
    deal, opened = running_tables._deal, []

    class Killed(BaseException):
        pass

    def dying(*arguments):
        opened.append(deal(*arguments))
        if len(opened) == 4:
            raise Killed

    monkeypatch.setattr(running_tables, "_deal", dying)
    with pytest.raises(Killed):
        rounds.tend()
    assert Table.objects.count() == 3
    cache.clear()
    time.passes_while_down(minutes=10)
    rounds.tend()

    first = tables(cup)
    assert (len(first), Seat.objects.values("player").distinct().count()) == (10, 30)
    assert len({table.load_match().deal.dealt for table in first}) == 1
    assert not any(
        value for name, value in first[0].rules.items() if "redeal" in name and name != "redeal_talon_at"
    )
    assert command(borys, cup, "withdraw") == ""
    finish_round(time, cup)
    second = tables(cup)
    assert len({table.load_match().deal.dealt for table in first + second}) == 2
    finish_round(time, cup)

    final = standings(ala, cup)
    assert (final["status"], len(final["players"])) == ("finished", 30)
    assert (row_of(borys, cup)["place"], row_of(borys, cup)["rounds"]) == (30, [0, None])
    assert final["players"][0]["rounds"][0] == 50  # everybody played alike


def test_a_league_of_five_with_a_no_show_and_a_withdrawal(time, ala, borys, cezary):
    league = started(ala, borys, cezary, extras=3, league="on", pace="days", players=2, rounds=1)
    rounds.tend()
    assert fresh(league).round_count == 5
    assert "no more entries" in command(Person("Late"), league, "join")
    for _ in range(3):
        finish_round(time, league)
    missed = table_for(borys)
    for table in tables(league):
        if table != missed:
            play_out(table)
    missed.seats.exclude(player=borys.user).update(covered_by="bot")  # who moves at once
    time.passes(seconds=10)
    time.passes(days=3, minutes=1)
    assert (fresh(missed).status, borys.seat(missed).forfeited) == ("finished", True)
    finish_round(time, league)
    command(cezary, league, "withdraw")
    finish_round(time, league)

    assert standings(ala, league)["status"] == "finished"
    assert [row_of(person, league)["state"] for person in (borys, cezary)] == ["absent", "withdrawn"]
    seats = Pairing.objects.values_list("seats", flat=True)
    met = Counter(frozenset(pair) for pair in seats if all(pair))
    stayed = league.entries.exclude(player=borys.user).values_list("pk", flat=True)
    assert [met[frozenset(pair)] for pair in combinations(stayed, 2)] == [1] * 6


def test_a_round_of_three_hundred_is_seated_a_table_at_a_time_letting_the_lobby_in_between(
    time, ala, borys, monkeypatch
):
    opened_under_lock = []

    @contextmanager
    def counting_lock():
        before = Table.objects.count()
        with lobby_lock():
            yield
        opened_under_lock.append(Table.objects.count() - before)

    monkeypatch.setattr(running_tables, "lobby_lock", counting_lock)
    cup = started(ala, extras=300)
    assert "full" in command(borys, cup, "join")
    with CaptureQueriesContext(connection) as queries:
        rounds.tend()
    assert (len(tables(cup)), Pairing.objects.count()) == (running_tables.BATCH, 100)
    assert opened_under_lock == [1] * running_tables.BATCH
    assert len(queries) < 50 * running_tables.BATCH
    rounds.tend()
    assert len(tables(cup)) == 2 * running_tables.BATCH

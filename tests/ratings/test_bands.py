"""Boards read through the bands, against boards worked out the slow way from the ledger."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F

from accounts.models import User
from ratings.formulas import elo
from ratings.leaderboards import boards
from ratings.ledger import rebuild, record_result, relist, set_voided
from ratings.models import Band, Placing, Rating, Result

FIRST = datetime(2031, 1, 1, tzinfo=UTC)


@pytest.fixture
def players(db, time_machine):
    """Ranked and provisional, in two pools, over a new year. Six have played once, and so are level."""
    time_machine.move_to(FIRST + timedelta(days=9), tick=False)
    rng = random.Random(1)
    players = newcomers(14)
    for number in range(50):
        # Not quite in order, as when matches end together.
        at = FIRST + timedelta(seconds=number - 30 + rng.randint(-8, 8))
        play("polish" if number % 10 == 9 else "classic", rng.sample(players[:8], 3), at)
    for pair in (players[8:10], players[10:12], players[12:]):
        play("classic", pair, FIRST)
    return players


def newcomers(count):
    return [User.objects.create(username=f"p{number}") for number in range(count)]


def play(pool, in_order, at):
    places = {player.pk: place for place, player in enumerate(in_order, 1)}
    record_result(f"m{Result.objects.count()}", pool, places, from_queue=True, played_at=at)


def set_active(player, active):
    player.is_active = active
    player.save()
    relist(player)


def slowly(pool, since):
    placings = list(
        Placing.objects.counted().filter(result__pool=pool).select_related("result").order_by("pk")
    )
    entries = []
    for rating in Rating.objects.filter(pool=pool, player__is_active=True):
        own = [p for p in placings if p.player_id == rating.player_id]
        if own := [p for p in own if not since or p.result.played_at >= since]:
            merit = sum(p.after - p.before for p in own) if since else rating.value
            entries.append((not rating.ranked, -merit, rating.player_id, len(own)))
    return [
        (None if provisional else rank, player, games, elo.shown(-merit))
        for rank, (provisional, merit, player, games) in enumerate(sorted(entries), 1)
    ]


def line(row):
    return row.rank, row.rating.player_id, row.games, row.merit


def check(players, pool="classic", first=FIRST):
    for board, expected in (
        (boards.all_time(pool), slowly(pool, None)),
        (boards.this_month(pool), slowly(pool, first)),
    ):
        assert len(board) == len(expected)
        for start in range(len(expected) + 1):
            assert [line(row) for row in board[start : start + 3]] == expected[start : start + 3]
        own = [line(row) for player in players if (row := board.row_of(player))]
        assert own == sorted(expected, key=lambda entry: entry[1])


def stored():
    return [
        sorted(model.objects.values_list(*(field.attname for field in model._meta.fields[1:])))
        for model in (Rating, Band)
    ]


def test_every_page_and_rank_is_right_and_a_rebuild_changes_nothing(players):
    assert {row.rank is None for row in boards.this_month("classic")[:20]} == {True, False}
    check(players)
    check(players, "polish")
    before = stored()
    Band.objects.update(players=7)
    Rating.objects.update(section=1, month_gain=0)
    rebuild()
    assert stored() == before


def test_level_players_and_those_within_a_point_are_ranked_in_order(db, time_machine):
    time_machine.move_to(FIRST, tick=False)
    players = newcomers(6)
    for pair in (players[:2], players[2:4], players[4:]):
        for _ in range(10):
            play("classic", pair, FIRST)
    Rating.objects.filter(player=players[4]).update(value=F("value") + 1e-6)
    assert [row.rating.player for row in boards.all_time("classic")[:3]] == [
        players[4],
        players[0],
        players[2],
    ]
    check(players)


def test_an_inactive_player_takes_no_place_until_they_are_back(players):
    before = stored()
    best = boards.all_time("classic")[:1][0].rating.player
    set_active(best, False)
    check(players)
    set_active(best, True)
    assert stored() == before


def test_an_inactive_player_stays_out_through_a_late_result_and_a_voiding(players):
    set_active(players[0], False)
    play("classic", players[:3], FIRST)
    play("duel", players[:2], FIRST)  # their first in that pool
    check(players, "duel")
    set_voided(Result.objects.filter(match__in=["m40", "m50"]), True)
    check(players)


def test_a_new_month_begins_empty(db, time_machine):
    players = newcomers(4)
    play("classic", players[1:], FIRST)
    february = FIRST.replace(month=2)
    time_machine.move_to(february, tick=False)
    assert len(boards.this_month("classic")) == 0
    play("classic", players[:3], february)
    check(players, first=february)


def test_a_lost_count_does_not_stop_a_result(db):
    players = newcomers(3)
    play("classic", players, FIRST)
    Band.objects.all().delete()
    play("classic", players, FIRST)
    assert Result.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_the_migration_fills_the_boards_as_the_ledger_would(players):
    set_active(players[0], False)
    set_voided(Result.objects.filter(match="m40"), True)
    before = stored()
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    executor.migrate([("ratings", "0001_initial")])
    MigrationExecutor(connection).migrate(latest)
    assert stored() == before

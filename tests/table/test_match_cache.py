from datetime import timedelta

import pytest
from django.db import transaction

from games.table.change import changing
from games.table.models import Table
from games.table.storage import match_cache, sql
from tests.cast import fresh, friends_match, move


@pytest.fixture
def table(time, ala, borys, django_capture_on_commit_callbacks):
    table = friends_match(ala, borys)
    with django_capture_on_commit_callbacks(execute=True):
        move(table)
    return fresh(table)


def match_at(table):
    return sql.read(table.id, lock=False)[2]


def test_a_committed_match_is_not_decoded_again(table):
    assert match_at(table) is match_at(table)
    assert match_at(table) == table.load_match()


def test_a_move_by_another_process_is_seen(table):
    move(table)  # with no commit here
    assert match_at(table) == fresh(table).load_match() != table.load_match()


def test_a_change_that_is_rolled_back_leaves_nothing(table, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        with changing(table.id) as change:
            change.forfeit(change.seats[0])
        transaction.set_rollback(True)
    move(table)
    assert match_at(table) == fresh(table).load_match()


def test_another_history_at_the_same_version_is_seen(table):
    move(table)
    later = table.turn_started_at + timedelta(seconds=1)
    Table.objects.filter(pk=table.id).update(version=table.version, turn_started_at=later)
    assert match_at(table) == fresh(table).load_match() != table.load_match()


def test_the_table_that_moved_longest_ago_is_forgotten(table, monkeypatch):
    monkeypatch.setattr(match_cache, "_saved", type(match_cache._saved)())
    monkeypatch.setattr(match_cache, "MOST", 2)
    first, second, third = tables = [Table(id=name) for name in "abc"]
    for one in (first, second, first, third):
        match_cache.keep(one, table.load_match())
    assert [match_cache.find(one) is not None for one in tables] == [True, False, True]

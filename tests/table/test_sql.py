from django.db import connection

from games.table.storage import sql
from tests.cast import fresh, friends_match, move


def values_of(row):
    """With their types, for 1 equals True."""
    values = {field.name: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}


def test_the_written_out_sql_reads_what_the_orm_reads(time, ala, borys):
    table = friends_match(ala, borys, players=3, pace="days")
    move(table)
    read, seats, match = sql.read(table.id, lock=False)
    assert (values_of(read), match) == (values_of(fresh(table)), fresh(table).load_match())
    assert list(map(values_of, seats)) == list(map(values_of, table.seats.all()))
    assert values_of(seats[0].player) == values_of(table.seats.first().player)
    assert [seat.player and str(seat.player) for seat in seats] == ["Ala", "Борис", None]


def test_a_live_move_is_read_and_written_in_pairs(time, ala, borys, cezary, django_assert_num_queries):
    table = friends_match(ala, borys, cezary)
    table.seats.update(has_acted=True)
    trips = 2 if connection.vendor == "postgresql" else 4
    with django_assert_num_queries(trips + 2):  # and the savepoint of the test's own transaction
        move(table)


def test_an_update_from_an_old_version_writes_nothing(time, ala, borys):
    table = friends_match(ala, borys)
    assert not sql.write([sql.update(table, {"to_act": 1}, version=table.version - 1)])
    assert fresh(table).to_act == 0

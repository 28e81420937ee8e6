from django.forms.models import model_to_dict

from games.table import sql
from tests.cast import fresh, friends_match, move


def test_the_written_out_sql_reads_what_the_orm_reads(time, ala, borys):
    table = friends_match(ala, borys, players=3, pace="days")
    move(table)
    read, seats = sql.read(table.id, lock=False)
    assert (model_to_dict(read), read.secret) == (model_to_dict(fresh(table)), table.secret)
    assert [model_to_dict(seat) for seat in seats] == [model_to_dict(seat) for seat in table.seats.all()]
    assert [seat.player and str(seat.player) for seat in seats] == ["Ala", "Борис", None]


def test_a_move_at_a_live_table_takes_four_statements(time, ala, borys, cezary, django_assert_num_queries):
    table = friends_match(ala, borys, cezary)
    table.seats.update(has_acted=True)
    with django_assert_num_queries(4 + 2):  # and the savepoint of the test's own transaction
        move(table)


def test_an_update_from_an_old_version_writes_nothing(time, ala, borys):
    table = friends_match(ala, borys)
    assert not sql.update(table, {"to_act": 1}, version=table.version - 1)
    assert fresh(table).to_act == 0

from games.table.socket.presence import attend
from tests.cast import friends_match, move


def test_a_heartbeat_takes_the_same_queries_for_any_tables(time, ala, borys, django_assert_max_num_queries):
    tables = [friends_match(ala, borys, pace=pace) for pace in ("live", "days", "none")]
    time.passes(seconds=40)
    with django_assert_max_num_queries(6):
        beats = attend({(table.id, ala.user.pk) for table in tables})
    assert [beats[table.id].presence.online for table in tables] == [[0], [0], [0]]
    assert [beats[table.id].presence.absent for table in tables] == [[1], [], [1]]


def test_a_move_shows_that_an_offline_player_is_back(time, ala, borys):
    table = friends_match(ala, borys)
    time.passes(seconds=15)
    move(table)
    assert attend({(table.id, None)})[table.id].presence.online == [0]

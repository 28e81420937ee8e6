"""Nobody is left to find out by chance that a table needs them, or has gone on without them."""

from games.lobby.status import statuses
from games.table.actions import unrated_actions
from games.table.models import Status
from tests.cast import do, fresh, friends_match, move, open_table, post, rated_match, table_of
from tests.notices.told import titles


def all_have_acted(table):
    return table.to_act is not None and not table.seats.filter(has_acted=False).exists()


def test_a_host_is_called_while_their_table_is_full(ala, borys):
    table = open_table(ala, players=2, pace="days")
    post(borys, table, "sit")
    assert titles(ala) == ["Everybody is seated at your table"]
    assert statuses([ala.user.pk])[ala.user.pk]["invitations"] == [table.id]
    post(borys, table, "leave")
    assert titles(ala) == []


def test_a_reminder_outlasts_another_players_resigning(time, ala, borys, cezary):
    table, people = rated_match("short-daily", ala, borys, cezary)
    time.passes(hours=60)
    post(people[table.to_act - 1], table, "resign")
    assert titles(people[table.to_act]) == ["Your time is running out"]


def test_a_reminder_goes_with_the_move_at_a_table_of_bots_too(time, ala):
    table = friends_match(ala, players=3, pace="days", forced="never")
    time.passes(hours=60)
    assert titles(ala) == ["Your time is running out"]
    move(table)
    assert titles(ala) == []


def test_a_player_who_runs_out_of_time_is_told_at_once(time, ala, borys, cezary):
    table, people = rated_match("short-daily", ala, borys, cezary)
    table = time.plays(table, all_have_acted)
    time.passes(days=5)
    assert fresh(table).status == Status.PLAYING
    assert titles(people[table.to_act]) == ["Your time has run out"]


def test_a_player_is_told_that_a_bot_has_their_seat(time, ala, borys):
    table = friends_match(ala, borys, pace="none")
    time.passes(minutes=1)
    do(table, unrated_actions.hand_to_bot, borys, 0)
    assert titles(ala) == ["A bot is playing for you"]


def test_a_challenger_who_is_busy_is_called_only_once_the_challenge_is_accepted(time, ala, borys, cezary):
    table = table_of(
        ala.post("/players/Борис/challenge/", {"preset": "polish", "pace": "live", "rated": "on"})
    )
    rated_match("duel", ala, cezary)
    assert titles(ala) == []
    post(borys, table, "sit")
    assert (fresh(table).status, titles(ala)) == (Status.OPEN, ["Everybody is seated at your table"])

"""Notices, My games and the table's view tell the same of a match, and only while it is true."""

import pytest

from games.lobby.status import statuses
from games.table.actions import moves, unrated_actions
from games.table.models import Departure
from ratings.models import Rating
from tests.cast import do, fresh, friends_match, move, post, rated_match, table_of, text, won_by_resignation
from tests.notices.told import texts, titles, to_be_sent, view


def all_have_acted(table):
    return table.to_act is not None and not table.seats.filter(has_acted=False).exists()


def my_games(person):
    return text(person.get("/games/"))


@pytest.fixture
def alas_turn(time, ala, borys):
    table = friends_match(ala, borys, pace="days", forced="never")
    return time.plays(table, lambda table: all_have_acted(table) and table.to_act == 0)


def test_everybody_is_told_once_that_a_friends_time_has_run_out(time, alas_turn, ala, borys):
    assert "In play" in my_games(borys)
    time.passes(days=5)
    told = borys.user.notices.get()
    time.passes(days=5)
    assert borys.user.notices.get() == told
    assert (to_be_sent(ala), to_be_sent(borys)) == (
        ["Your time has run out"],
        ["Another player's time has run out"],
    )
    assert "Ala is out of time" in texts(borys)[0]
    assert ("Ala: time has run out" in my_games(borys), "In play" in my_games(borys)) == (True, False)
    move(alas_turn)
    assert titles(ala) + titles(borys) == ["Your turn"]


def test_a_vacation_takes_back_the_deadline_until_it_is_over(time, alas_turn, ala, borys):
    time.passes(hours=70)
    assert to_be_sent(ala) == ["Your time is running out"]
    ala.post("/vacation/", {"days": 10})
    assert (titles(ala), texts(ala), to_be_sent(ala)) == (["Your turn"], ["Playing with: Борис."], [])
    assert "Ala: on vacation until" in my_games(borys)
    time.passes(days=10)
    assert "Move by" in texts(ala)[0]
    assert "vacation until" not in my_games(borys)


def test_a_reminder_says_whether_the_match_is_at_stake(time, alas_turn, ala, borys, cezary):
    table, people = rated_match("duel-daily", borys, cezary)
    table = time.plays(table, all_have_acted)
    time.passes(hours=70)
    assert texts(people[table.to_act])[-1].endswith("After that you lose the match.")
    assert (titles(ala), "lose" in texts(ala)[0]) == (["Your time is running out"], False)


def test_a_reminder_goes_with_the_move_in_a_rematch_against_bots(time, ala):
    first = friends_match(ala, players=3, pace="days", forced="never")
    post(ala, first, "resign")
    table = time.plays(table_of(ala.post(f"/tables/{first.id}/rematch/")), lambda table: table.to_act == 2)
    time.passes(hours=60)
    assert titles(ala) == ["Your time is running out"]
    move(table)
    assert titles(ala) == []


def test_a_pause_is_told_to_the_others_while_it_lasts(alas_turn, ala, borys):
    do(alas_turn, unrated_actions.pause, borys)
    assert (to_be_sent(ala), titles(borys)) == (["A match is paused"], [])
    assert "Paused by Борис" in texts(ala)[0]
    do(alas_turn, unrated_actions.resume, borys)
    assert titles(ala) == ["Your turn"]


def test_of_a_live_match_only_those_away_from_the_table_are_sent_word(time, ala, borys):
    table = friends_match(ala, borys)
    do(table, unrated_actions.pause, ala)
    assert (titles(borys), to_be_sent(borys)) == (["A match is paused"], [])
    time.passes(table.seats.filter(player=ala.user), hours=1)
    do(table, unrated_actions.resume, ala)
    assert titles(borys) == to_be_sent(borys) == ["A live match has been resumed"]
    borys.get(table.get_absolute_url())
    assert to_be_sent(borys) == []
    do(table, unrated_actions.call_off, ala)
    assert (titles(ala), to_be_sent(borys)) == ([], ["A match has ended without a result"])


@pytest.mark.parametrize("command", [moves.take_seat_back, moves.resign, unrated_actions.call_off])
def test_a_bot_is_said_to_play_only_while_it_does(time, ala, borys, cezary, command):
    table = friends_match(ala, borys, cezary, pace="none")
    time.passes(minutes=1)
    do(table, unrated_actions.hand_to_bot, cezary, 1)
    assert titles(borys) == ["A bot is playing for you"]
    assert "Борис: a bot is playing" in my_games(cezary)
    do(table, command, borys)
    assert "A bot is playing for you" not in titles(borys)
    assert "a bot is playing" not in my_games(cezary)


def test_a_loss_on_time_is_called_that_everywhere(time, ala, borys):
    table, people = rated_match("duel-daily", ala, borys)
    table = time.plays(table, all_have_acted)
    late = people[table.to_act]
    time.passes(days=5)
    assert view(table, ala)["players"][table.to_act]["departure"] == Departure.TIME
    assert "Your time ran out." in texts(late)[0]
    assert f"{late.user}: lost on time" in my_games(ala)
    assert "loses on time" in text(ala.get(f"/tables/{table.id}/story/"))


def test_a_countdown_comes_before_a_forfeit_for_being_away(time, ala, borys, cezary):
    table, people = rated_match("classic", ala, borys, cezary)
    time.plays(table, all_have_acted)
    time.passes(table.seats.all(), seconds=1)
    assert "forfeit_in" not in view(table, ala)["presence"]
    away, staying = people[fresh(table).to_act - 1], table.seats.exclude(number=(fresh(table).to_act - 1) % 3)
    time.passes(staying, seconds=30)
    number = away.seat(table).number
    assert view(table, ala)["presence"]["forfeit_in"] == [90 if seat == number else None for seat in range(3)]
    assert statuses([away.user.pk])[away.user.pk]["match"]["forfeit_in"] == 90
    time.passes(staying, seconds=90)
    assert (away.seat(table).departure, to_be_sent(away)) == (Departure.AWAY, ["You were away for too long"])
    assert "forfeit_in" not in view(table, ala)["presence"]


def test_it_runs_for_a_player_who_watches_the_stand_in_play(time, ala, borys):
    table, people = rated_match("duel", ala, borys)
    table = time.plays(table, all_have_acted)
    time.passes(table.seats.all(), seconds=140)
    time.passes(table.seats.all(), seconds=20)
    assert view(table, ala)["presence"]["forfeit_in"][table.to_act] == 100
    assert "or you lose the match" in texts(people[table.to_act])[0]


def test_a_ranked_challenger_is_told_why_a_win_gained_nothing(ala, borys):
    Rating.objects.create(player=ala.user, pool="duel-daily", games=10, queue_games=10)
    table = table_of(
        ala.post("/players/Борис/challenge/", {"preset": "polish", "pace": "days", "rated": "on"})
    )
    post(borys, table, "sit")
    post(borys, table, "resign")
    why = "a ranked player gains nothing from a provisional one"
    assert (why in texts(ala)[0], why in my_games(ala), why in my_games(borys)) == (True, True, False)
    assert view(table, ala)["players"][ala.seat(table).number]["rating_unchanged"] == "provisional_opponent"


def test_so_is_the_second_of_three_equals(ala, borys, cezary):
    won_by_resignation("classic", ala, borys, cezary)
    assert ["The ratings predicted" in my_games(one) for one in (ala, borys, cezary)] == [False, False, True]

"""Nobody can stall a tournament, and its tables follow the rated rules."""

from datetime import UTC, datetime, timedelta
from datetime import time as clock_time

import pytest
from django.utils import timezone

from games.competitions.tournaments.models import Series, Tournament
from games.competitions.tournaments.running import recurring, rounds
from games.lobby.models import Ticket
from games.lobby.status import statuses
from games.people.moderation.suspension import suspend
from games.people.personal_data.erasure import erase
from games.refusals import RefusedError
from games.table.actions import unrated_actions
from games.table.chat.writing import say
from tests.cast import Person, do, fresh, open_table, play_deals, post, rated_match, text
from tests.tournaments.events import (
    command,
    finish_round,
    occasions,
    organise,
    row_of,
    standings,
    started,
    table_for,
    tables,
)


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_its_tables_have_no_pause_no_hints_no_free_chat_and_no_second_live_match(time, ala, borys):
    started(ala, ala, borys)
    table = table_for(ala)
    with pytest.raises(RefusedError, match="rated"):
        do(table, unrated_actions.pause, ala)
    with pytest.raises(RefusedError, match="phrases_only"):
        say(table.id, ala.user, "I have hearts", None)
    assert "in a live match already" in text(ala.post("/queue/", {"pool": "duel"}, follow=True))
    assert "in a live match already" in text(
        ala.post("/tables/new/", {"preset": "classic", "players": 3, "pace": "live"})
    )


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_those_who_block_each_other_play_bots_and_get_no_hints(time, ala, borys):
    cup = organise(ala, ala, borys)
    borys.post("/players/Ala/block/")
    command(ala, cup, "start")
    table = table_for(ala)
    assert table != table_for(borys)
    assert ala.get(f"/tables/{table.id}/hint/?version={table.version}").status_code == 403


def test_an_organisers_block_keeps_a_player_out(time, ala, borys):
    cup = organise(ala, borys)
    ala.post("/players/Борис/block/")
    assert (standings(ala, cup)["players"], occasions(borys)) == ([], ["tournament_removed"])
    assert "cannot enter" in command(borys, cup, "join")


def test_a_live_player_is_summoned_until_they_come_and_leaves_the_queues(time, ala, borys):
    ala.post("/queue/", {"pool": "duel"})
    started(ala, ala, borys)
    time.passes(table_for(ala).seats.filter(player=ala.user), seconds=1)
    found = statuses([ala.user.pk, borys.user.pk])
    assert [found[person.user.pk]["match"].get("summoned") for person in (ala, borys)] == [None, True]
    assert not Ticket.objects.exists()


def test_a_player_in_a_rated_match_misses_the_round_and_plays_the_next(time, ala, borys, cezary):
    cup = organise(ala, ala, borys)
    duel, _ = rated_match("duel", borys, cezary)
    command(ala, cup, "start")
    assert (table_for(borys), occasions(borys)) == (duel, ["tournament_round_missed"])
    post(cezary, duel, "resign")
    finish_round(time, cup)
    assert tables(cup) == [table_for(borys)] == [table_for(ala)]


def test_when_nobody_comes_it_ends_by_itself_with_no_trophy(time, ala, borys):
    cup = started(ala, ala, borys, players=2, rounds=5)
    time.passes(minutes=2, seconds=1)
    assert finish_round(time, cup).status == "finished"
    assert [(row["points"], row["state"]) for row in standings(ala, cup)["players"]] == [(0, "absent")] * 2
    assert not cup.entries.filter(trophy=True).exists()


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_a_walkover_wins_the_table_whatever_the_bot_has_scored(time, ala, borys):
    cup = started(ala, ala, borys, deals=2)
    post(borys, table_for(borys), "resign")
    rounds.tend()
    assert [row_of(person, cup)["points"] for person in (ala, borys)] == [4, 0]
    assert row_of(borys, cup)["state"] == "in"


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_a_late_entrant_plays_from_the_next_round_but_not_after_the_last_has_begun(time, ala, borys, cezary):
    cup = started(ala, borys, extras=1)
    assert (command(cezary, cup, "join"), table_for(cezary)) == ("", None)
    assert "no more entries" in command(ala, cup, "join")
    finish_round(time, cup)
    assert table_for(cezary)
    assert "no more entries" in command(Person("Later"), cup, "join")


def test_only_an_organiser_who_does_not_play_removes_a_player_or_ends_a_round(time, ala, borys, cezary):
    own = started(ala, ala, borys, pace="days")
    assert "who plays" in command(ala, own, "remove", name="Борис")
    assert "who plays" in command(ala, own, "rounds/1/end")
    assert command(ala, own, "cancel") == ""
    rounds.tend()
    assert (standings(ala, own)["status"], tables(own)) == ("cancelled", [])
    assert occasions(borys)[-1] == "tournament_cancelled"

    cup = started(ala, borys, cezary, extras=1, pace="days", deals=3)
    table = play_deals(table_for(borys), 1)
    assert "not in this tournament" in command(ala, cup, "remove", name="Nobody")
    assert command(ala, cup, "remove", name="cezary") == command(ala, cup, "rounds/1/end") == ""
    assert cezary.seat(table).forfeited
    assert "cannot enter" in command(cezary, cup, "join")
    rounds.tend()
    assert "not in play" in command(ala, cup, "rounds/1/end")
    assert sum(row["points"] for row in standings(ala, cup)["players"]) == 6
    assert table_for(borys) not in (None, table)


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_a_vacation_cannot_hold_a_round_past_its_last_day(time, ala, borys):
    for person in (ala, borys):
        person.post("/vacation/", {"days": 30})
    cup = started(ala, ala, borys, pace="days", players=2, rounds=1, round_days=5)
    for days, status in ((4, "playing"), (1, "finished")):
        time.passes(days=days)
        rounds.tend()
        assert fresh(cup).status == status


def test_suspended_and_deleted_players_forfeit_and_leave_no_name(time, ala, borys, cezary):
    cup = started(ala, ala, borys, cezary, extras=3, name="The cup of ALA", pace="days")
    assert "Ala" in text(cezary.get(cup.get_absolute_url()))
    suspend(borys.user)
    erase(ala.user)
    page = text(cezary.get(cup.get_absolute_url())) + text(
        cezary.get(f"{cup.get_absolute_url()}standings.csv")
    )
    assert ("Ala" in page, "ALA" in page + text(cezary.get("/notices/")), "Deleted player" in page) == (
        False,
        False,
        True,
    )
    finish_round(time, cup)
    assert (table_for(ala), table_for(borys), bool(table_for(cezary))) == (None, None, True)
    assert finish_round(time, cup).status == "finished"


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_at_its_set_time_it_starts_or_is_cancelled_for_want_of_players(time, ala, borys):
    soon = (timezone.now() + timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M")
    full, empty = organise(ala, ala, borys, starts_at=soon), organise(ala, ala, starts_at=soon)
    assert "at least two" in command(ala, empty, "start")
    for minutes, expected in ((59, ["open", "open"]), (1, ["playing", "cancelled"])):
        time.passes(minutes=minutes)
        rounds.tend()
        assert [fresh(cup).status for cup in (full, empty)] == expected


def test_a_recurring_one_starts_with_whoever_came_and_opens_the_next(time, ala, settings):
    daily = Series.objects.create(
        name="Evening", weekdays=list(range(7)), time=clock_time(19), rounds=1, deals=1
    )
    recurring.apply(daily)
    recurring.apply(daily)
    first = Tournament.objects.get()
    assert "Evening" in text(ala.get("/tournaments/"))
    command(ala, first, "join")
    time.passes_until(first.starts_at)
    rounds.tend()
    assert finish_round(time, first).status == "finished"
    assert not first.entries.get().trophy
    second = Tournament.objects.get(status="open")
    assert second.starts_at - first.starts_at == timedelta(days=1)
    time.passes_until(second.starts_at)
    rounds.tend()
    assert (fresh(second).status, Tournament.objects.filter(status="open").count()) == ("cancelled", 1)
    daily.active = False
    daily.save()
    recurring.apply(daily)
    rounds.tend()
    assert not Tournament.objects.filter(status="open").exists()


def test_a_recurring_one_keeps_to_the_wall_clock():
    sundays = Series(weekdays=[6], time=clock_time(19), zone="Europe/Warsaw")
    winter = datetime(2027, 3, 21, 18, tzinfo=UTC)
    assert recurring.next_start(sundays, winter) == datetime(2027, 3, 28, 17, tzinfo=UTC)


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_the_operator_sets_a_recurring_one_in_the_admin(time, moderator):
    moderator.user.is_superuser = True
    moderator.user.save()
    series = {
        "name": "Fridays",
        "preset": "polish",
        "players": 4,
        "pace": "live",
        "rounds": 3,
        "active": "on",
    }
    when = {"deals": "", "weekdays": [4], "time": "20:00", "zone": "Europe/Kyiv"}
    assert moderator.post("/admin/games/series/add/", series | when).status_code == 302
    cup = Tournament.objects.get()
    assert (cup.public, cup.rules.players, cup.deals, cup.starts_at.weekday()) == (True, 4, None, 4)
    for action in ("remove_name", "cancel"):
        moderator.post("/admin/games/tournament/", {"action": action, "_selected_action": cup.pk})
    assert (fresh(cup).name, fresh(cup).status) == ("", "cancelled")


def test_being_seated_takes_a_player_up_from_a_live_table_that_waits(time, ala, borys, cezary):
    waiting = open_table(cezary)
    post(borys, waiting, "sit")
    started(ala, ala, borys)
    assert [seat.player for seat in waiting.seats.exclude(player=None)] == [cezary.user]


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_a_league_that_is_down_to_one_before_its_first_draw_is_cancelled(time, ala, borys):
    league = started(ala, ala, borys, league="on", pace="days")
    command(borys, league, "withdraw")
    rounds.tend()
    assert fresh(league).status == "cancelled"


@pytest.mark.sqlite_only("a rule, whatever stores it")
def test_whoever_was_away_when_a_leagues_fixtures_were_made_is_seated_once_back(time, ala, borys):
    league = started(ala, borys, extras=2, league="on", pace="days")
    command(borys, league, "withdraw")
    rounds.tend()
    command(borys, league, "join")
    finish_round(time, league)
    assert table_for(borys)


@pytest.mark.sqlite_only("what pages say")
def test_doing_without_redeals_is_no_house_rule(time, ala, borys):
    cup = started(ala, ala, borys, preset="russian", duplicate="on")
    assert ala.get(cup.get_absolute_url()).context["changes"] == []
    assert '"tag">House rules' not in text(ala.get("/games/"))
    saved = ala.user.rule_sets.create(
        name="Ours", preset="polish", options={"preset": "polish", "target": 2000}
    )
    started(ala, ala, borys, preset=saved.id, duplicate="on", pace="days")
    assert '"tag">House rules' in text(ala.get("/games/"))

"""Speeds, skipping, each player's own automatic cards, and the live clocks."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.bots import levels
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.shuffle import next_layout
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.table.actions import own_pace
from games.table.change import changing
from games.table.live_seats import live_seats
from games.table.models import Mover, Status
from games.table.socket import protocol
from games.table.timing.speeds import Speed, pause_before
from tests.cast import do, fresh, friends_match, move, play_deals, rated_match, sweep, table_of


def wait_at(table):
    return (fresh(table).due_at - timezone.now()).total_seconds()


def view_of(table, person):
    with changing(table.id) as change:
        return json.loads(change.states["players"][str(person.user.pk)])["view"]


def automatic_cards(table):
    return list(table.moves.filter(mover=Mover.AUTOMATIC).values_list("seat", flat=True))


@pytest.mark.parametrize(("speed", "move_", "deal"), [("relaxed", 1.3, 10), ("", 0.8, 6), ("fast", 0.1, 2.4)])
def test_the_speed_sets_the_pauses(time, ala, speed, move_, deal):
    table = table_of(ala.post("/play/", {"speed": speed}))
    move(table)
    assert wait_at(table) == move_
    assert wait_at(play_deals(table, 1)) == deal


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pauses_of_a_fast_deal_are_within_12_seconds_and_half_of_normal(players):
    match = Match.begin(read_rules({"preset": "classic", "players": players}))
    for _ in range(4):  # so that of four, the player sits one out
        match = match.deal_cards(next_layout(match, "00" * 32))
        waits = []
        while (seat := match.to_act) is not None:
            waits += [match] * (seat != 0)
            match = match.apply(levels.choose(levels.Level.MEDIUM, seat_view(match, seat), 0))[0]
        fast, normal = (
            sum(pause_before(one, speed).total_seconds() for one in [*waits, match])
            for speed in (Speed.FAST, Speed.NORMAL)
        )
        assert 0 < fast <= min(12, normal / 2)


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_the_expert_pauses_as_long_as_any_bot(time, ala, level):
    table = table_of(ala.post("/play/", {"level": level}))
    move(table)
    assert wait_at(table) == 0.8


def test_an_unknown_speed_is_refused(time, ala):
    response = ala.post("/play/", {"speed": "warp"})
    assert (response.status_code, "warp" in response.text) == (400, True)
    with pytest.raises(RefusedError) as refusal:
        protocol.read(b'{"type": "speed", "speed": "warp"}')
    assert "warp" in refusal.value.message


def test_a_speed_chosen_in_play_holds_at_once_and_for_every_later_game_alone(time, ala, borys):
    table = table_of(ala.post("/play/"))
    move(table)
    do(table, own_pace.set_speed, ala, Speed.FAST)
    assert wait_at(table) == 0.1
    alone = [table_of(ala.post("/play/")), table_of(ala.post("/ladder/", {"rules": "classic"}))]
    alone.append(friends_match(ala, players=3))
    assert [fresh(table).speed for table in alone] == ["fast"] * 3
    assert friends_match(ala, borys, players=3).speed == "normal"
    do(alone[1], own_pace.set_speed, ala, Speed.RELAXED)  # though it is rated
    assert fresh(alone[1]).speed == "relaxed"


def test_a_guests_choices_follow_them_into_an_account(time, ala):
    guest = Client()
    table = table_of(guest.post("/play/", {"speed": "fast"}))
    with changing(table.id) as change:
        own_pace.set_automatic(change, change.seats[0].player, True, None)
    guest.post("/accounts/login/", {"login": ala.user.username, "password": "ten beats king"})
    account = fresh(ala.user)
    assert (account.speed, account.auto_only_card, account.auto_last_trick) == ("fast", True, False)


def test_a_skip_ends_one_pause_however_often_it_is_sent(time, ala):
    table = table_of(ala.post("/play/"))
    move(table)
    version = fresh(table).version
    do(table, own_pace.skip, ala, version)
    do(table, own_pace.skip, ala, version + 1)
    assert (wait_at(table), fresh(table).version) == (0, version + 1)
    sweep()
    do(table, own_pace.skip, ala, version)
    assert (fresh(table).to_act, wait_at(table)) == (2, 0.8)


def test_a_skip_does_not_run_a_clock_down(time, ala):
    table = friends_match(ala, players=3)
    do(table, own_pace.skip, ala, table.version)
    assert wait_at(table) == 140


def test_the_next_deal_comes_when_all_have_asked_for_it(time, ala, borys):
    table = play_deals(friends_match(ala, borys, players=3), 1)
    do(table, own_pace.ask_for_next_deal, ala, 1)
    do(table, own_pace.ask_for_next_deal, borys, 0)
    assert (wait_at(table), view_of(table, ala)["still_reading"]) == (6, [1])
    do(table, own_pace.ask_for_next_deal, borys, 1)
    sweep()
    assert fresh(table).load_match().deals_dealt == 2
    do(table, own_pace.ask_for_next_deal, ala, 2)  # too early
    assert view_of(play_deals(table, 2), ala)["still_reading"] == [0, 1]


def test_own_automatic_cards_are_nobody_elses_even_in_a_rated_match(time, ala, borys, cezary):
    table, people = rated_match("classic", ala, borys, cezary)
    do(table, own_pace.set_automatic, people[0], True, None)
    do(table, own_pace.set_automatic, people[1], None, True)
    assert fresh(table).version == table.version
    chosen = [view_of(table, person)["automatic"] for person in people]
    assert [(one["only_card"], one["last_trick"]) for one in chosen] == [(1, 0), (0, 1), (0, 0)]

    def deal_is_over(table):
        match = table.load_match()
        assert not (match.phase == "play" and match.to_act == 0 and len(match.legal()) == 1)
        return match.last_result

    seats = automatic_cards(time.plays(table, until=deal_is_over))
    assert (0 in seats, seats.count(1), seats.count(2)) == (True, 1, 0)


def test_the_next_deal_waits_until_the_automatic_cards_have_been_shown(time, ala, borys):
    table = friends_match(ala, borys)
    time.plays(table, until=lambda table: len(table.load_match().deal.tricks) == 9)
    for person in (ala, borys):
        do(table, own_pace.set_automatic, person, None, True)  # on their turn, it is played at once
    assert fresh(table).to_act is None
    assert wait_at(table) == (6 + 0.8 if fresh(table).load_match().deal.tricks[8].winner == 0 else 6 + 2.5)


def test_a_lesson_plays_no_card_by_itself_and_is_left_without_a_result(time, ala):
    table = table_of(ala.post("/guide/"))
    do(table, own_pace.set_automatic, ala, True, True)
    with changing(table.id) as change:
        while change.match.to_act != 0 or len(change.match.deal.hands[0]) > 1:
            change.play(change.seats[change.match.to_act], change.source.prescribed(change.match))
    assert automatic_cards(table) == []
    ala.post(f"/tables/{table.id}/resign/")
    view = view_of(table, ala)
    assert (view["status"], view["places"], view["forfeits"]) == (Status.ABORTED, None, [])


@pytest.mark.parametrize(("pace", "seconds"), [("quick-live", 68), ("live", 140), ("leisurely-live", 360)])
def test_every_live_clock_is_live(time, ala, borys, pace, seconds):
    table = friends_match(ala, borys, pace=pace)
    assert table.due_at - timezone.now() == timedelta(seconds=seconds)
    assert live_seats().count() == 2
    assert "orders" not in view_of(table, ala)
    time.passes(table.seats.all(), seconds=seconds)
    assert ala.seat(table).mover == Mover.STAND_IN

from datetime import timedelta

import pytest

from games.lobby.models import Ticket
from games.lobby.ranked import grouping
from games.lobby.status import statuses
from games.table.models import Status, Table
from games.table.timing import uptime
from ratings.models import Rating
from tests.cast import (
    Person,
    fresh,
    matched,
    open_table,
    post,
    rated_match,
    text,
    won_by_resignation,
)


def join(person, *pools):
    for pool in pools:
        person.post("/queue/", {"pool": pool})


def status(person):
    return statuses([person.user.pk])[person.user.pk]


def queues(person):
    return {queue["pool"] for queue in status(person)["queues"]}


@pytest.mark.parametrize(
    ("pool", "pace", "options"),
    [
        ("classic", "live", {"players": 3, "deal_limit": 60, "bomb_limit": 0, "target": 1000}),
        ("polish", "live", {"players": 3, "deal_limit": 60, "bomb_limit": 3, "must_beat": True}),
        ("duel", "live", {"players": 2, "deal_limit": 60, "bomb_limit": 3, "must_beat": True}),
        ("short-daily", "days", {"players": 3, "deal_limit": 20, "target": 555}),
        ("duel-daily", "days", {"players": 2, "deal_limit": 24, "bomb_limit": 3}),
    ],
)
def test_each_pool_has_its_rules_and_clock(ala, borys, cezary, pool, pace, options):
    table, _ = rated_match(pool, *[ala, borys, cezary][: options["players"]])
    assert (table.status, table.pool, table.pace) == (Status.PLAYING, pool, pace)
    assert options.items() <= table.rules.items()
    assert table.id in text(ala.get("/games/"))
    assert queues(ala) == set()


def test_a_guest_is_sent_to_sign_in_and_a_bad_pool_is_named(client, ala):
    client.post("/play/")
    assert client.post("/queue/", {"pool": "duel"}).url.startswith("/accounts/login/")
    assert ala.post("/queue/", {"pool": "blitz"}).status_code == 400
    assert not Ticket.objects.exists()


def test_joining_twice_is_one_ticket_and_others_are_counted(ala, borys):
    join(ala, "classic", "classic", "duel", "duel")
    join(borys, "classic")
    assert status(ala)["queues"] == [{"pool": "classic", "others": 1}, {"pool": "duel", "others": 0}]
    ala.post("/queue/leave/", {"pool": "classic"})
    assert queues(ala) == {"duel"}


def test_a_player_may_play_bots_while_waiting(ala, borys):
    join(ala, "duel")
    ala.post("/play/")
    table = matched("duel", borys)
    assert status(ala)["match"] == {"table": table.id, "answer_within": 20}


def test_being_matched_leaves_the_other_live_queues_and_tables_but_not_the_slow_ones(
    time, ala, borys, cezary
):
    waiting = open_table(ala, public="on")
    join(ala, "classic", "duel-daily")
    rated_match("duel", ala, borys)
    assert queues(ala) == {"duel-daily"}
    assert fresh(waiting).status == Status.CANCELLED
    time.passes(seconds=1)
    assert list(ala.user.tickets.values_list("pool", flat=True)) == ["duel-daily"]


def test_nobody_enters_a_second_live_match(ala, borys, cezary):
    matched("duel", ala, borys)
    assert "in a live match already" in text(ala.post("/queue/", {"pool": "duel"}, follow=True))
    assert "in a live match already" in post(ala, open_table(cezary), "sit")


@pytest.mark.parametrize("declines", [True, False])
def test_whoever_misses_the_ready_check_just_leaves_the_queue(time, ala, borys, declines):
    join(borys, "classic")
    table = matched("duel", ala, borys)
    if declines:
        post(ala, table, "leave")
    time.passes(seconds=20)
    assert fresh(table).status == Status.CANCELLED
    assert (queues(ala), queues(borys)) == (set(), {"classic", "duel"})
    assert not Rating.objects.exists()


def test_a_live_queue_drops_a_closed_page_and_a_slow_one_keeps_it(time, ala):
    join(ala, "duel", "duel-daily")
    time.passes(seconds=29)
    assert queues(ala) == {"duel", "duel-daily"}
    time.passes(seconds=2)
    assert queues(ala) == {"duel-daily"}


def test_downtime_drops_nobody_from_a_queue(time, ala):
    join(ala, "duel")
    time.passes_while_down(minutes=5)
    uptime.beat("web")
    uptime.beat("sweep")
    time.passes(seconds=10)
    assert queues(ala) == {"duel"}


def test_the_gap_widens_with_the_wait(time, ala, borys):
    for person, value in [(ala, 1950), (borys, 1500)]:
        Rating.objects.create(player=person.user, pool="duel", value=value, queue_games=10)
    join(ala, "duel")
    join(borys, "duel")
    time.passes(Ticket.objects.all(), seconds=20)
    assert not Table.objects.exists()
    time.passes(Ticket.objects.all(), seconds=6)
    assert Table.objects.get().status == Status.READY_CHECK


@pytest.mark.parametrize("blocker_first", [True, False])
def test_players_who_blocked_each_other_never_meet(time, ala, borys, cezary, blocker_first):
    ala.post("/players/Борис/block/")
    for person in (cezary, ala, borys) if blocker_first else (cezary, borys, ala):
        join(person, "short-daily")
    time.passes(days=9)
    assert not Table.objects.exists()
    assert (
        matched("short-daily", Person("Darya")).seats.filter(player__in=[ala.user, borys.user]).count() == 1
    )


def test_the_same_pair_is_capped_for_a_day(time, settings, ala, borys):
    settings.RATED_GAMES_A_DAY = 2
    won_by_resignation("duel", ala, borys)
    won_by_resignation("duel-daily", borys, ala)
    join(ala, "duel-daily")
    join(borys, "duel-daily")
    time.passes(hours=23)
    assert Table.objects.count() == 2
    time.passes(hours=2)
    assert Table.objects.count() == 3


def test_seats_are_drawn_at_random(settings, ala, borys):
    settings.RATED_GAMES_A_DAY = 100
    seats = (ala.seat(matched("duel-daily", ala, borys)).number for _ in range(30))
    first = next(seats)
    assert 1 - first in seats


def test_a_shared_address_is_flagged_and_not_refused(ala, borys):
    home = [Person(name, "198.51.100.7") for name in ("Mama", "Tata")]
    assert matched("duel", *home).shared_address
    assert not matched("duel", ala, borys).shared_address


def test_the_longest_waiting_gets_the_nearest_opponents():
    gap = grouping.LIVE.gap(timedelta(), ranked=True)
    waiting = [
        grouping.Candidate(n, rating, gap) for n, rating in enumerate([1500, 1640, 1510, 2000, 1400, 1490])
    ]
    assert [[one.player for one in group] for group in grouping.groups(waiting, 3, set())] == [[0, 2, 5]]


def test_resigning_at_a_ready_check_makes_nobody_else_play(ala, borys, cezary):
    table = matched("classic", ala, borys, cezary)
    post(cezary, table, "resign")
    assert fresh(table).status == Status.CANCELLED

import json
from datetime import timedelta

import pytest

from games.bots.claim import sure_leads
from games.engine.view import seat_view
from games.lobby.rooms import housekeeping
from games.lobby.status import statuses
from games.refusals import RefusedError
from games.table.actions import moves
from games.table.change import changing
from games.table.models import Status, Table
from games.table.pages import story
from games.table.storage.history import replay_log
from tests.cast import do, fresh, friends_match, move, open_table, post, rated_match, text


@pytest.fixture
def table(time, ala, borys, cezary):
    """Classic with Ala to open."""
    return friends_match(ala, borys, cezary, pace="days")


def sent(table):
    with changing(table.id) as change:
        return change.states


def order(table, person, when, wanted):
    do(table, moves.order, person, fresh(table).load_match().deals_dealt, when, wanted)


def log(table):
    return list(table.moves.exclude(seat=None).values_list("text", "mover"))


@pytest.mark.parametrize(
    ("pace", "forced", "expected"),
    [
        ("days", "", True),
        ("slow-days", "", True),
        ("live", "", False),
        ("days", "never", False),
        ("live", "always", True),
    ],
)
def test_forced_moves_are_a_setting_that_is_on_over_days(ala, pace, forced, expected):
    assert open_table(ala, pace=pace, forced=forced).plays_forced is expected


def test_the_match_never_waits_for_a_player_with_no_choice(time, table):
    def has_choice(table):
        assert table.to_act is None or len(table.load_match().legal()) > 1
        return table.sheet.count() == 3

    table = time.plays(table, has_choice)
    assert table.moves.filter(mover="automatic").count() > 10
    assert replay_log(table)[0] == table.load_match()


def test_an_order_is_private_and_can_be_changed_until_it_is_used(table, ala, borys):
    before = sent(table)
    order(table, borys, "auction", "pass")
    order(table, borys, "auction", "bid 110")
    order(table, borys, "rest", "play out")
    order(table, borys, "rest", None)
    after, own = sent(table), str(borys.user.pk)
    assert json.loads(after["players"].pop(own))["view"]["orders"] == {"auction": "bid 110"}
    del before["players"][own]
    assert after == before
    move(table)
    assert log(table) == [("bid 100", "player"), ("bid 105", "automatic")]


def test_a_player_is_told_of_a_dropped_order_until_they_act(table, ala, borys, cezary):
    def told():
        view = json.loads(sent(table)["players"][str(ala.user.pk)])["view"]
        return view["orders"], view["dropped_order"]

    lead = f"play {table.load_match().deal.hands[0][0]}"
    order(table, ala, "lead", lead)
    for person in (borys, cezary):
        order(table, person, "auction", "pass")
    assert told() == ({"lead": lead}, None)
    move(table)
    assert told() == ({}, lead)
    with changing(table.id) as change:
        change.play(change.seats[0], change.match.legal()[0], automatic=True)
    assert told() == ({}, lead)
    move(table)
    assert told() == ({}, None)


def test_an_automatic_move_adds_no_time_and_is_no_first_move(time, table, ala, borys):
    order(table, borys, "auction", "pass")
    move(table)
    seat = borys.seat(table)
    assert (seat.bank, seat.has_acted) == (timedelta(days=3), False)


def test_an_order_on_ones_own_turn_is_a_move_of_ones_own(time, table, ala):
    time.passes(days=1)
    order(table, ala, "rest", "play out")
    assert (ala.seat(table).bank, log(table)) == (timedelta(days=2, hours=12), [("bid 100", "player")])


def test_orders_end_with_the_deal(time, table, ala, borys, cezary):
    for person in (borys, cezary, ala):
        order(table, person, "rest", "play out")
    assert table.sheet.count() == 1
    time.passes(seconds=6)
    assert [seat.orders for seat in table.seats.all()] == [{}, {}, {}]
    with pytest.raises(RefusedError, match="stale"):
        do(table, moves.order, ala, 1, "rest", "play out")


@pytest.mark.parametrize(
    ("when", "wanted"), [("auction", "bid 999"), ("X", "pass"), ("lead", "bomb"), ("H", "")]
)
def test_a_bad_order_is_refused(table, borys, when, wanted):
    with pytest.raises(RefusedError, match="bad_order"):
        order(table, borys, when, wanted)


def test_a_claim_logs_the_tricks_as_plays(time, ala, borys):
    def can_claim(table):
        return (
            table.to_act is not None
            and len(sure_leads(seat_view(table.load_match(), table.to_act)) or ()) > 2
        )

    table = friends_match(ala, borys, pace="none")
    with pytest.raises(RefusedError, match="not_sure"):
        do(table, moves.claim, ala, table.version)
    while (table := time.plays(table, can_claim)).status != Status.PLAYING:
        table = friends_match(ala, borys, pace="none")
    seat, taken = table.to_act, len(table.load_match().deal.tricks)
    do(table, moves.claim, (ala, borys)[seat], table.version)
    match = fresh(table).load_match()
    assert [trick.winner for trick in match.deal.tricks[taken:]] == [seat] * (10 - taken)
    assert replay_log(fresh(table))[0] == match


def test_an_unrated_match_that_someone_never_began_is_aborted(time, table):
    move(table)
    time.passes(days=3)
    assert fresh(table).status == Status.ABORTED


def test_the_story_is_in_order_and_keeps_the_gifts_secret(time, ala, borys, cezary):
    table = friends_match(ala, borys, cezary, pace="days", preset="strict", forced="never")
    table = time.plays(table, lambda table: table.load_match().phase == "play")
    lines = story.tell(table, borys.user, since=0)
    assert [f"{line.who} {line.what}" for line in lines[1:]] == [
        "Ala bids 100",
        "Борис passes",
        "Cezary passes",
        "Ala takes the talon",
        "Ala plays for 100",
        "Ala parts with two cards",
    ]
    assert [card for line in lines for card in line.cards] == [
        ("Борис", table.load_match().deal.gifts[0].card)
    ]
    assert not any(line.cards for line in story.tell(table, None, since=0))
    assert borys.get(f"/tables/{table.id}/story/?since={table.version}").status_code == 204


def test_a_player_cannot_have_seen_the_future(table, ala):
    do(table, moves.seen, ala, 10**30)
    assert ala.seat(table).seen_version == fresh(table).version == table.version


def test_my_games_and_the_count_go_by_deadline(time, ala, borys):
    tables = [friends_match(ala, borys, pace=pace) for pace in ("none", "slow-days", "fast-days", "days")]
    friends_match(borys, ala, pace="days")
    ids = [tables[index].id for index in (2, 3, 1, 0)]
    assert [game.table.id for game in ala.get("/games/").context["my_turn"]] == ids
    assert statuses([ala.user.pk])[ala.user.pk]["turns"] == ids


def test_cleaning_up_never_removes_a_match(time, ala, borys):
    going, finished = friends_match(ala, borys, pace="none"), rated_match("duel", ala, borys)[0]
    post(ala, finished, "resign")
    open_table(ala)
    for _ in range(2):
        time.passes(days=400)
        housekeeping.clean_up()
    assert set(Table.objects.all()) == {going, finished}
    assert fresh(going).status == Status.PLAYING


def test_a_new_table_is_given_a_likely_length(ala):
    choices = {"preset": "classic", "players": 3, "pace": "days"}
    assert "About 24 deals. If a turn is answered in 4 hours: 10 weeks" in text(
        ala.get("/tables/new/length/", choices)
    )
    assert "About 4 deals" in text(ala.get("/tables/new/length/", choices | {"deals": 4}))
    assert open_table(ala, deals=4).rules["deal_limit"] == 4

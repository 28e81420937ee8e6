"""Whoever waits at a table or in a queue learns what has become of it, and is not charged for waiting."""

import pytest

from accounts.notices.models import Delivery
from games.lobby.rooms.housekeeping import clean_up
from games.lobby.status import statuses
from games.table.models import Status
from games.table.socket.presence import mark_seen
from ratings.models import Result
from tests.cast import Person, fresh, matched, open_table, post, table_of, text, won_by_resignation
from tests.notices.told import texts, titles, view


def challenge(host, pace="live"):
    return table_of(host.post("/players/Борис/challenge/", {"preset": "polish", "pace": pace, "rated": "on"}))


def page(person, table):
    return text(person.get(table.get_absolute_url()))


def status(person):
    return statuses([person.user.pk])[person.user.pk]


def test_a_challenger_is_told_who_declined(ala, borys):
    table = challenge(ala)
    post(borys, table, "leave")
    assert (titles(ala), titles(borys)) == (["A challenge was declined"], [])
    assert Delivery.objects.get().notice.player == ala.user
    assert "Борис does not want to play" in page(ala, table)
    assert not Delivery.objects.exists()


def test_a_challenge_that_is_taken_back_leaves_no_notice(ala, borys):
    post(ala, challenge(ala), "cancel")
    assert (titles(ala), titles(borys)) == ([], [])


def test_a_removed_player_is_told_and_offered_no_seat(ala, borys, cezary):
    table = open_table(ala, players=4)
    for person in (borys, cezary):
        post(person, table, "sit")
    post(cezary, table, "leave")
    post(ala, table, f"remove/{borys.user.pk}")
    assert (titles(ala), titles(borys), titles(cezary)) == ([], ["You were removed from a table"], [])
    assert "The host has taken your seat away" in page(borys, table)
    assert ("Take a seat" in page(borys, table), "Take a seat" in page(cezary, table)) == (False, True)


def test_so_is_one_whom_the_host_blocks(ala, borys):
    post(borys, open_table(ala), "sit")
    ala.post("/players/Борис/block/")
    assert (titles(ala), titles(borys)) == ([], ["You were removed from a table"])


def test_those_seated_are_told_that_a_table_is_cancelled(time, ala, borys, cezary):
    table, _forgotten = open_table(ala), open_table(cezary)
    post(borys, table, "sit")
    post(ala, table, "cancel")
    time.passes(days=61)
    clean_up()
    assert [titles(one) for one in (ala, borys, cezary)] == [[], *[["A table was cancelled"]] * 2]


def test_a_missed_ready_check_is_explained_until_the_player_queues_again(time, ala, borys):
    table = matched("duel", ala, borys)
    time.passes(seconds=20)
    assert (status(ala)["out_of_queues"], titles(borys), Delivery.objects.count()) == (True, [], 0)
    assert "out of the live queues" in page(ala, table)
    assert "you did not say in time that you were ready" in text(ala.get("/lobby/"))
    assert "out_of_queues" not in status(ala)
    ala.post("/queue/", {"pool": "classic"})
    assert titles(ala) == []


def test_so_is_one_at_an_open_table(time, ala, borys):
    table = open_table(ala, players=2, public="on")
    time.passes(minutes=5)
    post(borys, table, "sit")
    time.passes(seconds=20)
    assert "your seat was given up" in page(ala, table)


def test_one_players_no_costs_nobody_else_their_place(time, ala, borys, cezary):
    post(ala, matched("classic", ala, borys, cezary), "leave")
    time.passes(seconds=1)
    assert [person.user.tickets.count() for person in (ala, borys, cezary)] == [0, 1, 1]


def test_a_player_whose_page_was_closed_learns_why_they_are_out_of_the_queues(time, ala):
    for pool in ("duel", "classic"):
        ala.post("/queue/", {"pool": pool})
    time.passes(seconds=31)
    assert texts(ala) == ["A live queue keeps your place only while you have a page of this site open."]


def test_a_queue_says_why_it_finds_nobody(time, ala, borys):
    assert "needs 2 more players" in text(ala.post("/queue/", {"pool": "classic"}, follow=True))
    assert "You can close the site" in text(ala.post("/queue/", {"pool": "duel-daily"}, follow=True))
    ala.post("/vacation/", {"days": 3})
    assert "You are on vacation" in text(ala.get("/lobby/"))
    assert "cannot be matched with you yet" in text(
        borys.post("/queue/", {"pool": "duel-daily"}, follow=True)
    )


def test_a_challenger_who_has_just_closed_the_page_is_asked_first(time, ala, borys):
    table = challenge(ala)
    time.passes(seconds=30)
    post(borys, table, "sit")
    assert fresh(table).status == Status.READY_CHECK


@pytest.mark.parametrize(("pace", "first"), [("live", 0), ("days", 1)])  # over days, seat 0's bid is forced
@pytest.mark.parametrize("looks", [False, True])
def test_a_challenger_is_charged_only_after_seeing_the_cards(
    time, monkeypatch, ala, borys, pace, first, looks
):
    monkeypatch.setattr("games.lobby.rooms.challenges.secrets.randbelow", lambda seats: first)
    for _ in range(2):  # the second abort is a loss
        table = challenge(ala, pace)
        post(borys, table, "sit")
        time.passes(seconds=10)  # enough for a redeal
        if looks:
            mark_seen(table.seats.filter(player=ala.user))
        time.passes(table.seats.filter(player=borys.user), days=3)
    assert (ala.seat(table).aborted, Result.objects.count()) == (looks, looks)
    assert ("not held against you" in texts(ala)[-1]) != looks


def test_a_rematch_is_offered_only_while_it_stands(ala, borys, django_capture_on_commit_callbacks):
    first = won_by_resignation("duel", ala, borys)

    def offer_after(person, table, command):
        """As the finished table's open pages learn of it."""
        version = fresh(first).version
        with django_capture_on_commit_callbacks(execute=True):
            post(person, table, command)
        assert fresh(first).version > version
        return view(first, borys)["rematch_offered"], view(first, borys)["rematch"]

    assert offer_after(ala, first, "rematch") == (True, {"started": False, "rated": True})
    assert offer_after(ala, fresh(first).rematch, "cancel") == (False, None)
    post(ala, first, "rematch")
    second = fresh(first).rematch
    assert offer_after(borys, second, "sit") == (False, {"started": True, "rated": True})
    assert offer_after(borys, second, "resign") == (False, None)
    assert table_of(ala.post(f"/tables/{first.id}/rematch/")).status == Status.OPEN


def test_an_unrated_rematch_of_a_rated_match_says_why(settings, ala, borys, cezary):
    assert "could gang up" in post(ala, won_by_resignation("classic", ala, borys, cezary), "rematch")
    assert "unrated" not in post(ala, won_by_resignation("duel", ala, borys), "rematch")
    settings.RATED_GAMES_A_DAY = 1
    assert "all the rated games" in post(ala, won_by_resignation("duel", ala, Person("Dorota")), "rematch")

"""Whoever asked for it is called when somebody starts waiting, while that is true and not too often."""

from datetime import UTC, datetime

import pytest

from accounts.models import User
from games.lobby.calls import calling
from games.lobby.calls.models import Call
from games.lobby.models import Ticket
from games.lobby.status import statuses
from games.people.moderation.suspension import suspend
from tests.cast import friends_match, text, won_by_resignation
from tests.notices.test_push import subscribe
from tests.notices.told import texts, titles

NOW, OVER_DAYS = "Somebody wants to play now", "Somebody is waiting for a match"


def ask(person, *pools):
    assert person.post("/queue/calls/", {"pools": pools}).url == "/lobby/"


@pytest.fixture
def comes(time, ala):
    """Ala has asked for calls. This has somebody wait until they are made."""
    ask(ala, "classic", "duel", "duel-daily")

    def wait(person, *pools):
        for pool in pools or ["classic"]:
            person.post("/queue/", {"pool": pool})
        time.passes(Ticket.objects.all(), seconds=10)

    return wait


def test_a_call_goes_at_once_by_every_way_and_names_nobody(smtp, pushes, comes, ala, borys, cezary):
    subscribe(ala, pushes, "phone")
    ask(cezary, "polish")
    comes(borys)
    [(_, push, headers)], [mail] = pushes.collect(), smtp.collect()
    assert (push["url"], headers["Urgency"], headers["TTL"]) == ("/lobby/?pool=classic", "high", "600")
    assert mail["Subject"].endswith(NOW)
    assert (texts(ala), titles(borys), titles(cezary)) == (
        ["A player has joined the queue “Classic”."],
        [],
        [],
    )
    assert statuses([ala.user.pk])[ala.user.pk]["called_to"] == "classic"
    ala.get(push["url"])
    assert "called_to" not in statuses([ala.user.pk])[ala.user.pk]


def test_a_mail_with_a_call_in_it_is_not_said_to_be_about_matches(smtp, comes, ala, borys):
    friends_match(ala, borys, pace="days", forced="never")
    comes(borys)
    assert [mail["Subject"] for mail in smtp.collect()] == ["[Thousand] 2 new notices"]


def test_nobody_is_called_for_a_moment_in_the_queue_or_when_it_fills(time, comes, borys, cezary):
    borys.post("/queue/", {"pool": "classic"})
    time.passes(seconds=9)
    borys.post("/queue/leave/", {"pool": "classic"})
    borys.post("/queue/", {"pool": "duel"})
    comes(cezary, "duel")
    assert not Call.objects.exists()


@pytest.mark.parametrize(
    "ending",
    [
        lambda ala, borys: borys.post("/queue/leave/", {"pool": "classic"}),
        lambda ala, borys: ala.post("/queue/", {"pool": "classic"}),
        lambda ala, borys: borys.post("/players/Ala/block/"),
        lambda ala, borys: ala.post("/players/Борис/block/"),
        lambda ala, borys: ask(ala, "duel"),
        lambda ala, borys: suspend(borys.user),
    ],
)
def test_a_call_stands_only_while_it_is_true(time, comes, ala, borys, ending):
    comes(borys)
    time.passes(seconds=2)
    assert titles(ala) == [NOW]
    ending(ala, borys)
    time.passes(seconds=2)
    assert titles(ala) == []


@pytest.mark.parametrize(
    "reason",
    [
        lambda ala, borys, cezary: borys.post("/players/Ala/block/"),
        lambda ala, borys, cezary: ala.post("/players/Борис/block/"),
        lambda ala, borys, cezary: ala.post("/vacation/", {"days": 3}),
        lambda ala, borys, cezary: friends_match(ala, cezary),
        lambda ala, borys, cezary: won_by_resignation("duel", ala, borys),
        lambda ala, borys, cezary: suspend(ala.user),
    ],
)
def test_nobody_is_called_who_could_not_come(settings, comes, ala, borys, cezary, reason):
    settings.RATED_GAMES_A_DAY = 1
    reason(ala, borys, cezary)
    comes(borys)
    assert not Call.objects.exists()


def test_nor_to_meet_a_player_whom_the_queue_passes_over(comes, borys):
    borys.post("/vacation/", {"days": 3})
    comes(borys, "duel-daily")
    assert not Call.objects.exists()


def test_calls_are_half_an_hour_apart_and_three_a_day(time, comes, ala, borys):
    called = []
    for minutes in (0, 29, 1, 30, 30, 22 * 60, 31):
        time.passes(minutes=minutes)  # in which his tickets are dropped
        comes(borys, "classic", "duel")
        called.append(len(titles(ala)))
    assert called == [1, 0, 1, 1, 0, 0, 1]
    calling.clean_up()
    assert Call.objects.count() == 3


def test_those_called_longest_ago_come_first(monkeypatch, time, comes, ala, borys, cezary):
    monkeypatch.setattr(calling, "MOST_CALLED", 1)
    ask(cezary, "classic")
    for expected in (([NOW], []), ([], [NOW]), ([NOW], [])):
        time.passes(hours=1)
        comes(borys)
        assert (titles(ala), titles(cezary)) == expected


def test_in_quiet_hours_only_a_call_that_will_keep_is_made_and_it_waits(time, smtp, comes, ala, borys):
    time.passes_until(datetime(2040, 1, 1, 23, tzinfo=UTC), ala, borys)
    User.objects.filter(pk=ala.user.pk).update(quiet_from=22, quiet_until=7)
    comes(borys, "classic", "duel-daily")
    time.passes(hours=7)
    assert (titles(ala), smtp.collect()) == ([OVER_DAYS], [])
    time.passes(hours=1)
    assert [mail["Subject"].endswith(OVER_DAYS) for mail in smtp.collect()] == [True]


def test_the_lobby_says_what_was_asked_for_and_a_bad_pool_changes_nothing(ala):
    assert "/queue/calls/?pool=classic" in text(ala.get("/lobby/"))
    ask(ala, "duel", "classic")
    assert "chess is not one of" in text(ala.post("/queue/calls/", {"pools": ["chess"]}))
    assert "somebody comes to: Classic; Duel." in text(ala.get("/lobby/"))
    ask(ala)
    assert not ala.user.call_requests.exists()


def test_the_page_says_when_no_mail_would_come(settings, smtp, ala):
    assert "also comes by email" in text(ala.get("/queue/calls/"))
    ala.user.emailaddress_set.update(verified=False)
    assert "No email is sent" in text(ala.get("/queue/calls/"))
    settings.EMAIL_URL = ""
    assert "No email is sent" in text(ala.get("/queue/calls/"))

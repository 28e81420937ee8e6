import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from accounts.notices import outbox
from accounts.notices.models import Delivery
from games.table.actions import moves
from tests.cast import do, fresh, friends_match, move, open_table, post, table_of, text

KINDS = ["turn", "reminder", "invitation", "result", "asked_for"]


@pytest.fixture
def table(time, smtp, ala, borys):
    """Ala's turn, at noon."""
    time.passes_until(datetime(2040, 1, 10, 12, tzinfo=UTC), ala, borys)
    return friends_match(ala, borys, pace="days", forced="never")


def prefer(person, **choices):
    response = person.post("/accounts/preferences/", {"mail": KINDS, "time_zone": "UTC", **choices})
    assert response.status_code == 302


def subjects(messages):
    return [message["Subject"].removeprefix("[Thousand] ") for message in messages]


def body(message, kind="plain"):
    return message.get_body([kind]).get_content()


def test_a_turn_is_mailed_as_text_and_html_with_its_deadline_and_no_card(time, smtp, table, ala):
    prefer(ala, time_zone="Europe/Kyiv")
    assert smtp.collect() == []
    time.passes(minutes=2)
    [message] = smtp.collect()
    assert (message["To"], message["Subject"]) == (ala.user.email, "[Thousand] Your turn")
    for kind in ("plain", "html"):
        assert "Playing with: Борис. Move by 13 January, 14:00 (EET)." in body(message, kind)
        assert f"example.org/tables/{table.id}/" in body(message, kind)
        assert not re.search(r"\b[9JQKTA][SCDH]\b", body(message, kind))
    time.passes(days=1)
    assert smtp.collect() == []


@pytest.mark.parametrize(("language", "subject"), [("pl", "Twój ruch"), ("ru", "Ваш ход"), ("uk", "Ваш хід")])
def test_mail_is_in_the_players_language(time, smtp, table, ala, language, subject):
    ala.post("/language/", {"language": language})
    time.passes(minutes=2)
    [message] = smtp.collect()
    assert message["Subject"].endswith(subject)
    assert "Move by" not in body(message)


def test_only_having_seen_that_very_turn_holds_mail_back(time, smtp, table, ala, borys):
    do(table, moves.seen, ala, table.version)
    do(table, moves.seen, borys, table.version)
    time.passes(minutes=5)
    assert smtp.collect() == []
    move(table)
    time.passes(table.seats.all(), minutes=5)  # with his page open
    assert [message["To"] for message in smtp.collect()] == [borys.user.email]


def test_a_turn_that_is_over_is_not_mailed(time, smtp, table, ala):
    move(table)
    time.passes(minutes=5)
    assert ala.user.email not in [message["To"] for message in smtp.collect()]
    assert "Your turn" not in text(ala.get("/notices/"))


def test_several_games_make_one_email(time, smtp, table, ala, borys):
    time.passes(minutes=1)
    other = friends_match(ala, borys, pace="days", forced="never")
    invitation = table_of(borys.post("/players/Ala/challenge/", {"preset": "short", "pace": "days"}))
    time.passes(minutes=1)
    [message] = smtp.collect()
    assert subjects([message]) == ["News from 3 matches"]
    assert all(one.id in body(message) for one in (table, other, invitation))


def test_a_guests_nickname_stays_text(time, smtp, ala):
    table = open_table(ala, pace="days", players=2, forced="never")
    post(Client(), table, "sit", nickname="<a href=x>Hi\r\nBcc: x@y.pl")
    post(ala, table, "start")
    time.passes(minutes=2)
    [message] = smtp.collect()
    assert "&lt;a href=x&gt;Hi Bcc" in body(message, "html")
    assert "<a href=x>Hi Bcc" in body(message)
    assert message["Bcc"] is None


def test_a_server_that_is_down_delays_mail_and_loses_none(time, smtp, table):
    smtp.stop()
    for _ in range(30):
        time.passes(hours=1)
        assert smtp.collect() == []
    smtp.start()
    time.passes(hours=1)
    assert subjects(smtp.collect()) == ["Your turn"]


AT_ONCE, IN_THREE_DAYS, NEVER = [0, 0], [1, 0], [1, 1]


@pytest.mark.parametrize(
    ("command", "refusal", "kept"),
    [
        ("RCPT", "451 4.3.0 Later", NEVER),
        ("DATA", "452 4.2.2 Full for now", NEVER),
        ("RCPT", "550 5.1.1 Who?", AT_ONCE),
        ("RCPT", "556 5.1.10 That domain takes no mail", AT_ONCE),
        ("RCPT", "550 5.2.1 Mailbox disabled", AT_ONCE),
        ("DATA", "554 5.6.0 Malformed", AT_ONCE),
        ("RCPT", "550 5.1.0 Sender rejected", IN_THREE_DAYS),
        ("RCPT", "553 5.1.8 No such sender's domain", IN_THREE_DAYS),
        ("MAIL", "550 5.1.1 No such sender", IN_THREE_DAYS),
        ("RCPT", "554 5.7.1 No relay", IN_THREE_DAYS),
        ("RCPT", "550 No", IN_THREE_DAYS),
        ("DATA", "554 5.7.1 Spam", IN_THREE_DAYS),
    ],
)
def test_when_refused_mail_is_given_up(time, smtp, ala, borys, caplog, command, refusal, kept):
    friends_match(ala, borys, pace="none", forced="never")
    smtp.refusals[command] = f"{refusal} <{ala.user.email}>"
    for wait, count in zip(({"minutes": 2}, {"days": 3}), kept, strict=True):
        time.passes(**wait)
        assert smtp.collect() == []
        assert Delivery.objects.count() == count
    logged = " ".join(line.getMessage() for line in caplog.records if line.name.startswith("accounts"))
    assert refusal[:3] in logged
    assert ala.user.email not in logged


def test_mail_goes_once_a_refused_sender_is_mended(time, smtp, table):
    smtp.refusals["RCPT"] = "553 5.1.8 No such sender's domain"
    time.passes(minutes=2)
    smtp.collect()
    smtp.refusals.clear()
    time.passes(minutes=1)
    assert subjects(smtp.collect()) == ["Your turn"]


def test_mail_that_a_dead_worker_had_claimed_is_sent_later(time, smtp, table):
    time.passes(minutes=2)
    assert outbox.claim(Delivery.objects.all())
    assert smtp.collect() == []
    time.passes(minutes=5)
    assert subjects(smtp.collect()) == ["Your turn"]


def test_an_unconfirmed_address_gets_nothing(time, smtp, table):
    EmailAddress.objects.update(verified=False)
    time.passes(minutes=2)
    assert smtp.collect() == []


def test_each_kind_can_be_switched_off(time, smtp, table, ala):
    prefer(ala, mail=["reminder"])
    time.passes(days=1)
    assert smtp.collect() == []
    assert "Your turn" in text(ala.get("/notices/"))
    time.passes(hours=34)
    time.passes(minutes=2)
    assert subjects(smtp.collect()) == ["Your time is running out"]


def test_quiet_hours_are_in_the_players_zone(time, smtp, table, ala):
    prefer(ala, time_zone="Asia/Vladivostok", quiet_from=22, quiet_until=8)
    for _ in range(9):
        time.passes(hours=1)
        assert smtp.collect() == []
    time.passes(hours=1)
    assert subjects(smtp.collect()) == ["Your turn"]


def test_quiet_hours_do_not_keep_a_reminder_until_it_is_too_late(time, smtp, table, ala):
    prefer(ala, mail=["reminder"], quiet_from=20, quiet_until=13)
    time.passes(hours=58)
    time.passes(minutes=2)
    assert subjects(smtp.collect()) == ["Your time is running out"]


def test_half_a_quiet_period_is_explained(ala):
    assert "a different end" in text(
        ala.post("/accounts/preferences/", {"time_zone": "UTC", "quiet_from": 22})
    )


def test_one_click_unsubscribes(time, smtp, table, ala):
    time.passes(minutes=2)
    [message] = smtp.collect()
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    raw = dict(message.raw_items())["List-Unsubscribe"].strip()
    path = urlsplit(re.fullmatch(r"<(https://\S+)>", raw)[1]).path
    mailbox = Client(enforce_csrf_checks=True)
    assert mailbox.get(path).status_code == 200
    assert mailbox.post(path.replace(f"/{ala.user.pk}:", f"/{ala.user.pk + 1}:")).status_code == 404
    assert not any(User.objects.values_list("muted_mail", flat=True))
    assert mailbox.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert fresh(ala.user).muted_mail == KINDS

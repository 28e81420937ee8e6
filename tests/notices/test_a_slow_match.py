"""One rated match over simulated weeks, in which every email is accounted for."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from games.engine.reader import read_record
from games.engine.replay import replay
from games.table.actions import moves
from games.table.models import Status
from games.table.timing import uptime
from games.table.timing.deadlines import flag_falls_at
from tests.cast import do, fresh, move, rated_match
from tests.notices.test_mail import body


def test_a_rated_match_over_weeks(time, smtp, ala, borys):
    time.passes_until(datetime(2040, 1, 10, tzinfo=UTC), ala, borys)
    table, people = rated_match("duel-daily", ala, borys)

    def mail_after(**span):
        time.passes(**span)
        return [
            (message["To"], message["Subject"].removeprefix("[Thousand] "), body(message))
            for message in smtp.collect()
        ]

    def restart(**span):
        time.passes_while_down(**span)
        uptime.beat("sweep")
        uptime.beat("web")

    visits = 0
    while (table := fresh(table)).status == Status.PLAYING:
        if table.to_act is None:
            time.passes(seconds=6)
            continue
        visits += 1
        person = people[table.to_act]
        deadline = flag_falls_at(table, person.seat(table))
        [(to, subject, words)] = mail_after(hours=3)
        assert (to, subject) == (person.user.email, "Your turn")
        assert f"Move by {deadline.day} {deadline:%B, %H:%M} (UTC)" in words

        if visits == 3:  # the site is down for longer than anybody's bank
            restart(days=6)
            assert flag_falls_at(fresh(table), person.seat(table)) == deadline + timedelta(days=6)
        elif visits == 5:
            person.post("/vacation/", {"days": 14})
            assert mail_after(days=7) == []
            restart(minutes=10)
            assert mail_after(days=7) == []
            assert [mail[:2] for mail in mail_after(minutes=2)] == [(person.user.email, "Your turn")]
        elif visits == 7:
            reminder_at = deadline - person.seat(table).bank / 5
            assert mail_after(seconds=(reminder_at - timezone.now()).total_seconds() - 1) == []
            assert mail_after(seconds=1) == []
            assert [mail[:2] for mail in mail_after(minutes=2)] == [
                (person.user.email, "Your time is running out")
            ]
        elif visits % 10 == 0:
            restart(minutes=1)
        assert fresh(table).snapshot == table.snapshot

        move(table)
        if visits > 8 and (match := fresh(table).load_match()).in_play:
            do(table, moves.order, person, match.deals_dealt, "rest", "play out")

    results = mail_after(hours=1)
    assert sorted(to for to, _, _ in results) == sorted(person.user.email for person in people)
    for person in people:
        [(_, subject, words)] = [mail for mail in results if mail[0] == person.user.email]
        assert subject == ("You won a match" if person.seat(table).place == 1 else "A match is over: place 2")
        assert f"Your rating: {person.user.ratings.get().shown} " in words
    assert mail_after(days=9) == []
    assert table.ended_at - table.started_at > timedelta(weeks=3)
    assert not table.seats.filter(forfeited=True).exists()
    assert replay(read_record(ala.get(f"/tables/{table.id}/record.json").content)).match == table.load_match()

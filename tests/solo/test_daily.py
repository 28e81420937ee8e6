from datetime import UTC, date, datetime

import pytest
from django.db.models import QuerySet
from django.test import Client

from accounts.models import User
from games.engine.shuffle import commitment
from games.people.moderation.suspension import suspend
from games.people.personal_data.erasure import erase
from games.solo.daily import days, reminders, standings
from games.solo.daily.standings import Period
from games.solo.models import Day, Sprint
from games.solo.sprints import finishing
from games.solo.sprints.field import Field, Standing
from ratings.models import Result
from tests.cast import Person, fresh, post, table_of, text
from tests.notices.told import titles, to_be_sent
from tests.solo.sprints import PARS, begin, finish, finish_badly, has_left, pass_until, resign, work_out_par

NOON = datetime(2027, 3, 24, 12, tzinfo=UTC)  # a Wednesday, four days before summer time
MIDNIGHT = datetime(2027, 3, 25, tzinfo=UTC)
DAY = "/daily/2027-03-24/classic/"


@pytest.fixture(autouse=True)
def _at_noon(time):
    time.machine.move_to(NOON, tick=False)


def attempt(person, rules="classic"):
    return begin(person, "/daily/", rules)


def enter(player, total, **fields):
    day = days.today("classic")
    return Sprint.objects.create(
        kind="daily", deals=day.deals, day=day, player=player, total=total, settled=True, **fields
    )


def sign_in(guest, person):
    guest.post("/accounts/login/", {"login": person.user.username, "password": "ten beats king"})
    finishing.tend()


def test_everybody_has_the_same_cards_and_one_unrated_attempt(time, ala, borys):
    first, guests = attempt(ala), attempt(Client())
    assert first.load_match() == guests.load_match() != attempt(borys, "polish").load_match()
    assert commitment(first.secret) in text(Client().get("/daily/"))
    finish(first)
    assert (attempt(ala), Result.objects.count()) == (first, 0)
    pass_until(time, MIDNIGHT, ala)
    assert len({day.deals.secret for day in (*Day.objects.all(), attempt(ala).sprint.day)}) == 3


def test_the_day_is_the_same_in_every_time_zone(ala):
    User.objects.update(time_zone="Pacific/Kiritimati")
    assert attempt(ala).sprint.day.date == date(2027, 3, 24)


def test_an_attempt_gets_its_grace_and_only_then_is_anything_revealed(time, ala, borys):
    done, late = finish(attempt(borys)), attempt(ala)
    stranger, record = Client(), f"/tables/{done.table_id}/record.json"

    def revealed():
        pages = (borys.get(record), stranger.get(DAY))
        return [late.secret in text(page) for page in pages] + [stranger.get(record).status_code == 200]

    pass_until(time, MIDNIGHT, minutes=14)
    assert (has_left(late), attempt(ala), revealed()) == (False, late, [False] * 3)
    pass_until(time, MIDNIGHT, minutes=15)
    assert (has_left(late), revealed()) == (True, [False] * 3)
    finish(late)
    assert revealed() == [True] * 3


def test_sealed_cards_are_not_played_again_or_sent_but_a_past_days_are(time, ala):
    table = finish(attempt(ala)).table
    assert "cannot be played again" in post(ala, table, "deals/1/again", seat=0)
    assert "cannot be played again" in text(ala.post(f"{DAY}practice/", follow=True))
    assert "once the day has closed" in post(ala, table, "sprint/send")
    pass_until(time, MIDNIGHT, hours=1)
    assert table_of(ala.post(f"/tables/{table.id}/deals/1/again/", {"seat": 0})) != table
    assert "anybody can look up" in post(ala, table, "sprint/send")
    assert Client().get(f"/tables/{table.id}/record.json").status_code == 200


def test_practice_has_that_days_cards_and_leaves_its_table_alone(time, ala, borys):
    first = finish_badly(attempt(borys))
    pass_until(time, MIDNIGHT, days=2)
    assert DAY in text(ala.get("/daily/calendar/"))
    practice = finish(table_of(ala.post(f"{DAY}practice/")))
    assert (practice.table.secret, list(Field(first.day).sprints)) == (first.table.secret, [first])
    assert "this would have been place 1 of 2" in text(ala.get(practice.get_absolute_url()))
    assert text(ala.get(f"{DAY}deals/1/{first.pk}/")).count('class="board"') == 2


@pytest.mark.parametrize("asked", ["2027-02-30", "soon", "0001-01-01", "9999-12-31"])
def test_a_date_that_cannot_be_is_not_found(ala, asked):
    paths = [f"/daily/calendar/?date={asked}", f"/daily/standings/?date={asked}", f"/daily/{asked}/classic/"]
    assert [ala.get(path).status_code for path in paths] == [404] * 3


def test_equal_totals_share_a_place_and_bots_count_as_entrants(ala, borys, cezary):
    sprints = [
        enter(ala.user, 50),
        enter(None, 20, bot="easy"),
        enter(borys.user, 20),
        enter(cezary.user, -5),
    ]
    finishing.tend()
    field = Field(days.today("classic"))
    expected = [Standing(1, 100, 4), Standing(2, 50, 4), Standing(2, 50, 4), Standing(4, 0, 4)]
    assert [standing for _, standing in field.with_standings(field.sprints)] == expected
    assert [fresh(sprint).percentile for sprint in sprints] == [100, 50, 50, 0]
    assert field.standing(30, entered=False) == Standing(2, 75, 5)


@pytest.mark.parametrize("remove", [erase, suspend])
def test_a_deleted_or_suspended_player_stands_in_no_table(ala, borys, remove):
    enter(ala.user, 50), enter(borys.user, 90)
    finishing.tend()
    remove(borys.user)
    finishing.tend()
    work_out_par()
    assert "Place 1 of 1" in text(ala.get("/daily/"))
    assert [row.player for row in standings.top(Period.week_of(NOON.date()), "classic", 9)] == [ala.user]


def test_a_week_and_a_month_add_up_percentiles(time, ala, borys, cezary):
    for later, totals in ((0, (9, 5, 1)), (4, (1, 5, 9)), (5, (9, 1)), (8, (1, 9))):  # Wed, Sun, Mon, 1 April
        pass_until(time, NOON, days=later)
        for person, total in zip((ala, borys, cezary), totals, strict=False):
            enter(person.user, total)
    finishing.tend()

    def rows(period):
        return [(row.place, row.player, row.points, row.days) for row in standings.top(period, "classic", 9)]

    month = Period.month_of(NOON.date())
    assert rows(Period.week_of(NOON.date())) == [(1, one.user, 100, 2) for one in (ala, borys, cezary)]
    assert rows(month) == [(1, ala.user, 200, 3), (2, cezary.user, 100, 2), (2, borys.user, 100, 3)]
    assert standings.row_of(borys.user, month, "classic") == standings.top(month, "classic", 9)[2]
    assert "<td>200</td>" in text(ala.get("/daily/standings/?period=month&date=2027-03-01"))


def test_a_streak_lasts_until_a_day_is_missed_or_left(time, ala):
    found = []
    for later, played in enumerate((6, 6, None, None, 6, 5, None)):
        pass_until(time, NOON, days=later)
        if played:
            enter(ala.user, 0, played=played)
        found.append(days.streak(ala.user))
    assert found == [1, 2, 2, 0, 1, 1, 0]


def test_the_table_and_the_deals_cost_the_same_queries_for_any_field(ala, django_assert_max_num_queries):
    own = finish(attempt(ala))
    for number in range(60):
        enter(User.objects.create(username=f"player{number}"), own.total + 1 + number, lines=own.lines)
    with django_assert_max_num_queries(22):
        page = text(ala.get("/daily/"))
    assert "Place 61 of 61" in page
    assert '<tfoot><tr class="own"><td>61</td>' in page
    with django_assert_max_num_queries(14):
        assert "Ala" in text(ala.get(f"{DAY}deals/2/"))


def test_a_finisher_sees_what_the_others_bid_and_steps_through_their_play(ala, borys):
    other, own = finish_badly(attempt(borys)), finish(attempt(ala))
    page = text(ala.get(f"{DAY}deals/1/"))
    assert (
        page.index("<bdi>Ala")
        < page.index("<bdi>Борис")
        < page.index(f"Contract {other.lines[0]['contract']}, failed")
    )
    last = text(ala.get(f"{DAY}deals/1/{other.pk}/?step=25"))
    changes = [sprint.table.sheet.first().result["entries"][0]["change"] for sprint in (own, other)]
    assert last.index(f"({changes[0]:+})") < last.index(f"({changes[1]:+})")
    assert "Trick 8" in last
    assert [ala.get(f"{DAY}deals/{path}/").status_code for path in ("7", "1/999999")] == [404, 404]


def test_the_result_to_paste_has_a_square_a_deal(ala):
    sprint = finish(attempt(ala))
    lines = [
        line | {"margin": par + by}
        for line, par, by in zip(sprint.lines, PARS, (16, 15, 0, -15, -16, 90), strict=True)
    ]
    Sprint.objects.update(lines=lines, total=sum(PARS) + 90)
    expected = "the deals of 24 March (Classic)\n🟩🟨🟨🟨🟥🟩\n+90 against par, place 1 of 1\nhttp"
    assert expected in text(ala.get("/daily/"))


def test_a_guests_attempt_becomes_the_accounts_if_that_has_none(ala):
    guest = Client()
    table = finish(attempt(guest)).table
    sign_in(guest, ala)
    assert attempt(ala) == table


@pytest.mark.parametrize("finished", [True, False])
def test_signing_in_never_replaces_an_attempt_or_opens_the_cards(ala, finished):
    guest, own = Client(), attempt(ala)
    theirs = attempt(guest)
    if finished:
        finish(theirs)
    sign_in(guest, ala)
    assert has_left(theirs) != finished
    finish(theirs)
    assert (attempt(ala), ala.get(f"/tables/{theirs.id}/record.json").status_code) == (own, 403)
    assert list(Field(own.sprint.day).sprints) == []
    assert [resign(ala, own)] == list(Field(own.sprint.day).sprints)


def test_the_reminder_comes_at_the_players_hour_unless_they_have_played(time, ala):
    User.objects.update(time_zone="Europe/Warsaw")
    ala.post("/daily/reminder/", {"hour": 19})

    def told_at(**later):
        pass_until(time, NOON, **later)
        reminders.send_due()
        return to_be_sent(ala)

    waiting = ["Today's deals are waiting"]
    assert [told_at(hours=5, minutes=59), told_at(hours=6), told_at(days=1, hours=6)] == [
        [],
        waiting,
        waiting,
    ]
    pass_until(time, NOON, days=2)
    attempt(ala)
    assert (titles(ala), told_at(days=2, hours=6)) == ([], [])
    told_at(days=3, hours=6)
    assert fresh(ala.user).daily_reminder.due_at == datetime(2027, 3, 28, 17, tzinfo=UTC)
    ala.post("/daily/reminder/", {"hour": ""})
    assert told_at(days=5) == []


def test_the_front_page_says_what_waits(time):
    ola = Person("Ola")
    finish(attempt(ola))
    assert "New deals come tomorrow" in text(ola.get("/"))
    pass_until(time, MIDNIGHT)
    page = text(ola.get("/"))
    assert "1 day in a row" in page
    assert "Play today's deals" in page


def test_percentiles_are_stored_wholly_or_left_for_the_next_run(ala, borys, cezary, monkeypatch):
    sprints = [enter(ala.user, 50), enter(borys.user, 20)]
    finishing.tend()
    sprints.append(enter(cezary.user, 90))
    update, writes = QuerySet.update, []

    def fails_midway(rows, **values):
        writes.append(values)
        return update(rows, **values) if len(writes) < 2 else 1 / 0

    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "update", fails_midway)
        finishing.tend()
    assert [fresh(sprint).percentile for sprint in sprints] == [100, 0, None]
    finishing.tend()
    assert [fresh(sprint).percentile for sprint in sprints] == [50, 0, 100]


def test_one_who_finishes_while_percentiles_are_stored_is_counted_by_the_next_run(ala, borys, cezary):
    sprints = [enter(ala.user, 50), enter(borys.user, 20)]
    field = Field(days.today("classic"))
    counts = field._counts

    class FinishesMeanwhile(dict):
        def items(self):
            sprints.append(enter(cezary.user, 50))
            return counts.items()

    field._counts = FinishesMeanwhile(counts)
    field.store_percentiles()
    finishing.tend()
    assert [fresh(sprint).percentile for sprint in sprints] == [75, 0, 75]


def test_the_penalty_and_the_deadline_are_stated_before_and_during_an_attempt(time, ala, borys):
    deadline = 'Finish by: <time datetime="2027-03-25T00:15:00+00:00"'
    page = text(ala.get("/daily/"))
    assert ("costs you 120 more" in page, deadline in page) == (True, True)
    attempt(ala)
    pass_until(time, MIDNIGHT, minutes=5)
    page = text(ala.get("/daily/"))
    assert f"Your attempt of the day before is still open. {deadline}" in page
    attempt(borys)
    assert ["Carry on" in text(person.get(DAY)) for person in (ala, borys)] == [True, False]


def test_a_large_fields_standings_are_added_up_once_in_five_minutes(
    time, ala, borys, cezary, monkeypatch, request
):
    def names():
        return [row.player for row in standings.top(Period.week_of(NOON.date()), "classic", 9)]

    monkeypatch.setattr(standings, "MANY", 2)
    request.addfinalizer(standings.kept.clear)
    enter(ala.user, 50), enter(borys.user, 20)
    finishing.tend()
    assert names() == [ala.user, borys.user]
    enter(cezary.user, 90)
    erase(borys.user)
    finishing.tend()
    assert names() == [ala.user]
    pass_until(time, NOON, minutes=5, seconds=1)
    assert names() == [cezary.user, ala.user]

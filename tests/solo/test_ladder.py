import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Report
from games.bots import precompile
from games.bots.sprint import VERSION
from games.engine.reader import read_record
from games.engine.replay import replay
from games.refusals import RefusedError
from games.review.analysis import jobs
from games.review.models import Analysis
from games.solo.models import DealSet, Sprint
from games.solo.sprints import finishing, scoring
from games.table.actions import moves, unrated_actions
from games.table.models import Table
from ratings import ledger
from ratings.formulas import ladder
from ratings.models import Rating, Result
from ratings.pools import LADDERS
from tests.cast import do, fresh, move, play_deals, table_of, text, won_by_resignation
from tests.notices.told import titles, view
from tests.solo.sprints import PARS, begin, finish, has_left, pass_until, resign, work_out_par


def margins(table):
    changes = [[entry["change"] for entry in line.result["entries"]] for line in table.sheet.all()]
    return [round(own - (left + right) / 2) for own, left, right in changes]


def ratings(person):
    return person.get(f"/players/{person.user.username}/ratings.json").json()


@pytest.mark.parametrize("rules", ["classic", "polish", "russian"])
def test_a_sprint_is_six_deals_rated_against_par_with_a_record_that_replays(time, ala, rules):
    table = begin(ala, rules=rules)
    assert [seat.bot for seat in table.seats.all()] == ["", "expert", "expert"]
    assert table.clock is None
    sprint = finish(table)
    assert sprint.score == sum(margins(table)) - sum(PARS)
    expected = 1500 + (ladder.PAR_RATINGS[VERSION] + ladder.SCALE * sprint.score / 6 - 1500) / 6
    assert Rating.objects.get(player=ala.user, pool=f"ladder-{rules}").value == pytest.approx(expected)
    assert ratings(ala)[f"ladder-{rules}"]["games"] == 1
    assert view(table, ala)["players"][0]["rating_change"] == round(expected) - 1500
    played = replay(read_record(ala.get(f"/tables/{table.id}/record.json").content))
    assert (len(played.results), played.record.shuffle.secret) == (6, table.secret)
    assert list(played.match.places) == view(table, ala)["places"]
    assert "Place 1 on the ladder" in text(ala.get(f"/tables/{table.id}/sprint/"))


def test_asking_again_leads_back_to_the_open_sprint_of_those_rules(time, ala, borys):
    table = begin(ala)
    assert begin(ala) == table
    assert len({table.secret, begin(ala, rules="polish").secret, begin(borys).secret}) == 3
    finish(table)
    assert begin(ala).secret != table.secret


def test_rules_default_to_the_languages_and_unknown_ones_are_refused(time, ala):
    chosen = [
        table_of(Client().post("/ladder/", headers={"Accept-Language": one})).preset
        for one in ("en", "pl", "ru", "uk")
    ]
    assert chosen == ["classic", "polish", "russian", "russian"]
    assert ala.post("/ladder/", {"rules": "tough"}).status_code == 400
    assert ala.post("/queue/", {"pool": "ladder-classic"}).status_code == 400


def test_par_is_told_only_of_finished_deals(time, ala):
    table = begin(ala)
    work_out_par()
    assert ala.get(f"/tables/{table.id}/par.json").json()["deals"] == []
    [margin] = margins(play_deals(table, 1))
    told = ala.get(f"/tables/{table.id}/par.json").json()
    assert told["deals"] == [{"number": 1, "margin": margin, "penalty": 0, "par": -70, "score": margin + 70}]
    assert told["score"] is None


def test_a_sprint_that_ends_before_its_par_is_rated_when_that_comes(time, ala):
    table = play_deals(begin(ala), 6)
    finishing.tend()
    assert (Result.objects.count(), view(table, ala)["voided"]) == (0, False)
    assert "Par is being worked out" in text(ala.get(f"/tables/{table.id}/sprint/"))
    assert ala.get(f"/tables/{table.id}/sprint/", headers={"HX-Request": "true"}).status_code == 204
    work_out_par()
    finishing.tend()
    assert (Result.objects.get().bots_version, fresh(table).version) == (VERSION, table.version + 1)
    assert ala.get(f"/tables/{table.id}/sprint/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_there_is_no_hint_and_no_order(time):
    guest = Client()
    table = begin(guest)
    guest.user = table.host
    assert not view(table, guest)["hints"]
    assert "order_choices" not in view(table, guest)
    assert guest.get(f"/tables/{table.id}/hint/?version={table.version}").status_code == 403
    with pytest.raises(RefusedError, match="bad_order"):
        do(table, moves.order, guest, 1, "rest", "on")


def test_no_other_bot_moves_for_a_cold_expert(time, ala, monkeypatch):
    monkeypatch.setattr(precompile, "expert_ready", lambda: False)
    table = begin(ala)
    move(table)
    version = fresh(table).version
    time.passes(minutes=10)
    assert fresh(table).version == version
    assert fresh(table).due_at <= timezone.now() + timedelta(seconds=5)


def test_resigning_costs_a_penalty_for_each_deal_left_and_reveals_nothing(time, ala):
    table = play_deals(begin(ala), 2)
    ala.post(f"/tables/{table.id}/resign/")
    assert (fresh(table).status, fresh(table).due_at) == ("playing", table.turn_started_at)
    assert table.secret not in text(ala.get(f"/tables/{table.id}/record.json"))
    assert finish(table).score == sum(margins(table)) - sum(PARS) - 4 * scoring.PENALTY
    assert titles(ala) == []


def test_a_paused_sprint_is_played_out_too(time):
    guest = Client()
    table = begin(guest)
    guest.user = table.host
    do(table, unrated_actions.pause, guest)
    guest.post(f"/tables/{table.id}/resign/")
    assert fresh(table).due_at is not None


def test_after_a_day_the_stand_in_takes_over_and_the_player_is_told(time, ala):
    table = begin(ala)
    pass_until(time, table.started_at, hours=23, minutes=59)
    assert not has_left(table)
    pass_until(time, table.started_at, days=1)
    assert has_left(table)
    assert finish(table).played == 0
    assert (titles(ala), Result.objects.count()) == (["Your sprint ran out of time"], 1)


@pytest.mark.parametrize("finished_first", [True, False])
def test_a_guests_sprint_is_never_rated(time, finished_first):
    guest = Client()
    table = begin(guest)
    if finished_first:
        finish(table)
        assert "and place 1 on the ladder" in text(guest.get(f"/tables/{table.id}/sprint/"))
    form = {"username": "Ola", "email": "ola@example.org", "password1": "ten>king", "password2": "ten>king"}
    guest.post("/accounts/signup/", form)
    assert finish(table).player.username == "Ola"
    assert not Result.objects.exists()
    assert begin(guest).rated


@pytest.mark.parametrize("rules", LADDERS)
def test_the_bots_stand_on_the_board_without_a_rank(time, ala, rules):
    finish(begin(ala, rules=rules))
    for page in (text(ala.get("/ladder/")), text(ala.get(f"/leaderboard/?pool=ladder-{rules}"))):
        assert page.index("Expert bot") < page.index("Medium bot") < page.index("Easy bot")
        assert '<tr class="own">\n  <td>1</td>' in page
    assert f"Ladder, {rules.title()}" in text(ala.get("/players/Ala/"))


@pytest.mark.parametrize("measured", [{}, {"strong": 1850}])
def test_a_level_is_a_landmark_once_it_is_measured(time, ala, monkeypatch, measured):
    monkeypatch.setitem(ladder.LANDMARKS, "ladder-classic", {"expert": 1950, "medium": 1750} | measured)
    for path in ("/ladder/", "/leaderboard/?pool=ladder-classic"):
        listed = re.findall(r"(\w+) bot</span>", text(ala.get(path)))
        assert listed == ["Expert", *map(str.title, measured), "Medium"]


def test_a_voided_sprint_leaves_the_rating_that_the_others_come_to(time, ala, moderator):
    bad, good = resign(ala, begin(ala)), finish(begin(ala))
    moderator.post("/admin/games/table/", {"action": "void", "_selected_action": bad.table_id})
    ledger.rebuild()
    rating = Rating.objects.get(player=ala.user)
    alone = 1500 + ladder.change(1500, 0, ladder.performance(good.score / 6, VERSION))
    assert (rating.games, rating.value) == (1, pytest.approx(alone))
    assert "has voided this result" in text(ala.get(bad.get_absolute_url()))


def test_a_sprint_is_measured_by_the_bots_that_it_was_played_against(time, ala, borys, monkeypatch):
    monkeypatch.setitem(ladder.PAR_RATINGS, VERSION + 1, ladder.PAR_RATINGS[VERSION] + 120)
    for person, version in ((ala, VERSION), (borys, VERSION + 1)):
        ledger.record_sprint(
            str(version),
            "ladder-classic",
            person.user.pk,
            place=1,
            score=0,
            bots_version=version,
            played_at=timezone.now(),
        )
    ledger.rebuild()
    assert borys.user.ratings.get().value - ala.user.ratings.get().value == pytest.approx(120 / 6)


def test_a_report_has_sprints_analysed_beside_matches(time, ala, borys, monkeypatch):
    monkeypatch.setattr(jobs, "REPORTED_MATCHES", 1)
    match = won_by_resignation("duel", ala, borys)
    match.seats.update(deals=1)
    time.passes(minutes=1)
    sprint = finish(begin(ala))
    Report.objects.create(by=borys.user, player=ala.user, reason="other")
    jobs.queue_for_reports()
    assert set(Analysis.objects.values_list("seat__table", flat=True)) == {match.id, sprint.table_id}
    Analysis.objects.update(due_at=None, decisions=10, agreed=4)
    assert jobs.agreement_of(ala.user) == (2, 20, 8)


def test_deals_that_nobody_has_are_cleared_away(time, ala, borys):
    gone, kept = begin(ala), begin(borys)
    Table.objects.filter(pk=gone.pk).delete()
    finishing.clean_up()
    assert list(DealSet.objects.all()) == [Sprint.objects.get(table=kept).deals]

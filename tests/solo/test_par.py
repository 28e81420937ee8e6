import pytest
from django.utils import timezone

from games.bots import sprint as bots
from games.bots.processes.process_pool import for_analyses
from games.solo import challenges
from games.solo.daily import days
from games.solo.models import DealSet
from games.solo.sprints import finishing, par, scoring
from tests.cast import fresh, play_deals, text
from tests.solo.sprints import begin, work_out_par


@pytest.fixture
def asked(monkeypatch):
    """The expert's work is done here, and by the medium bot, which is quick."""
    calls = []

    def run(function, *arguments):
        calls.append(arguments[-1])
        return function(*arguments)

    monkeypatch.setattr(for_analyses, "run", run)
    monkeypatch.setattr(bots, "expert_choice", lambda view, **_: bots.levels.choose("medium", view, 0))
    return calls


def test_sprints_take_turns_and_each_gets_par_for_its_own_cards(time, ala, borys, asked):
    tables = [begin(ala), begin(borys)]
    time.machine.move_to(timezone.now(), tick=True)
    par.work()
    assert [deal.deals_dealt for deal in asked] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    assert [deal.deal for deal in asked[:2]] == [table.load_match().deal for table in tables]
    deals = tables[0].sprint.deals
    assert (deals.pars, deals.due_at) == ([bots.par(deal) for deal in asked[::2]], None)


def test_a_step_that_dies_is_taken_again_after_its_lease(time, ala, asked, monkeypatch, caplog):
    deals = begin(ala).sprint.deals
    with monkeypatch.context() as broken:
        broken.setattr(bots, "par", lambda deal: 1 / (deal.deals_dealt - 3))
        par.work()
    par.work()
    assert len(fresh(deals).pars) == 2
    assert "ZeroDivisionError" in caplog.text
    time.passes_while_down(seconds=par.LEASE.total_seconds())
    par.work()
    assert len(fresh(deals).pars) == 6


def test_the_bots_enter_the_day_once_each(time, ala, asked):
    assert "will be here in a moment" in text(ala.get("/daily/"))
    par.work()
    DealSet.objects.update(due_at=timezone.now())
    par.work()
    finishing.tend()
    day = days.today("classic")
    assert sorted(day.sprints.values_list("bot", flat=True)) == ["easy", "expert", "medium", "strong"]
    for sprint in day.sprints.all():
        played = scoring.played_deals(sprint)
        assert [deal.dealt.deal for deal in played] == [deal.deal for deal in asked[:6]]
        assert sprint.total == sum(bots.margin(deal.end.last_result) for deal in played)
    page = text(ala.get("/daily/"))
    assert page.count('class="landmark"') == 4
    assert "will be here in a moment" not in page


@pytest.mark.parametrize(("path", "queries"), [("/daily/?rules=classic", 4), ("result", 6), ("challenge", 5)])
def test_a_poll_builds_no_page_and_asks_for_one_when_par_has_come(
    time, ala, django_assert_max_num_queries, path, queries
):
    table = play_deals(begin(ala), 6)
    paths = {"result": table.sprint.get_absolute_url()}
    paths["challenge"] = challenges.from_sprint(ala.user, table.sprint).get_absolute_url()
    path = paths.get(path, path)
    assert 'hx-trigger="every 2s"' in text(ala.get(path))
    with django_assert_max_num_queries(queries):
        assert ala.get(path, headers={"HX-Request": "true"}).status_code == 204
    work_out_par()
    assert ala.get(path, headers={"HX-Request": "true"})["HX-Refresh"] == "true"

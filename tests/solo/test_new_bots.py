"""Sprints, days and challenges that are open when an upgrade brings a new version of the bots."""

import pytest

from games.bots import sprint as bots
from games.bots.processes.process_pool import for_analyses
from games.solo.models import DealSet, Sprint
from games.solo.sprints import finishing, par
from ratings import ledger
from ratings.formulas import ladder
from ratings.models import Result
from tests.cast import play_deals, table_of
from tests.solo.sprints import begin

OLD, NEW = bots.VERSION, bots.VERSION + 1


@pytest.fixture
def upgrade(monkeypatch):
    """A deal's par is the number of the version that made it."""
    monkeypatch.setattr(for_analyses, "run", lambda function, *arguments: function(*arguments))
    monkeypatch.setattr(bots, "par", lambda deal: bots.VERSION)
    monkeypatch.setattr(par, "_next_bot", lambda day: None)

    def upgrade(pars_done):
        DealSet.objects.update(pars=[OLD] * pars_done)
        monkeypatch.setattr(bots, "VERSION", NEW)
        monkeypatch.setitem(ladder.PAR_RATINGS, NEW, ladder.PAR_RATINGS[OLD] + 120)
        par.work()

    return upgrade


@pytest.mark.parametrize(("pars_done", "version"), [(0, NEW), (5, NEW), (6, OLD)])
def test_an_open_sprint_is_rated_by_the_version_that_made_all_of_its_par(
    time, ala, upgrade, pars_done, version
):
    table = play_deals(begin(ala), 2)
    upgrade(pars_done)
    play_deals(table, 6)
    finishing.tend()
    score = Sprint.objects.get().total / 6 - version
    expected = pytest.approx(1500 + (ladder.PAR_RATINGS[version] + ladder.SCALE * score - 1500) / 6)
    assert (Result.objects.get().bots_version, ala.user.ratings.get().value) == (version, expected)
    ledger.rebuild()
    assert ala.user.ratings.get().value == expected


@pytest.mark.parametrize(("pars_done", "version"), [(3, NEW), (6, OLD)])
def test_a_day_and_a_challenge_have_one_par_for_those_before_and_after(
    time, ala, borys, upgrade, pars_done, version
):
    challenge = ala.post("/same-cards/", {"rules": "classic"}).url

    def enter(person):
        begin(person, "/daily/")
        table_of(person.post(f"{challenge}play/"))

    enter(ala)
    upgrade(pars_done)
    enter(borys)
    footings = Sprint.objects.values_list("deals__bots_version", "deals__pars")
    assert list(footings) == [(version, [version] * 6)] * 4
    assert DealSet.objects.count() == 2

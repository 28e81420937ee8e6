import numpy as np
import pytest
from django.utils.html import escape

from accounts.database.background import lease_first
from games.bots import judging
from games.bots.expert import appraisal
from games.bots.explaining import pricing
from games.engine.actions import parse_action
from games.engine.view import seat_view
from games.review.analysis import jobs, study
from games.review.analysis.findings import DealFindings, Decision, findings_of
from games.review.deals import table_deals
from games.review.models import Analysis
from games.table.models import Mover
from tests.bots.matches import fails
from tests.cast import fresh, play_deals, post, rated_match, table_of, text
from tests.engine.positions import FOUR_ACES, POOR_TALON, TWO_HANDS, WON, table

pytestmark = pytest.mark.usefixtures("expert")


@pytest.fixture
def quick_study(monkeypatch):
    """For tests of the queue. In each deal three choices matter, and one of those is the expert's."""

    def findings(seat, deal):
        choices = [("pass", True), ("bid 105", True), ("bid 110", True), ("pass", False)]
        decisions = (
            Decision(deal.index, step, "pass", best, cost=0, noise=0, mistake=False, mattered=mattered)
            for step, (best, mattered) in enumerate(choices)
        )
        return DealFindings(luck=0, decisions=tuple(decisions))

    monkeypatch.setattr(study, "study", findings)


def verdict(match, action):
    return judging.judge(seat_view(match, match.to_act), parse_action(action), 0)


def test_giving_a_marriage_away_is_a_costly_mistake():
    found = verdict(table(f"{WON}, contract 140"), "give KH QH")
    assert (found.mistake, found.cost > 150) == (True, True)


def test_a_mistake_costs_the_same_in_a_match_that_is_decided():
    level, lost = (
        verdict(table(f"{WON}, contract 140", start={"scores": scores}), "give KH QH").cost
        for scores in ([0, 0, 0], [-600, 600, 600])
    )
    assert lost == pytest.approx(level, rel=0.1)


def test_the_actions_of_the_agreements_are_priced():
    assert verdict(table(preset="russian", dark_from=0, start={"scores": [700, 0, 0]}), "dark").mistake
    assert verdict(table(WON, preset="russian"), "bomb").cost > 200
    assert verdict(table(WON, POOR_TALON, preset="russian"), "redeal").mistake
    aces = table(f"{WON}, contract 300, give QS QC", FOUR_ACES, ace_marriage=True)
    assert verdict(aces, "play AH").cost > 400
    dumped = table(f"{WON}, give 9S 9C", preset="russian", start={"scores": [435, 0, 0]})
    assert verdict(dumped, "contract 120").cost > 300


def test_any_legal_action_can_be_priced():
    assert verdict(table(), "bid 220").mistake
    assert verdict(table(WON, bid_cap="none"), "contract 300").mistake
    duel = table("bid 100, pass, talon 1, contract 100", TWO_HANDS)
    assert verdict(duel, "give 9S TH") == verdict(duel, "give TH 9S")


@pytest.mark.sqlite_only("the expert's sums")
def test_the_experts_own_choices_under_another_seed_are_hardly_ever_called_mistakes(running):
    views = [
        seat_view(match, match.to_act) for deal in table_deals(running) for match in deal.positions()[:-1]
    ]
    found = [judging.judge(view, appraisal.choose(view, 99), 0) for view in views if len(view.legal) > 1]
    assert any(one.best != one.played for one in found)
    assert sum(one.mistake for one in found) <= 1


def test_a_blunder_in_the_last_tricks_is_a_mistake_though_few_worlds_are_left():
    cards = "TH 9H JC AD QD JD TS / JH KC TD KD 9D KS 9S / AH QH AC QC 9C QS JS | KH TC AS"
    played = "AD 9D QS AS 9S JS TH 9H AH AC TC KC 9C JD KD QC QD KS JC"
    match = table(f"{WON}, contract 100, give 9H JC, play {played.replace(' ', ', play ')}", cards)
    found = verdict(match, "play KH")
    assert (found.mistake, found.cost) == (True, pytest.approx(10, abs=0.5))


@pytest.mark.parametrize(
    ("expert_gap", "plain_gap", "cost"), [(80, 30, (30, 0)), (20, 50, (20, 0)), (200, -80, (0, 140))]
)
def test_a_card_costs_the_smaller_of_its_gaps_under_two_ways_of_playing_on(
    monkeypatch, expert_gap, plain_gap, cost
):
    match = table(f"{WON}, contract 140, give 9S 9C")
    best, played = match.legal()[:2]

    def appraise(view, seed, effort, also):
        gap = plain_gap if effort.by_thumb else expert_gap
        return appraisal.Appraisal({best: np.array([gap]), played: np.zeros(1)}, np.ones(1), np.zeros(1))

    monkeypatch.setattr(pricing, "appraise", appraise)
    assert pricing.Prices(seat_view(match, 0), 0, judging.IN_POINTS, ()).gap(best, played) == cost


def test_a_gap_within_the_noise_is_no_mistake():
    assert [judging.beyond_noise(*gap) for gap in [(20, 8), (20, 5), (1, 0)]] == [False, True, False]


def test_good_cards_are_luck_and_luck_adds_up_to_nothing():
    luck = [judging.luck(table(), seat) for seat in range(3)]
    assert sum(luck) == pytest.approx(0)
    assert luck[0] > 50 > 0 > luck[1]


@pytest.mark.sqlite_only("the expert's sums")
def test_an_analysis_covers_my_own_choices_and_shows_progress(finished, ala, borys):
    assert "Deals analysed: 0 of 2" in post(ala, finished, "analyse")
    jobs.work()
    assert ala.get(f"/tables/{finished.id}/review/progress/").headers["HX-Refresh"] == "true"

    decisions = [one for deal in findings_of(Analysis.objects.get()) for one in deal.decisions]
    assert [(one.deal, one.step) for one in decisions] == [
        (deal.index, step)
        for deal in table_deals(finished)
        for step, match in enumerate(deal.positions())
        if match.to_act == 0 and len(match.legal()) > 1
    ]
    assert {one.mattered for one in decisions} == {True, False}
    report = ala.get(f"/tables/{finished.id}/review/").context["report"]
    costs = sorted((one.cost for one in decisions if one.mistake), reverse=True)
    assert [one.cost for _, one in report.costliest] == costs[:3] != []
    assert report.luck + report.play == round(finished.load_match().lead(0))

    deal, worst = report.costliest[0]
    link = f"/tables/{finished.id}/deals/{deal.index}/?step={worst.step}"
    assert ("Expert:" in text(ala.get(link)), "Expert:" in text(borys.get(link))) == (True, False)

    page, why = text(ala.get(f"/tables/{finished.id}/review/")), ala.get(link).context["why"]
    assert escape(why.sentences[0]) in page
    assert page.count("Try again from here") == 3
    assert page.index("What mattered most") < page.index("Mistakes by kind") < page.index("Luck or skill?")
    assert sum(group.totals.cost for group in report.kinds) == report.cost
    assert sum(trend.cost for trend in ala.get("/mistakes/").context["trends"]) == report.cost / 2


@pytest.mark.sqlite_only("the expert's sums")
def test_a_stand_ins_moves_are_not_held_against_the_player(finished, ala):
    finished.moves.filter(seat=0).update(mover=Mover.STAND_IN)
    assert study.study(ala.seat(finished), table_deals(finished)[0]).decisions == ()


def test_an_analysis_from_before_there_were_reasons_opens_and_can_be_made_again(finished, ala):
    decision = {"deal": 1, "step": 0, "played": "bid 100", "best": "bid 105", "cost": 31, "noise": 2}
    stored = [{"luck": 4, "decisions": [decision | {"mistake": True, "mattered": True}]}]
    Analysis.objects.create(
        seat=ala.seat(finished), due_at=None, deals=[*stored, {"luck": 0, "decisions": []}]
    )
    page = text(ala.get(f"/tables/{finished.id}/review/"))
    assert all(words in page for words in ("−31", "Try again from here", "Analyse it again"))
    assert "−31" in text(ala.get(f"/tables/{finished.id}/deals/1/?step=0"))
    assert "Nothing here yet" in text(ala.get("/mistakes/"))
    assert "Deals analysed: 0 of 2" in post(ala, finished, "analyse")


def test_asking_again_keeps_an_analysis_that_has_its_reasons(finished, ala, monkeypatch):
    monkeypatch.setattr(study, "study", lambda seat, deal: DealFindings(luck=0, decisions=()))
    post(ala, finished, "analyse")
    jobs.work()
    assert "Luck or skill?" in post(ala, finished, "analyse")


def test_only_my_own_finished_match_is_analysed(running, ala, client):
    assert "once it is over" in post(ala, running, "analyse")
    assert "Only your own" in post(client, running, "analyse")
    assert not Analysis.objects.exists()


def test_one_person_can_queue_only_so_much(time, ala, monkeypatch):
    def ask():
        played = play_deals(table_of(ala.post("/play/")), 1)
        ala.post(f"/tables/{played.id}/resign/")
        return post(ala, played, "analyse")

    assert ["still running" in ask() for _ in range(3)] == [False, False, True]
    Analysis.objects.update(due_at=None)
    monkeypatch.setattr(jobs, "A_DAY", 2)
    assert "Try again tomorrow" in ask()
    time.passes(hours=25)
    assert "Deals analysed" in ask()


def test_an_analysis_whose_worker_died_is_taken_up_again(time, finished, ala, quick_study):
    post(ala, finished, "analyse")
    lease_first(jobs._due(), jobs.LEASE)
    jobs.work()
    assert Analysis.objects.get().deals == []
    time.machine.shift(jobs.LEASE)
    jobs.work()
    assert len(Analysis.objects.get().deals) == 2


def test_a_failure_is_logged_and_shown_and_can_be_tried_again(
    finished, ala, quick_study, monkeypatch, caplog
):
    post(ala, finished, "analyse")
    with monkeypatch.context() as broken:
        broken.setattr(study, "study", fails)
        jobs.work()
    assert "ZeroDivisionError" in caplog.text
    assert "The analysis failed" in text(ala.get(f"/tables/{finished.id}/review/"))
    post(ala, finished, "analyse")
    jobs.work()
    assert "Luck or skill?" in text(ala.get(f"/tables/{finished.id}/review/"))


def test_moderators_see_how_often_a_reported_player_agrees_and_the_player_is_not_told(
    time, ala, borys, moderator, quick_study
):
    played = play_deals(rated_match("duel", ala, borys)[0], 2)
    post(ala, played, "resign")
    ala.post("/players/Борис/report/", {"reason": "cheating", "details": "Too good"})
    assert "no rated match analysed" in text(moderator.get("/admin/accounts/report/"))
    for _ in range(2):
        jobs.queue_for_reports()
        jobs.work()

    shown = "33% of 6 choices that mattered, in 1 rated match"
    assert shown in text(moderator.get("/admin/accounts/report/"))
    assert "Analyse my play" in text(borys.get(f"/tables/{played.id}/review/"))
    assert "0 of 2" in post(borys, fresh(played), "analyse")
    jobs.work()
    assert shown in text(moderator.get("/admin/accounts/report/"))


def test_a_process_that_is_stopping_leaves_analyses_due(finished, ala, monkeypatch):
    post(ala, finished, "analyse")
    monkeypatch.setattr(jobs.stopping, "is_set", lambda: True)
    jobs.work()
    assert Analysis.objects.filter(failed=False, deals=[]).exclude(due_at=None).count() == 1

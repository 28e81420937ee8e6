"""The stock, and a player's own mistakes. What the expert makes of a position is tested with the bots."""

from collections import Counter
from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.bots.processes.process_pool import for_analyses
from games.bots.puzzles import mining
from games.bots.puzzles.themes import Theme
from games.engine.plain import to_plain
from games.engine.replay import replay
from games.models import Analysis, MistakeSearch, Puzzle, PuzzleStock
from games.review.analysis import jobs as analyses
from games.review.analysis.findings import DealFindings, Decision
from games.review.deals import table_deals
from games.solo.puzzles import jobs
from games.solo.puzzles.rating import solver_of
from games.solo.sprints import par
from tests.cast import fresh, friends_match, play_deals, post, text
from tests.solo.puzzles import a_puzzle, answer, found
from tests.solo.sprints import begin, finish


@pytest.fixture
def asked(time, monkeypatch, settings):
    """The work is done here and now, and everything that is examined makes a puzzle."""
    calls = []

    def run(function, *arguments):
        calls.append(arguments)
        return function(*arguments)

    settings.PUZZLE_STOCK = 0
    monkeypatch.setattr(for_analyses, "run", run)
    monkeypatch.setattr(jobs.thread, "start", lambda job, when: when() and job())
    monkeypatch.setattr(mining, "mine", lambda theme, preset, secret: found(theme))
    monkeypatch.setattr(mining, "from_mistake", lambda record, played, seed: found(Theme.DEFENCE))
    return calls


def analysed(seat, **state):
    played = str(table_deals(seat.table)[0].actions[1])
    decisions = tuple(Decision(1, step, played, "pass", 30, 1, step == 1, True) for step in (0, 1))
    return Analysis.objects.create(
        seat=seat, deals=[to_plain(DealFindings(0, decisions))], **{"due_at": None} | state
    )


@pytest.fixture
def over(time, ala, borys):
    table = play_deals(friends_match(ala, borys), 1)
    post(borys, table, "resign")
    return fresh(table)


def test_mining_stops_at_the_stock_and_replaces_what_the_keenest_solver_uses(asked, settings, ala, borys):
    settings.PUZZLE_STOCK = 2
    jobs.work_in_background()
    jobs.work_in_background()
    assert Counter(Puzzle.objects.values_list("theme", flat=True)) == dict.fromkeys(Theme, 2)
    assert len({secret for _, _, secret in asked}) == len(asked) == 16
    for solver, puzzle in zip((ala, borys), Puzzle.objects.filter(theme="gifts"), strict=True):
        answer(solver, puzzle)
    jobs.work_in_background()
    assert [theme for theme, _, _ in asked[16:]] == [Theme.GIFTS]


def test_a_stock_of_none_is_never_mined(asked):
    PuzzleStock.objects.create(theme="gifts", used=5)
    jobs.work_in_background()
    assert not asked


@pytest.mark.parametrize("other", [par, analyses])
def test_mining_gives_way_after_the_step_at_hand(asked, settings, monkeypatch, other):
    def mine(theme, preset, secret):
        monkeypatch.setattr(other.thread, "_job", SimpleNamespace(done=lambda: False))

    settings.PUZZLE_STOCK = 1
    monkeypatch.setattr(mining, "mine", mine)
    jobs.work_in_background()
    jobs.work_in_background()
    assert len(asked) == 1


def test_a_theme_that_yields_nothing_rests(asked, settings, monkeypatch):
    settings.PUZZLE_STOCK = 1
    monkeypatch.setattr(jobs, "MOST_BARREN", 2)
    monkeypatch.setattr(mining, "mine", lambda theme, preset, secret: None)
    jobs.work_in_background()
    assert len(asked) == 2 * len(Theme)


def test_a_step_that_dies_is_taken_again_after_its_lease(asked, time, settings, monkeypatch, caplog):
    settings.PUZZLE_STOCK = 1
    with monkeypatch.context() as broken:
        broken.setattr(mining, "mine", lambda *_: 1 / 0)
        jobs.work_in_background()
    jobs.work_in_background()
    assert "ZeroDivisionError" in caplog.text
    assert Puzzle.objects.count() == len(Theme) - 1
    time.passes(seconds=jobs.LEASE.total_seconds())
    jobs.work_in_background()
    assert Puzzle.objects.count() == len(Theme)


def test_a_mistake_comes_back_until_it_is_solved_and_rates_nothing(asked, time, over, ala):
    analysed(ala.seat(over))
    assert "going through your analysed matches" in text(ala.get("/puzzles/mistakes/"))
    jobs.work_in_background()
    ((record, played, _),) = asked
    deal = table_deals(over)[0]
    assert (replay(record).match.deal, played) == (deal.positions()[1].deal, deal.actions[1])
    puzzle = Puzzle.objects.get()
    assert puzzle.id in text(ala.get("/puzzles/mistakes/"))
    assert f"/tables/{over.id}/deals/1/?step=1" in answer(ala, puzzle, 1)
    assert "Not the best" in answer(ala, puzzle, 0)
    assert "The next one comes back" in text(ala.get("/puzzles/mistakes/"))
    time.passes(days=1)
    page = text(ala.get("/puzzles/mistakes/"))
    assert puzzle.id in page
    assert "Expert:" not in page
    assert "Correct" in answer(ala, puzzle, 0)
    time.passes(days=1)
    assert "No mistake is waiting" in text(ala.get("/puzzles/mistakes/"))
    jobs.work_in_background()
    assert (len(asked), solver_of(ala.user).tries) == (1, 0)


def test_nobody_else_meets_a_mistake(over, ala, borys, client):
    puzzle = a_puzzle(seat=ala.seat(over), due_at=timezone.now())
    assert puzzle.id not in text(ala.get("/puzzles/"))
    for other in (borys, client):
        assert puzzle.id not in text(other.get("/puzzles/")) + text(other.get("/puzzles/mistakes/"))
        assert other.get(puzzle.get_absolute_url()).status_code == 404
        assert other.post(f"/puzzles/{puzzle.id}/answer/", {"action": "give up"}).status_code == 404


def test_an_analysis_for_the_moderators_is_not_searched(over, ala):
    analysed(ala.seat(over), for_moderators=True)
    assert "No mistake is waiting" in text(ala.get("/puzzles/mistakes/"))
    assert not MistakeSearch.objects.exists()


def test_sealed_cards_make_no_puzzle_until_they_are_open(asked, time, ala):
    analysed(ala.seat(finish(begin(ala, "/daily/")).table))
    ala.get("/puzzles/mistakes/")
    jobs.work_in_background()
    assert not asked
    assert "No mistake is waiting" in text(ala.get("/puzzles/mistakes/"))
    time.passes(days=3)
    jobs.work_in_background()
    assert Puzzle.objects.count() == 1


def test_a_puzzle_is_put_away_when_its_cards_are_sent_to_a_friend(time, ala):
    table = finish(begin(ala)).table
    puzzle = a_puzzle(seat=ala.seat(table), due_at=timezone.now())
    assert puzzle.id in text(ala.get("/puzzles/mistakes/"))
    ala.post(f"/tables/{table.id}/sprint/send/")
    assert puzzle.id not in text(ala.get("/puzzles/mistakes/"))
    assert ala.get(puzzle.get_absolute_url()).status_code == 403

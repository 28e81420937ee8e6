"""Making puzzles in the background, a deal or a mistake at a time, while the analyses' process is free."""

import json
import logging
import secrets
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.database.background import BackgroundThread, lease_first
from games.bots.processes.process_pool import for_analyses
from games.bots.processes.watchdog import StalledError
from games.bots.puzzles import mining
from games.bots.puzzles.themes import Theme
from games.engine.actions import parse_action
from games.engine.plain import to_plain
from games.engine.record import record_of_deal, write_record
from games.review.analysis import jobs as analyses
from games.review.analysis.findings import findings_of
from games.review.deals import table_deals
from games.rulebook.presets import TRADITIONS
from games.solo.puzzles.models import MistakeSearch, Puzzle, PuzzleStock
from games.solo.sprints import par
from games.table.deal_source import source_of

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=1)  # after which a step that failed, or whose worker died, is taken again
MOST_OF_A_THEME = 5000
MOST_BARREN, REST = 3000, timedelta(days=1)  # so that a theme which yields nothing does not keep a core busy
WHILE_SEALED = timedelta(hours=1)

thread = BackgroundThread("puzzles")


def work_in_background() -> None:
    _open_stocks()
    thread.start(work, when=lambda: _may_work() and (_searches().exists() or _short().exists()))


def work() -> None:
    """A player is waiting for their mistakes, so those come first."""
    try:
        while _may_work():
            if search := lease_first(_searches(), LEASE):
                _search(search)
            elif stock := lease_first(_short(), LEASE):
                _mine(stock)
            else:
                return
    except Exception:
        logger.exception("A step of making puzzles is left until its lease runs out")


def _may_work() -> bool:
    return not (thread.stopping.is_set() or par.thread.busy or analyses.thread.busy)


def _open_stocks() -> None:
    if settings.PUZZLE_STOCK > 0 and PuzzleStock.objects.filter(theme__in=Theme).count() < len(Theme):
        PuzzleStock.objects.bulk_create([PuzzleStock(theme) for theme in Theme], ignore_conflicts=True)


def _short() -> QuerySet[PuzzleStock]:
    if settings.PUZZLE_STOCK <= 0:
        return PuzzleStock.objects.none()
    due = PuzzleStock.objects.filter(due_at__lte=timezone.now(), mined__lt=MOST_OF_A_THEME)
    return due.filter(mined__lt=F("used") + settings.PUZZLE_STOCK).order_by("due_at")


def _searches() -> QuerySet[MistakeSearch]:
    return MistakeSearch.objects.filter(due_at__lte=timezone.now()).order_by("due_at")


def _mine(stock: PuzzleStock) -> None:
    # Cards of their own, which no table is ever dealt.
    preset, secret = secrets.choice(TRADITIONS), secrets.token_hex(16)
    found = for_analyses.run(mining.mine, Theme(stock.theme), preset, secret)
    leased, now = PuzzleStock.objects.filter(pk=stock.pk, due_at=stock.due_at), timezone.now()
    with transaction.atomic():
        if not found:
            rests = stock.barren + 1 >= MOST_BARREN
            leased.update(barren=0 if rests else stock.barren + 1, due_at=now + REST if rests else now)
        elif leased.update(mined=F("mined") + 1, barren=0, due_at=now):
            store(found, preset)


def _search(search: MistakeSearch) -> None:
    leased = MistakeSearch.objects.filter(pk=search.pk, due_at=search.due_at)
    try:
        _next_mistake(search, leased)
    except (DatabaseError, StalledError):  # no fault of this search
        raise
    except Exception:
        logger.exception("The %s failed", search)
        leased.update(due_at=None)


def _next_mistake(search: MistakeSearch, leased: QuerySet[MistakeSearch]) -> None:
    seat = search.analysis.seat
    if source_of(seat.table).is_sealed():
        leased.update(due_at=timezone.now() + WHILE_SEALED)
        return
    mistakes = [one for deal in findings_of(search.analysis) for one in deal.decisions if one.mistake]
    if search.examined >= len(mistakes):
        leased.update(due_at=None)
        return
    mistake = mistakes[search.examined]
    deal = table_deals(seat.table)[mistake.deal - 1]
    record = record_of_deal(deal.dealt, deal.actions[: mistake.step])
    seed = 1000 * mistake.deal + mistake.step
    found = for_analyses.run(mining.from_mistake, record, parse_action(mistake.played), seed)
    with transaction.atomic():
        if leased.update(examined=search.examined + 1, due_at=timezone.now()) and found:
            store(
                found,
                seat.table.preset,
                seat=seat,
                deal=mistake.deal,
                step=mistake.step,
                due_at=timezone.now(),
            )


def store(found: mining.Found, preset: str, **origin: object) -> Puzzle:
    return Puzzle.objects.create(
        theme=found.theme,
        preset=preset,
        record=json.dumps(write_record(found.record)),
        options=[str(option) for option in found.options],
        right=sorted(map(str, found.right)),
        explanation=to_plain(found.explanation),
        rating=found.rating,
        **origin,
    )

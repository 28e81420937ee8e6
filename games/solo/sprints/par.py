"""The bots' own work on a set of deals: par, and for a day their entries. It never holds up play."""

import json
import logging
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.database.background import BackgroundThread, lease_first
from games.bots import sprint as bots
from games.bots.levels import Level
from games.bots.processes.process_pool import for_analyses
from games.engine.record import Record, write_record
from games.review.deals import deals_of
from games.solo.models import Day, DealSet, Kind, Sprint
from games.solo.sprints import scoring

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=1)  # after which a step that failed, or whose worker died, is taken again

thread = BackgroundThread("par")


def work_in_background() -> None:
    thread.start(work, when=_due().exists)


def work() -> None:
    """A step at a time and in turn, so that every sprint soon has par for its first deal."""
    try:
        while not thread.stopping.is_set() and (deals := lease_first(_due(), LEASE)):
            _step(deals)
    except Exception:
        logger.exception("Par is left until its lease runs out")


def _due() -> QuerySet[DealSet]:
    return DealSet.objects.filter(due_at__lte=timezone.now()).order_by("due_at")


def _step(deals: DealSet) -> None:
    leased = DealSet.objects.filter(pk=deals.pk, due_at=deals.due_at)
    if deals.par is None:
        # A sprint is rated by the version that made its par, so what other bots began is done again.
        pars = deals.pars if deals.bots_version == bots.VERSION else []
        par = for_analyses.run(bots.par, bots.dealt(deals.rules, deals.secret, len(pars)))
        leased.update(pars=[*pars, par], bots_version=bots.VERSION, due_at=timezone.now())
    elif (day := deals.days.first()) and (level := _next_bot(day)):
        _enter(day, level)
        leased.update(due_at=timezone.now())
    else:
        leased.update(due_at=None)


def _next_bot(day: Day) -> Level | None:
    entered = set(day.sprints.exclude(bot="").values_list("bot", flat=True))
    return next((level for level in Level if level not in entered), None)


def _enter(day: Day, level: Level) -> None:
    rules, secret = day.deals.rules, day.deals.secret
    played = [
        for_analyses.run(bots.played_by, level, bots.dealt(rules, secret, index))
        for index in range(bots.DEALS)
    ]
    record = Record(bots.beginning(rules), tuple(played))
    sprint = Sprint(kind=Kind.DAILY, deals=day.deals, day=day, bot=level, settled=True)
    sprint.record = json.dumps(write_record(record))
    scoring.write_down(sprint, deals_of(record))
    Sprint.objects.bulk_create([sprint], ignore_conflicts=True)

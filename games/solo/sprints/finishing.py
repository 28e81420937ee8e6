"""The end of a sprint: leaving it, running out of time, and what waits for par."""

import logging

from django.db.models import Q
from django.utils import timezone

from accounts.notices import outbox
from games.bots import sprint as bots
from games.lobby.status import refresh_status
from games.review.deals import deals_of
from games.solo import challenges
from games.solo.models import Challenge, Day, DealSet, Sprint
from games.solo.occasions import FinishedForYou
from games.solo.sprints import scoring
from games.solo.sprints.field import Field
from games.table import events
from games.table.change import Change, changing
from games.table.models import Departure, Status
from games.table.storage.history import record_of
from ratings.ledger import record_sprint

logger = logging.getLogger(__name__)

BATCH = 50  # in one run of `tend`, for each of its jobs


def follow(change: Change, event: events.Event) -> None:
    if not isinstance(event, events.Forfeited | events.MatchEnded) or not change.source.duplicate:
        return
    sprint = Sprint.objects.get(table=change.table)
    sprint.due_at = None
    if isinstance(event, events.Forfeited):
        sprint.played = change.match.deals_scored
    else:
        scoring.write_down(sprint, deals_of(record_of(change.table)))
    sprint.save(update_fields=["due_at", "played", "lines", "total"])
    _settle(change, sprint)


def tend() -> None:
    """What the database says is due. One that fails holds up no other."""
    overdue = Sprint.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    last_par = Q(**{f"deals__pars__{bots.DEALS - 1}__isnull": False})
    unsettled = Sprint.objects.filter(last_par, settled=False, total__isnull=False).order_by("id")
    for job, sprints in ((_take_over, overdue), (_settle_late, unsettled)):
        for table_id in sprints.values_list("table", flat=True)[:BATCH]:
            try:
                with changing(table_id) as change:
                    job(change)
            except Exception:
                logger.exception("The sprint at table %s is left for the next run", table_id)
    unplaced = Sprint.objects.filter(day__isnull=False, percentile=None, total__isnull=False)
    for day in Day.objects.filter(pk__in=unplaced.values("day")):
        try:
            Field(day).store_percentiles()
        except Exception:
            logger.exception("The percentiles of %s are left for the next run", day)


def clean_up() -> None:
    """What nobody has played, or what is left once its players are deleted."""
    Challenge.objects.filter(closes_at__lt=timezone.now() - challenges.OPEN_FOR, sprints=None).delete()
    DealSet.objects.filter(sprints=None, days=None, challenges=None).delete()


def _take_over(change: Change) -> None:
    seat = change.seats[bots.SEAT]
    if change.table.status == Status.PLAYING and not seat.forfeited:
        seat.departure = Departure.TIME
        change.forfeit(seat)


def _settle_late(change: Change) -> None:
    _settle(change, Sprint.objects.get(table=change.table))
    change.outdated = True  # the view has the rating


def _settle(change: Change, sprint: Sprint) -> None:
    if sprint.settled or sprint.score is None:
        return
    Sprint.objects.filter(pk=sprint.pk).update(settled=True)
    table, seat = change.table, change.seats[bots.SEAT]
    assert seat.player_id is not None
    assert seat.place is not None
    assert table.ended_at is not None
    if table.rated:
        record_sprint(
            table.id,
            table.pool,
            seat.player_id,
            place=seat.place,
            score=sprint.score / bots.DEALS,
            bots_version=sprint.deals.bots_version,
            played_at=table.ended_at,
        )
    if seat.departure == Departure.TIME and sprint.player and sprint.player.is_active:
        outbox.post(sprint.player, FinishedForYou(score=sprint.score), table.id, sprint.get_absolute_url())
        refresh_status([sprint.player_id])
    challenges.tell_of_result(sprint)

"""Asking for an analysis, and working through those that are due."""

import logging
from datetime import timedelta
from typing import NamedTuple

from django.db import DatabaseError, transaction
from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.database.background import BackgroundThread, lease_first
from accounts.models import Report, User
from games.bots.processes.watchdog import StalledError
from games.engine.plain import to_plain
from games.refusals import RefusedError
from games.review.analysis.findings import by_kind, findings_of
from games.review.deals import table_deals
from games.review.models import Analysis
from games.table.models import Seat, Status, Table, seat_of
from ratings.pools import LADDERS

logger = logging.getLogger(__name__)

AT_ONCE, A_DAY = 2, 20  # for each player
REPORTED_MATCHES = 5
LEASE = timedelta(minutes=1)  # after which another worker takes over a deal

thread = BackgroundThread("analysis")
stopping = thread.stopping


class Agreement(NamedTuple):
    matches: int
    decisions: int
    agreed: int


def ask(table: Table, player: User | None) -> None:
    if not player or not (seat := seat_of(player, table.seats.all())):
        raise RefusedError("no_seat", _("Only your own matches can be analysed."))
    if not table.ended_at or not table_deals(table):
        raise RefusedError("not_over", _("A match can be analysed once it is over, if a deal was finished."))
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=player.pk)  # two tabs count in turn
        asked = Analysis.objects.filter(seat__player=player, for_moderators=False, failed=False)
        if asked.filter(seat=seat).exclude(due_at=None, by_kind__isnull=True).exists():  # else it is outdated
            return
        if asked.exclude(due_at=None).count() >= AT_ONCE:
            raise RefusedError(
                "too_many", _("Your other analyses are still running. Try again when one is done.")
            )
        now = timezone.now()
        if asked.filter(asked_at__gt=now - timedelta(days=1)).count() >= A_DAY:
            message = _("You can have %(most)s matches analysed a day. Try again tomorrow.")
            raise RefusedError("too_many", message % {"most": A_DAY})
        again = {"for_moderators": False, "failed": False, "asked_at": now, "due_at": now}
        # From the start: a ready answer would tell the player that they have been reported.
        again |= {"deals": [], "decisions": 0, "agreed": 0, "by_kind": None}
        Analysis.objects.update_or_create(seat=seat, defaults=again)


def queue_for_reports() -> None:
    for player in set(Report.objects.filter(handled=False).values_list("player", flat=True)):
        rated = Seat.objects.filter(player=player, table__status=Status.FINISHED, deals__gt=0)
        latest = rated.exclude(table__pool="").order_by("-table__ended_at")
        on_a_ladder = Q(table__pool__in=LADDERS.values())  # some of each, or sprints would crowd out matches
        seats = [
            seat for kind in (on_a_ladder, ~on_a_ladder) for seat in latest.filter(kind)[:REPORTED_MATCHES]
        ]
        wanted = [Analysis(seat=seat, for_moderators=True) for seat in seats]
        Analysis.objects.bulk_create(wanted, ignore_conflicts=True)


def agreement_of(player: User) -> Agreement:
    done = Analysis.objects.filter(seat__player=player, due_at=None, failed=False).exclude(
        seat__table__pool=""
    )
    sums = done.aggregate(count=Count("id"), of=Sum("decisions", default=0), same=Sum("agreed", default=0))
    return Agreement(sums["count"], sums["of"], sums["same"])


def work_in_background() -> None:
    """On a thread of its own, for a deal takes seconds."""
    thread.start(work, when=_due().exists)


def work() -> None:
    """A deal at a time and in turn, so that a long match keeps nobody else waiting."""
    while not stopping.is_set() and (analysis := lease_first(_due(), LEASE)):
        same = Analysis.objects.filter(pk=analysis.pk, due_at=analysis.due_at)
        try:
            same.update(**_next_deal(analysis))
        except (DatabaseError, StalledError) as error:  # no fault of this analysis
            logger.warning("The %s is due again after its lease: %r", analysis, error)
            break
        except Exception:
            logger.exception("The %s failed", analysis)
            same.update(failed=True, due_at=None)


def _due() -> QuerySet[Analysis]:
    return Analysis.objects.filter(due_at__lte=timezone.now()).order_by("for_moderators", "due_at")


def _next_deal(analysis: Analysis) -> dict[str, object]:
    from games.review.analysis.study import study  # numba is slow to import, so only on demand

    deals, done = table_deals(analysis.seat.table), len(analysis.deals)
    if done == len(deals):
        return {"due_at": None}
    found = study(analysis.seat, deals[done])
    mattered = [decision for decision in found.decisions if decision.mattered]
    last = done + 1 == len(deals)
    tallies = by_kind([*findings_of(analysis), found]) if last else None
    return {
        "by_kind": to_plain(tallies) if tallies else None,
        "deals": [*analysis.deals, to_plain(found)],
        "decisions": F("decisions") + len(mattered),
        "agreed": F("agreed") + sum(decision.agreed for decision in mattered),
        "due_at": None if last else timezone.now(),
    }

"""Erasing guests who no longer come, and clearing away what deleted players leave behind.

A run takes those whose `review_at` has come, and puts off each one that stays. So it never looks at the
same people hour after hour, and costs the same however many there are.
"""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, ProtectedError, QuerySet
from django.utils import timezone

from accounts.models import IDLE_GUEST_KEPT, User
from games.lobby.rooms.starting import lobby_lock
from games.people.personal_data.erasure import erase
from games.table.models import UNFINISHED, Seat, Status, Table

logger = logging.getLogger(__name__)

GUEST_KEPT = timedelta(days=180)  # one who has played, or has saved something
STEPS = 1000  # in a run: a player looked at, or a match deleted
AFTER_FAILURE = timedelta(days=1)


def clean_up() -> None:
    now, steps = timezone.now(), STEPS
    due = User.objects.filter(review_at__lte=now).order_by("review_at")
    for player_id in due.values_list("pk", flat=True)[:STEPS]:
        row = User.objects.filter(pk=player_id)
        try:
            steps -= _review(row, steps)
        except Exception:
            logger.exception("Player %s could not be cleared away", player_id)
            row.update(review_at=now + AFTER_FAILURE)
            steps -= 1
        if steps <= 0:
            return


def _review(row: QuerySet[User], steps: int) -> int:
    """Returns the steps that it took."""
    with lobby_lock():  # so that nobody sits down between the look and the verdict
        if not (player := row.first()):
            return 1
        if not player.is_deleted:
            if (until := _kept_until(player)) > timezone.now():
                row.update(review_at=until)
                return 1
            row.update(is_active=False, is_deleted=True)
    # Nobody else has these in their history.
    alone = list(_seats(player).filter(with_people=False).values_list("table", flat=True)[:steps])
    Table.objects.filter(pk__in=alone).delete()
    if len(alone) < steps and not (player.is_guest and _dropped(row)):
        erase(player)
        row.update(review_at=None)
    return 1 + len(alone)


def _dropped(row: QuerySet[User]) -> bool:
    try:
        row.delete()
    except ProtectedError:  # somebody's match, or a report, refers to them
        return False
    return True


def _kept_until(guest: User) -> datetime:
    playing = _seats(guest).filter(with_people=True, table__status__in=UNFINISHED, forfeited=False)
    if playing.exists():
        return timezone.now() + IDLE_GUEST_KEPT
    played = guest.seats.exclude(table__status=Status.CANCELLED).exists()
    saved = (guest.rule_sets, guest.uploads, guest.pads, guest.puzzle_attempts)
    has_something = played or any(rows.exists() for rows in saved)
    return (guest.visited_at or guest.date_joined) + (GUEST_KEPT if has_something else IDLE_GUEST_KEPT)


def _seats(player: User) -> QuerySet[Any]:
    others = Seat.objects.filter(table=OuterRef("table")).exclude(player=None).exclude(player=player)
    return player.seats.alias(with_people=Exists(others))

"""Days on which a player's slow clocks stand still. They count in the year in which they begin."""

import math
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import User
from games.lobby.rooms.starting import lobby_lock
from games.table.change import changing
from games.table.models import Status
from games.table.timing import vacation
from games.table.timing.clocks import OVER_DAYS, ZERO

A_YEAR = timedelta(days=30)
_FIELDS = ["vacation_until", "vacation_year", "vacation_spent"]


def is_away(player: User) -> bool:
    return player.vacation_until is not None and player.vacation_until > timezone.now()


def days_left(player: User) -> int:
    """A part of a day counts as one, so that it can still be taken."""
    return math.ceil((A_YEAR - _spent(player)) / timedelta(days=1))


def begin(player: User, length: timedelta) -> None:
    with lobby_lock():
        player.refresh_from_db(fields=_FIELDS)
        now, spent = timezone.now(), _spent(player)
        length = min(length, A_YEAR - spent)
        if length > ZERO and not is_away(player):
            player.vacation_year, player.vacation_spent = now.year, spent + length
            _set_until(player, now + length)


def end(player: User) -> None:
    """Early; the rest is given back."""
    with lobby_lock():
        player.refresh_from_db(fields=_FIELDS)
        if player.vacation_until and is_away(player):
            player.vacation_spent -= player.vacation_until - timezone.now()
            _set_until(player, None)


def _spent(player: User) -> timedelta:
    return player.vacation_spent if player.vacation_year == timezone.now().year else ZERO


def _set_until(player: User, until: datetime | None) -> None:
    player.vacation_until = until
    player.save(update_fields=_FIELDS)
    seats = player.seats.filter(table__status=Status.PLAYING, table__pace__in=OVER_DAYS, forfeited=False)
    for table_id in seats.order_by("table").values_list("table", flat=True):
        with changing(table_id) as change:
            vacation.set_until(change, change.own_seat(player), until)

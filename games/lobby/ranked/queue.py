"""Joining and leaving the ranked queues."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.database.prepared import prepared
from accounts.models import User
from games.lobby.models import Ticket
from games.lobby.ranked import matchmaker, queue_notices
from games.lobby.rooms import starting
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.status import refresh_status
from games.lobby.terms import POOLS
from games.table.models import Origin, Seat, Status, Table

RUSH, RUSH_WITHIN = 12, timedelta(seconds=10)  # so many have joined one queue within so long


def join(visitor: Visitor, pool: str) -> Table | None:
    """The table, if there is a match at once. In a rush, seating is left to the worker."""
    player = visitor.player
    rush = _is_rush(pool)
    if rush and not player.tickets.filter(pool=pool).exists():
        _take_a_ticket(visitor, pool)
        return None
    with lobby_lock():
        starting.check_free(player, POOLS[pool].pace, rated=True)
        matchmaker.tidy()
        queue_notices.withdraw(player)
        fresh = {"address": visitor.address, "seen_at": timezone.now(), "table": None}
        Ticket.objects.update_or_create(player=player, pool=pool, defaults=fresh)
        refresh_status([player.pk])
        tables = [] if rush else matchmaker.match_pool(pool, just_joined=player)
        return next((table for table in tables if table.seats.filter(player=player).exists()), None)


def leave(player: User, pool: str | None = None) -> None:
    """One queue, or all of them."""
    with lobby_lock():
        (player.tickets.filter(pool=pool) if pool else player.tickets.all()).delete()
        refresh_status([player.pk])


def _is_rush(pool: str) -> bool:
    """Those who have been seated count too, though their tickets are gone."""
    since = timezone.now() - RUSH_WITHIN
    return len(_waiting_since(pool, since)) + len(_seated_since(pool, since)) >= RUSH


@prepared
def _waiting_since(pool: str, since: datetime) -> QuerySet[Ticket, int]:
    return Ticket.objects.waiting().filter(pool=pool, joined_at__gt=since).values_list("pk", flat=True)[:RUSH]


@prepared
def _seated_since(pool: str, since: datetime) -> QuerySet[Seat, int]:
    seated = Seat.objects.filter(
        table__status__in=(Status.READY_CHECK, Status.PLAYING),
        table__origin=Origin.QUEUE,
        table__created_at__gt=since,
        table__pool=pool,
    )
    return seated.values_list("pk", flat=True)[:RUSH]


def _take_a_ticket(visitor: Visitor, pool: str) -> None:
    """Without the lobby's lock. If the player is being seated just now, `matchmaker.tidy` sees to it."""
    player = visitor.player
    starting.check_free(player, POOLS[pool].pace, rated=True)
    ticket = Ticket(player=player, pool=pool, address=visitor.address)
    with transaction.atomic():
        Ticket.objects.bulk_create([ticket], ignore_conflicts=True)  # a second click
        queue_notices.withdraw(player)
        refresh_status([player.pk])

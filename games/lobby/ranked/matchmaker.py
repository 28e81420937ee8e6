"""Turning tickets into tables."""

import secrets
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import islice
from threading import Lock

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import User
from accounts.safety.blocks import blocked_pairs
from games.lobby.models import Ticket
from games.lobby.ranked import grouping, queue_notices
from games.lobby.ranked.fair_play import capped_pairs
from games.lobby.rooms import starting
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.status import refresh_status
from games.lobby.terms import LIVE_POOLS, POOLS
from games.table.change import changing
from games.table.live_seats import strict_live_seats
from games.table.models import Origin, Seat, Status, Table
from games.table.timing import uptime
from ratings.ledger import current_ratings

GONE_AFTER = timedelta(seconds=30)
BATCH = 30  # players of one pool in a run: no more than can load their table's page before the next

_matching = Lock()


def make_matches() -> None:
    """The draw takes no lock, and each table a short one. A long run is not joined by the next."""
    if not Ticket.objects.exists() or not _matching.acquire(blocking=False):
        return
    try:
        with lobby_lock():
            tidy()
        for pool in POOLS:
            for group in _groups(pool):
                _seat_if_still_free(pool, group)
    finally:
        _matching.release()


def tidy() -> None:
    """Settle the tickets of ready checks that are over, and drop those whose pages have gone."""
    # A ticket that was taken in a rush may have crossed with the seating of its player, or their suspension.
    seat = strict_live_seats().filter(player=OuterRef("player"))
    crossed = Ticket.objects.waiting().filter(Exists(seat), pool__in=LIVE_POOLS)
    crossed.update(table=Subquery(seat.values("table")[:1]))
    Ticket.objects.filter(player__is_active=False).delete()

    # Listed once: a ready check may end while this runs.
    over = Ticket.objects.exclude(table=None).exclude(table__status=Status.READY_CHECK)
    settled = Ticket.objects.filter(pk__in=list(over.values_list("pk", flat=True)))
    refresh_status(set(settled.values_list("player", flat=True)))
    was_ready = Seat.objects.filter(table=OuterRef("table"), player=OuterRef("player"), ready=True)
    settled.filter(Exists(was_ready), table__started_at=None).update(table=None, seen_at=timezone.now())
    settled.exclude(table=None).delete()

    up = uptime.current()
    if up.until - up.since > GONE_AFTER:  # nobody is blamed for being away while the site was
        gone = Ticket.objects.waiting().filter(pool__in=LIVE_POOLS, seen_at__lt=up.until - GONE_AFTER)
        if tickets := list(gone.select_related("player")):
            Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets]).delete()
            for player in {ticket.player for ticket in tickets}:
                queue_notices.post(player, missed_match=False)


def match_pool(pool: str, just_joined: User | None = None) -> list[Table]:
    """Under the lobby's lock."""
    return [_seat(pool, group, just_joined) for group in _groups(pool)]


def _groups(pool: str) -> list[list[Ticket]]:
    """Whoever has waited longest is served first."""
    tickets = {ticket.player_id: ticket for ticket in _free(pool).order_by("joined_at")}
    size = POOLS[pool].rules.players
    if len(tickets) < size:
        return []
    now, ratings = timezone.now(), current_ratings(pool, tickets)
    widening = grouping.LIVE if pool in LIVE_POOLS else grouping.DAYS
    candidates = [
        grouping.Candidate(
            player, rating.value, widening.gap(now - tickets[player].joined_at, ranked=rating.ranked)
        )
        for player, rating in ratings.items()
    ]
    groups = grouping.groups(candidates, size, apart=_apart(tickets))
    return [[tickets[one.player] for one in group] for group in islice(groups, BATCH // size)]


def _free(pool: str) -> QuerySet[Ticket]:
    waiting = Ticket.objects.waiting().filter(pool=pool, player__is_active=True).select_related("player")
    if pool in LIVE_POOLS:
        return waiting.exclude(Exists(starting.live_seats().filter(player=OuterRef("player"))))
    return waiting.exclude(player__vacation_until__gt=timezone.now())


def _apart(player_ids: Collection[int]) -> set[frozenset[int]]:
    return blocked_pairs(player_ids) | capped_pairs(player_ids)


def _seat_if_still_free(pool: str, group: Sequence[Ticket]) -> None:
    with lobby_lock():
        tickets = list(_free(pool).filter(pk__in=[ticket.pk for ticket in group]))
        if len(tickets) == len(group) and not _apart([ticket.player_id for ticket in tickets]):
            _seat(pool, tickets, None)


def _seat(pool: str, tickets: Sequence[Ticket], just_joined: User | None) -> Table:
    with changing(POOLS[pool].lay_table(Origin.QUEUE).id) as change:
        shuffled = secrets.SystemRandom().sample(tickets, len(tickets))
        for seat, ticket in zip(change.seats, shuffled, strict=True):
            starting.occupy(change, seat, Visitor(ticket.player, ticket.address))
        starting.start_when_ready(change, ready=[just_joined] if just_joined else [])
    if pool not in LIVE_POOLS:
        Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets]).delete()
    return change.table

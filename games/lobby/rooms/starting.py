"""Seating a player and starting a table, so that nobody is in two live matches.

Everything here runs inside `lobby_lock`, which is taken before any table's lock.
"""

from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.database.prepared import prepared
from accounts.guests import Request, player_or_new_guest
from accounts.limits.client_address import address_mark
from accounts.models import User
from games.lobby.models import Ticket
from games.lobby.terms import LIVE_POOLS
from games.refusals import RefusedError
from games.table.actions import ready_check
from games.table.change import Change, changing
from games.table.live_seats import LOBBY_LOCK, strict_live_seats
from games.table.live_seats import live_seats as live_seats
from games.table.models import Origin, Seat, Status
from games.table.socket.presence import is_online
from games.table.timing.clocks import LIVE_PACES
from ratings.ledger import current_ratings

JUST_SAT = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Visitor:
    """A player, and the mark of the network address that they come from."""

    player: User
    address: str

    @classmethod
    def of(cls, request: Request) -> "Visitor":
        return cls(player_or_new_guest(request), address_mark(request))


def lobby_lock() -> AbstractContextManager[None]:
    return advisory_lock(LOBBY_LOCK)


def check_free(player: User, pace: str, *, rated: bool) -> None:
    """Friends may have several live tables, but not when a rating is at stake at any of them."""
    busy = _in_live_matches if rated else _in_strict_matches
    if pace in LIVE_PACES and busy([player.pk]):
        raise RefusedError("busy", _("You are in a live match already. Finish it or leave it first."))


@prepared
def _in_live_matches(player_ids: Collection[int]) -> QuerySet[Seat, int]:
    return live_seats().filter(player__in=player_ids).values_list("player", flat=True)


@prepared
def _in_strict_matches(player_ids: Collection[int]) -> QuerySet[Seat, int]:
    return strict_live_seats().filter(player__in=player_ids).values_list("player", flat=True)


def occupy(change: Change, seat: Seat, visitor: Visitor) -> None:
    change.end_invitation(seat)
    seat.player, seat.address = visitor.player, visitor.address
    seat.sat_at = seat.seen_at = change.now


def start(change: Change) -> None:
    """Deal at once."""
    _prepare(change)
    change.start()


def start_when_ready(change: Change, ready: Collection[User] | None = None) -> None:
    """A live table first asks those who may have wandered off: by default, all who were not just here."""
    if not change.table.live:
        start(change)
        return
    busy = _in_live_matches(change.player_ids)
    if busy and change.table.origin == Origin.CHALLENGE:
        ready_check.stand_aside(change, [seat for seat in change.seats if seat.player_id in busy])
        return
    _prepare(change)
    for seat in change.seats:
        just_sat = seat.sat_at is not None and change.now - seat.sat_at < JUST_SAT
        here = just_sat and (seat.ready or is_online(seat, change.now))
        seat.ready = bool(seat.bot) or (here if ready is None else seat.player in ready)
    ready_check.begin(change)


def _prepare(change: Change) -> None:
    table, players = change.table, change.player_ids
    if table.rated:
        ratings = current_ratings(table.pool, players)
        for seat in change.seats:
            assert seat.player_id is not None
            seat.rating = ratings[seat.player_id].shown
        table.shared_address = len({seat.address for seat in change.seats}) < len(change.seats)
    if table.live:
        Ticket.objects.waiting().filter(player__in=players, pool__in=LIVE_POOLS).update(table=table)
        elsewhere = Seat.objects.filter(
            player__in=players, table__pace__in=LIVE_PACES, table__status=Status.OPEN
        )
        for other in set(elsewhere.exclude(table=table).values_list("table", flat=True)):
            with changing(other) as left:
                if left.table.origin != Origin.CHALLENGE:  # that is looked at again when it is accepted
                    ready_check.leave(left, [seat for seat in left.seats if seat.player_id in players])

"""Tables that a player opens: against bots, for friends by link, or for anybody in the lobby."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from accounts.limits import rate_limits
from accounts.models import User
from accounts.safety.blocks import avoided_by
from games.lobby.ranked import fair_play
from games.lobby.rooms import blocks, starting
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.terms import Terms
from games.refusals import RefusedError
from games.table.actions import ready_check
from games.table.change import Change, changing
from games.table.models import Origin, Seat, Status, Table, seat_of

OPEN_TABLES = 10  # that one player may host at a time


def play_bots(visitor: Visitor, terms: Terms, level: str) -> Table:
    with hosting(visitor, terms, Origin.BOTS) as change:
        fill_with_bots(change, level)
        starting.start(change)
    return change.table


def open_table(host: Visitor, terms: Terms, *, public: bool) -> Table:
    with hosting(host, terms, Origin.LOBBY if public else Origin.LINK) as change:
        return change.table


def open_empty(opener: Visitor, terms: Terms) -> Table:
    """A table by link for others to play at. Whoever sits down first is its host."""
    rate_limits.TABLES.spend(opener.player, opener.address)
    with changing(terms.lay_table(Origin.LINK).id) as change:
        change.table.stays_open = True
    return change.table


@contextmanager
def hosting(host: Visitor, terms: Terms, origin: Origin, seat: int = 0) -> Iterator[Change]:
    """A new table with its host seated."""
    rate_limits.TABLES.spend(host.player, host.address)
    with lobby_lock():
        starting.check_free(host.player, terms.pace, rated=bool(terms.pool))
        hosted = Table.objects.filter(host=host.player, status=Status.OPEN)
        if origin != Origin.BOTS and hosted.count() >= OPEN_TABLES:
            raise RefusedError("too_many", _("You have too many tables waiting. Cancel one in My games."))
        with changing(terms.lay_table(origin).id) as change:
            change.table.host = host.player
            starting.occupy(change, change.seats[seat], host)
            yield change


def sit(table_id: str, visitor: Visitor) -> None:
    """Take a free seat, or accept an invitation."""
    player = visitor.player
    with lobby_lock(), changing(table_id) as change:
        table, own = change.table, seat_of(player, change.seats)
        if own and not own.invited:
            return  # a second click
        _check_open(table)
        seat = own or free_seat(table, change.seats)
        if player.pk in table.removed or avoided_by(player) & change.player_ids:
            raise RefusedError("unwelcome", _("You cannot join this table."))
        starting.check_free(player, table.pace, rated=table.rated)
        starting.occupy(change, seat, visitor)
        if table.host_id is None and table.origin == Origin.LINK:
            table.host = player
        if any(seat.empty or seat.invited for seat in change.seats) or blocks.part(change):
            return
        if table.origin == Origin.LINK and player.pk != table.host_id:
            # It waits for its host, who may want to look at who came, and is asked as for an invitation.
            change.invite(change.own_seat(table.host))
            return
        if table.rated:
            fair_play.check_may_be_rated(change.player_ids)
        starting.start_when_ready(change)


def free_seat(table: Table, seats: Iterable[Seat]) -> Seat:
    _check_open(table)
    if not (seat := next((seat for seat in seats if seat.empty), None)):
        raise RefusedError("full", _("Every seat at this table is taken."))
    return seat


def leave(table_id: str, player: User | None) -> None:
    """Get up, turn down an invitation, or say no to a ready check."""
    with lobby_lock(), changing(table_id) as change:
        seat = change.own_seat(player)
        if change.table.status != Status.READY_CHECK:
            _check_open(change.table)
        ready_check.leave(change, [seat], by=player)


def start(table_id: str, host: User | None, level: str) -> None:
    """Bots take the seats that are still empty, and those kept for somebody who has not answered."""
    with as_host(table_id, host) as change:
        if change.table.origin == Origin.CHALLENGE:
            raise RefusedError("not_accepted", _("The match starts when everybody has accepted."))
        if kept := [seat for seat in change.seats if seat.kept]:
            ready_check.leave(change, kept)
        if not blocks.part(change):
            fill_with_bots(change, level)
            starting.start(change)


def remove(table_id: str, host: User | None, player_id: int) -> None:
    with as_host(table_id, host) as change:
        seats: list[Seat] = [
            seat for seat in change.seats if seat.player_id == player_id and seat.player != host
        ]
        if not seats:
            raise RefusedError("no_seat", _("That player is not at this table."))
        if not seats[0].kept:  # an invitation that is taken back bars nobody
            change.table.removed.append(player_id)
        ready_check.leave(change, seats, by=host)


def cancel(table_id: str, host: User | None) -> None:
    with as_host(table_id, host) as change:
        change.cancel(by=host)


@contextmanager
def as_host(table_id: str, host: User | None) -> Iterator[Change]:
    with lobby_lock(), changing(table_id) as change:
        if host is None or host.pk != change.table.host_id:
            raise RefusedError("not_host", _("Only the host can do that."))
        _check_open(change.table)
        yield change


def _check_open(table: Table) -> None:
    if table.status == Status.CANCELLED:
        raise RefusedError("cancelled", _("This table was cancelled."))
    if table.status != Status.OPEN:
        raise RefusedError("started", _("This match has already begun."))


def fill_with_bots(change: Change, level: str) -> None:
    for seat in change.seats:
        if seat.empty:
            seat.bot = level

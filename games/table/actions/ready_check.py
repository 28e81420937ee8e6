"""Before a live match among strangers, everybody says that they are still there."""

from collections.abc import Collection

from accounts.models import User
from games.table import events
from games.table.change import Change
from games.table.models import Origin, Seat, Status


def begin(change: Change) -> None:
    change.table.status, change.table.turn_started_at = Status.READY_CHECK, change.now
    _start_if_all_ready(change)


def confirm(change: Change, player: User | None) -> None:
    seat = change.own_seat(player)
    if change.table.status == Status.READY_CHECK:
        seat.ready = True
        _start_if_all_ready(change)


def expire(change: Change) -> None:
    late = [seat for seat in change.seats if not seat.ready]
    change.events += [events.NotReady(seat.player) for seat in late if seat.player]
    stand_aside(change, late)


def stand_aside(change: Change, seats: Collection[Seat]) -> None:
    """These players cannot play now. An invitation waits for them; any other seat is given up."""
    if change.table.origin != Origin.CHALLENGE:
        leave(change, seats)
        return
    change.table.status = Status.OPEN
    for seat in seats:
        seat.ready = False
        change.invite(seat)


def leave(change: Change, seats: Collection[Seat], by: User | None = None) -> None:
    """Before the start. A table that was meant for just these players is cancelled."""
    table = change.table
    if table.origin not in (Origin.LINK, Origin.LOBBY):
        for seat in change.seats:
            seat.ready = seat not in seats  # whoever still had time to answer keeps their place in the queues
        change.cancel(by)
        return
    table.status = Status.OPEN
    for seat in change.seats:
        if not seat.kept:
            change.end_invitation(seat)  # the host, of a table that was full
    for seat in seats:
        if by and seat.player and seat.player != by and not seat.kept:
            change.events.append(events.SentAway(seat.player))
        change.end_invitation(seat)
        seat.player, seat.address, seat.ready, seat.sat_at, seat.seen_at = None, "", False, None, None
    if table.host_id not in change.player_ids:
        table.host = next((seat.player for seat in change.seats if seat.player and not seat.kept), None)
    if table.host is None and not table.stays_open:
        change.cancel()


def _start_if_all_ready(change: Change) -> None:
    if all(seat.ready for seat in change.seats):
        change.start()

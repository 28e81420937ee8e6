"""Which notices a change at a table calls for. They are written in its transaction, and sent later."""

from typing import TYPE_CHECKING, Any

from accounts.models import User
from accounts.notices import outbox
from accounts.notices.models import Kind
from games.table.models import Mover, Origin, Seat, Status, seat_of
from games.table.socket import broadcast
from games.table.timing.clocks import Pace
from games.table.timing.deadlines import flag_falls_at
from ratings.elo import shown
from ratings.ledger import placings_of

if TYPE_CHECKING:
    from games.table.change import Change


def after(change: "Change") -> None:
    table = change.table
    _invitations(change)
    if table.pace == Pace.LIVE or table.origin == Origin.BOTS or not table.started_at:
        return
    if _turn_has_changed(change):
        outbox.withdraw(table.id, [Kind.TURN, Kind.REMINDER])
        seat = None if table.to_act is None or table.paused_at else change.seats[table.to_act]
        if seat and seat.mover == Mover.PLAYER and len(change.player_ids) > 1:
            kind = Kind.REMINDER if seat.reminded else Kind.TURN
            _post(change, seat, kind, deadline=flag_falls_at(table, seat))
    if not table.ended_at:
        _lost_seats(change)
    elif not change.before(table, "ended_at") and len(change.player_ids) > 1:
        _results(change)


def remind(change: "Change", seat: Seat) -> None:
    seat.reminded = True
    outbox.withdraw(change.table.id, [Kind.TURN])
    _post(change, seat, Kind.REMINDER, deadline=flag_falls_at(change.table, seat))


def seen(change: "Change", player: User | None, version: int) -> None:
    """The player has had this version before their eyes. An open socket alone proves nothing."""
    if player and (seat := seat_of(player, change.seats)):
        seat.seen_version = max(seat.seen_version, min(version, change.table.version))
        if outbox.mark_seen(player, change.table.id, seat.seen_version):
            broadcast.poke([player.pk])


def _turn_has_changed(change: "Change") -> bool:
    table = change.table
    if any(change.before(table, field) != getattr(table, field) for field in ("snapshot", "paused_at")):
        return True
    if table.to_act is None:
        return False
    seat = change.seats[table.to_act]
    back = change.before(seat, "vacation_until") and not seat.vacation_until
    return bool(back or change.before(seat, "covered_by") != seat.covered_by)


def _invitations(change: "Change") -> None:
    table = change.table
    for seat in change.seats:
        was = change.before(seat, "invited")
        if seat.invited and not was:
            _post(change, seat, Kind.INVITATION, host=seat.player_id == table.host_id)
        elif was and (not seat.invited or table.status == Status.CANCELLED):
            outbox.withdraw(table.id, [Kind.INVITATION], seat.player)


def _lost_seats(change: "Change") -> None:
    for seat in change.seats:
        was = change.before(seat, "covered_by")
        if seat.covered_by and not was and (seat.mover == Mover.BOT or seat.timeouts):
            _post(change, seat, Kind.RESULT, replaced=True, forfeited=seat.forfeited)


def _results(change: "Change") -> None:
    placings = placings_of(change.table.id) if change.table.rated else {}
    for seat in change.seats:
        placing = placings.get(seat.player_id or 0)
        rating = {"rating": shown(placing.after), "change": placing.change} if placing else {}
        _post(change, seat, Kind.RESULT, place=seat.place, **rating)


def _post(change: "Change", seat: Seat, kind: Kind, /, **details: Any) -> None:
    if seat.player:
        table = change.table
        names = [str(other) for other in change.seats if other.player and other is not seat]
        outbox.post(
            seat.player, kind, table.id, table.version, table.get_absolute_url(), names=names, **details
        )

"""What the players at an unrated table can agree on."""

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.refusals import RefusedError
from games.table import events
from games.table.change import Change
from games.table.live_seats import check_may_return
from games.table.models import Mover, Seat, Status
from games.table.socket.presence import is_absent


def pause(change: Change, player: User | None) -> None:
    own = _check_unrated(change, player)
    if not change.table.paused_at:
        change.table.paused_at = change.now
        change.pass_turn()
        change.events.append(events.Paused(own))


def resume(change: Change, player: User | None) -> None:
    own = _check_unrated(change, player)
    if paused_at := change.table.paused_at:
        check_may_return(change.table, [seat for seat in change.seats if seat.mover == Mover.PLAYER], own)
        change.table.turn_started_at += change.now - paused_at
        change.table.paused_at = None
        change.pass_turn()
        change.events.append(events.Resumed(own))


def hand_to_bot(change: Change, player: User | None, number: int) -> None:
    seat = next((seat for seat in _absent_friends(change, player) if seat.number == number), None)
    if seat is None:
        raise RefusedError("not_absent", _("That player is not away."))
    if seat.mover != Mover.BOT:
        change.cover(seat, Mover.BOT)


def call_off(change: Change, player: User | None) -> None:
    if not _absent_friends(change, player):
        raise RefusedError("not_absent", _("A match can be called off only while someone is away."))
    change.stop(Status.ABORTED)


def _absent_friends(change: Change, player: User | None) -> list[Seat]:
    own = _check_unrated(change, player)
    return [seat for seat in change.seats if seat is not own and is_absent(change.table, seat, change.now)]


def _check_unrated(change: Change, player: User | None) -> Seat:
    seat = change.playing_seat(player)
    if change.table.rated:
        raise RefusedError("rated", _("That is not allowed in a rated match."))
    if change.table.strict:
        raise RefusedError("rated", _("That is not allowed while other tables wait for this one."))
    return seat

"""What running out of time, or staying away, costs."""

from games.table.change import Change
from games.table.events import TimeRunningOut
from games.table.models import Mover, Seat, Status
from games.table.timing.clocks import ZERO

TIMEOUTS_TO_FORFEIT = 3
ABORT_MEMORY = 10  # rated games


def remind(change: Change, seat: Seat) -> None:
    seat.reminded = True
    change.events.append(TimeRunningOut(seat))


def time_out(change: Change, seat: Seat) -> None:
    table = change.table
    seat.bank = ZERO
    seat.timeouts += 1
    if table.over_days or (table.rated and (not seat.has_begun or seat.timeouts >= TIMEOUTS_TO_FORFEIT)):
        walk_out(change, seat)
    else:
        change.cover(seat, Mover.STAND_IN)


def walk_out(change: Change, seat: Seat) -> None:
    """A forfeit, except that someone who never began is forgiven now and then."""
    seat.aborted = not seat.has_begun
    # An abort must not wipe out a loss that another player has already taken.
    forgiven = not change.table.rated or not (change.match.forfeits or _aborted_lately(seat))
    if seat.aborted and forgiven:
        change.stop(Status.ABORTED)
    else:
        change.forfeit(seat)


def _aborted_lately(seat: Seat) -> bool:
    rated = Seat.objects.filter(player=seat.player, table__status__in=(Status.FINISHED, Status.ABORTED))
    lately = rated.exclude(table__pool="").order_by("-table__ended_at")[:ABORT_MEMORY]
    return any(lately.values_list("aborted", flat=True))

"""Which notices a change in a match calls for. They are written in its transaction, and sent later."""

from accounts.models import User
from accounts.notices import outbox
from games.lobby.status import refresh_status
from games.lobby.table_notices import AtTable, tell
from games.people.notices import match_occasions as told
from games.table import events
from games.table.change import Change
from games.table.models import Departure, Mover, Origin, Seat
from games.table.socket.presence import is_online
from games.table.timing.deadlines import flag_falls_at
from games.table.unchanged_rating import why_unchanged
from ratings.formulas.elo import shown
from ratings.ledger import placings_of

_OF_THE_TURN = (told.Turn, told.Reminder, told.Overdue, told.OtherOverdue)
_OF_A_PAUSE = (told.Paused, told.Resumed)


def notify(change: Change, event: events.Event) -> None:
    table = change.table
    if table.origin == Origin.BOTS and not table.over_days:
        return
    match event:
        case events.TurnPassed() if not table.live:
            _turn(change)
        case events.TimeRunningOut() | events.Overdue():
            _turn(change)
        case events.ClockStopped():
            _turn(change, send=False)
        case events.Paused(seat):
            outbox.withdraw(table.id, _OF_A_PAUSE)
            _tell_the_others(change, seat, told.Paused())
        case events.Resumed(seat):
            outbox.withdraw(table.id, _OF_A_PAUSE)
            if table.live:  # elsewhere it is enough to be told of one's turn
                _tell_the_others(change, seat, told.Resumed(), only_absent=True)
        case events.SeatHandedOver(seat) if not seat.forfeited and not table.ended_at:
            _tell(change, seat, told.Replaced(forfeits=table.strict))
        case events.SeatTakenBack(seat):
            outbox.withdraw(table.id, [told.Replaced], seat.player)
        case events.Forfeited(seat) if not table.ended_at:
            _forfeited(change, seat)
        case events.MatchEnded():
            outbox.withdraw(table.id, [told.Replaced, *_OF_A_PAUSE])
            _results(change)
        case events.Seen(seat) if seat.player and outbox.mark_seen(seat.player, table.id, seat.seen_version):
            refresh_status([seat.player_id])


def _turn(change: Change, *, send: bool = True) -> None:
    """All that was said of the turn is taken back, and what holds now is said."""
    table = change.table
    outbox.withdraw(table.id, _OF_THE_TURN)
    seat = None if table.to_act is None or table.paused_at else change.seats[table.to_act]
    if seat is None or seat.mover != Mover.PLAYER:
        return
    deadline, in_company = flag_falls_at(table, seat), len(change.player_ids) > 1
    if seat.overdue:
        if in_company:
            _tell(change, seat, told.Overdue())
            _tell_the_others(change, seat, told.OtherOverdue())
    elif seat.reminded:
        forfeits = table.origin == Origin.ORGANISED or (table.rated and seat.has_begun)
        _tell(change, seat, told.Reminder(deadline=deadline, forfeits=forfeits))
    elif in_company:
        tell(change, seat.player, told.Turn(deadline=deadline), send=send)


def _forfeited(change: Change, seat: Seat) -> None:
    outbox.withdraw(change.table.id, [told.Replaced, *_OF_A_PAUSE], seat.player)
    if seat.departure in (Departure.TIME, Departure.AWAY):
        _tell(change, seat, told.LostOnTime(away=seat.departure == Departure.AWAY))


def _results(change: Change) -> None:
    table = change.table
    absent = [seat for seat in change.seats if seat.player and not _at_live_table(change, seat)]
    if not absent or len(change.player_ids) < 2:
        return
    placings = placings_of(table.id) if table.rated else {}
    for seat in absent:
        if table.live and seat.departure == Departure.RESIGNED:
            continue
        placing = placings.get(seat.player_id or 0)
        result = told.Result(
            place=seat.place,
            departure=seat.departure,
            rating=shown(placing.after) if placing else None,
            change=placing.change if placing else 0,
            unchanged=why_unchanged(table, change.seats, placing),
        )
        tell(change, seat.player, result)


def _tell_the_others(change: Change, cause: Seat, occasion: AtTable, *, only_absent: bool = False) -> None:
    for seat in change.seats:
        if seat is not cause and seat.still_playing and not (only_absent and _at_live_table(change, seat)):
            _tell(change, seat, occasion, cause.player)


def _tell(change: Change, seat: Seat, occasion: AtTable, by: User | None = None) -> None:
    tell(change, seat.player, occasion, by, send=not _at_live_table(change, seat))


def _at_live_table(change: Change, seat: Seat) -> bool:
    """Such a player sees it happen. At any other table an open page proves nothing."""
    return change.table.live and is_online(seat, change.now)

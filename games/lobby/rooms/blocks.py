"""A block holds at the tables where both were waiting already. A match that has begun is played out."""

from accounts.models import Block, User
from accounts.safety.blocks import avoided_by
from games.lobby.rooms.starting import lobby_lock
from games.table.actions import ready_check
from games.table.change import Change, changing
from games.table.models import Origin, Seat, Status, seat_of

_WAITING = (Status.OPEN, Status.READY_CHECK)


def keep_apart(player: User) -> None:
    """From everybody whom they block or are blocked by."""
    with lobby_lock():
        own = player.seats.filter(place=None, table__status__in=_WAITING)
        shared = Seat.objects.filter(table__in=own.values("table"), player__in=avoided_by(player))
        for table_id in sorted(set(shared.values_list("table", flat=True))):
            with changing(table_id) as change:
                part(change)


def part(change: Change) -> bool:
    """Returns whether anybody had to go. Only a host's block sends the other away, for only a host may."""
    table, players, parted = change.table, change.player_ids, False
    for block in Block.objects.filter(by__in=players, blocked__in=players).select_related("by", "blocked"):
        by, blocked = seat_of(block.by, change.seats), seat_of(block.blocked, change.seats)
        if by and blocked and table.status in _WAITING:
            hosting = block.by_id == table.host_id and table.origin in (Origin.LINK, Origin.LOBBY)
            ready_check.leave(change, [blocked if hosting else by], by=block.by)
            parted = True
    return parted

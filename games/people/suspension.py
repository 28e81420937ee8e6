from accounts.models import User
from games.lobby.ranked import queue
from games.lobby.starting import lobby_lock
from games.table import ready_check
from games.table.change import changing
from games.table.models import UNFINISHED, Status
from ratings.ledger import relist


def suspend(player: User) -> None:
    """Ends their sessions and hides them from the leaderboards. Nobody is left waiting for their move."""
    with lobby_lock():
        player.is_active = False
        player.save(update_fields=["is_active"])
        queue.leave(player)
        seats = player.seats.filter(table__status__in=UNFINISHED, forfeited=False)
        table_ids = list(seats.values_list("table", flat=True))
    relist(player)
    # A transaction each: holding the ledger's lock while waiting for another table's could deadlock.
    for table_id in table_ids:
        with lobby_lock(), changing(table_id) as change:
            seats_held = [seat for seat in change.seats if seat.player == player and not seat.forfeited]
            if change.table.status == Status.PLAYING:
                for seat in seats_held:
                    change.forfeit(seat)
            elif change.table.status in UNFINISHED:
                ready_check.leave(change, seats_held)


def reinstate(player: User) -> None:
    player.is_active = True
    player.save(update_fields=["is_active"])
    relist(player)

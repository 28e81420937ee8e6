from accounts.models import User
from games.competitions.clubs.membership import keep_admins
from games.lobby.online import who
from games.lobby.ranked import queue
from games.lobby.rooms.starting import lobby_lock
from games.people.friends import friendships
from games.people.moderation.moderation_notices import tell_of_suspension
from games.table.actions import ready_check
from games.table.change import changing
from games.table.models import UNFINISHED, Status
from ratings.ledger import relist


def suspend(player: User) -> None:
    """Ends their sessions and hides them from the leaderboards. Nobody is left waiting for their move."""
    with lobby_lock():
        _set_active(player, False)
        queue.leave(player)
        seats = player.seats.filter(table__status__in=UNFINISHED, forfeited=False)
        table_ids = list(seats.values_list("table", flat=True))
    relist(player)
    keep_admins(player)
    friendships.end_requests_of(player)
    who.draw_again()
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
    with lobby_lock():
        _set_active(player, True)
    relist(player)
    keep_admins(player)


def _set_active(player: User, active: bool) -> None:
    """It is no news if it was so already, as it is for a player who is being deleted."""
    if User.objects.filter(pk=player.pk).exclude(is_active=active).update(is_active=active):
        tell_of_suspension(player, lifted=active)
    player.is_active = active

"""Seats and chat. A seat outlives its player, so that the opponents' matches stay whole."""

from typing import Any

from accounts.models import User
from accounts.personal_data import Export, PersonalRows, fields_of, hand_over
from games.table.actions import ready_check, unrated_actions
from games.table.change import Change, changing
from games.table.chat.models import ChatLine, Mute
from games.table.live_seats import strict_live_seats
from games.table.models import Mover, Origin, Seat, Status, has_one_person, seat_of


def _merge_seats(seats: PersonalRows, guest: User, account: User) -> None:
    busy = strict_live_seats().filter(player=account).exists()
    for table_id in seats.of(guest).order_by("table").values_list("table", flat=True):
        with changing(table_id) as change:
            seat = change.own_seat(guest)
            if not seat_of(account, change.seats):
                seat.player = account
                if change.table.host_id == guest.pk:
                    change.table.host = account
                if busy and change.table.live:
                    _set_aside(change, seat)
            # One person cannot hold two seats, and so two hands: the guest's is given up.
            elif change.table.status in (Status.OPEN, Status.READY_CHECK):
                ready_check.leave(change, [seat])
            elif change.table.status == Status.PLAYING and not seat.forfeited:
                change.forfeit(seat)


def _set_aside(change: Change, seat: Seat) -> None:
    """For a player who is in a rated live match elsewhere."""
    table = change.table
    if table.status == Status.READY_CHECK:
        ready_check.stand_aside(change, [seat])
    elif (
        table.status == Status.OPEN and table.origin != Origin.CHALLENGE
    ):  # that one is checked when it fills
        ready_check.leave(change, [seat])
    elif table.status == Status.PLAYING and seat.mover == Mover.PLAYER and not table.paused_at:
        if has_one_person(change.seats):
            unrated_actions.pause(change, seat.player)
        else:
            change.cover(seat, Mover.STAND_IN)


def _merge_mutes(mutes: PersonalRows, guest: User, account: User) -> None:
    """They are copied, for the account may have the same already."""
    pairs = (pair | {f"{mutes.owner}_id": account.pk} for pair in mutes.of(guest).values("by_id", "muted_id"))
    copies = [Mute(**pair) for pair in pairs if pair["by_id"] != pair["muted_id"]]
    Mute.objects.bulk_create(copies, ignore_conflicts=True)


def _match(seat: Seat) -> dict[str, Any]:
    return {
        "match": seat.table_id,
        **fields_of(
            seat.table, "origin private preset rules pace pool status created_at started_at ended_at"
        ),
        "host": seat.table.host_id == seat.player_id,
        "seat": seat.number,
        "address_hash": seat.address,
    }


_MATCHES = Export(
    "matches",
    # Not the orders given ahead: they name cards of the deal in play.
    "sat_at seen_at rating timeouts forfeited aborted score place "
    "deals contracts contracts_made marriages bolts",
    _match,
    "table",
)
_CHAT = Export("chat", "at spectator", lambda line: {"match": line.table_id, "text": str(line)})
ROWS = (
    PersonalRows(
        Seat,
        "player",
        _MATCHES,
        _merge_seats,
        lambda seats: seats.update(address="", orders={}, dropped_order=""),
    ),
    PersonalRows(ChatLine, "author", _CHAT, hand_over),
    PersonalRows(
        Mute, "by", Export("mutes", "", lambda mute: {"name": str(mute.muted)}, "muted"), _merge_mutes
    ),
    PersonalRows(Mute, "muted", None, _merge_mutes),  # another player's choice
)

"""A guest who signs up or signs in keeps their games, house rules, chat and reports."""

from accounts.models import Report, User
from games.lobby.starting import lobby_lock
from games.table import ready_check
from games.table.change import changing
from games.table.chat.merging import merge_chat
from games.table.models import Status, seat_of


def merge_guest(guest: User, account: User) -> None:
    with lobby_lock():
        for table_id in guest.seats.order_by("table").values_list("table", flat=True):
            with changing(table_id) as change:
                seat = change.own_seat(guest)
                if not seat_of(account, change.seats):
                    seat.player = account
                    if change.table.host_id == guest.pk:
                        change.table.host = account
                # One person cannot hold two seats, and so two hands: the guest's is given up.
                elif change.table.status in (Status.OPEN, Status.READY_CHECK):
                    ready_check.leave(change, [seat])
                elif change.table.status == Status.PLAYING and not seat.forfeited:
                    change.forfeit(seat)
        guest.notices.filter(topic__in=account.seats.values("table")).update(player=account)
        guest.uploads.update(player=account)
        guest.rule_sets.update(owner=account)
        Report.objects.filter(by=guest).update(by=account)
        guest.reports.update(player=account)
        merge_chat(guest, account)
        # Nothing leads from the account back to this row, so a name left here could never be deleted.
        guest.is_active, guest.nickname = False, ""
        guest.save(update_fields=["is_active", "nickname"])

"""A guest who signs up or signs in keeps their games, house rules, chat and reports."""

from accounts.models import User
from accounts.personal_data import all_personal_rows
from games.lobby.rooms.blocks import keep_apart
from games.lobby.rooms.starting import lobby_lock
from games.table.actions import own_pace


def merge_guest(guest: User, account: User) -> None:
    with lobby_lock():
        for rows in all_personal_rows():
            if rows.merge:
                rows.merge(rows, guest, account)
        own_pace.carry_over(guest, account)
        keep_apart(account)  # a guest can sit down beside anybody
        if guest.avatar and not account.avatar:
            account.avatar = guest.avatar
            account.save(update_fields=["avatar"])
        # Nothing leads from the account back to this row, so a name left here could never be deleted.
        guest.is_active, guest.nickname, guest.avatar = False, "", ""
        guest.save(update_fields=["is_active", "nickname", "avatar"])

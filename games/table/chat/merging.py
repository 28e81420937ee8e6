"""A guest who signs up or signs in keeps their lines, and stays muted and muting."""

from accounts.models import User
from games.table.chat.models import ChatLine, Mute


def merge_chat(guest: User, account: User) -> None:
    ChatLine.objects.filter(author=guest).update(author=account)
    mutes = [
        Mute(by=account, muted_id=mute.muted_id)
        for mute in Mute.objects.filter(by=guest).exclude(muted=account)
    ]
    mutes += [
        Mute(by_id=mute.by_id, muted=account) for mute in Mute.objects.filter(muted=guest).exclude(by=account)
    ]
    Mute.objects.bulk_create(mutes, ignore_conflicts=True)

"""Clearing away what nobody will come back to. A match that has begun is never touched."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.notices.models import Notice
from games.lobby.rooms.starting import lobby_lock
from games.table.change import changing
from games.table.models import Status, Table

STALE_AFTER = timedelta(days=60)


def clean_up() -> None:
    now = timezone.now()
    waiting = Table.objects.filter(status=Status.OPEN, created_at__lt=now - STALE_AFTER)
    for table_id in waiting.values_list("id", flat=True):
        with lobby_lock(), changing(table_id) as change:
            if change.table.status == Status.OPEN:  # it may have started since it was listed
                change.cancel()
    Table.objects.filter(status=Status.CANCELLED, ended_at__lt=now - STALE_AFTER).delete()
    Notice.objects.filter(read=True, created_at__lt=now - STALE_AFTER).delete()
    Session.objects.filter(expire_date__lt=now).delete()

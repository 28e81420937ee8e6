"""A finished table shows how its rematch stands, so it gets a new version whenever that changes."""

from functools import partial

from django.db import transaction

from games.table.change import Change, refresh_view
from games.table.events import Cancelled, Event, MatchEnded, MatchStarted
from games.table.models import Origin, Table


def refresh_offer(change: Change, event: Event) -> None:
    if change.table.origin == Origin.CHALLENGE and isinstance(event, MatchStarted | MatchEnded | Cancelled):
        # Afterwards, because accepting a rematch locks the same two tables in the other order.
        transaction.on_commit(partial(_refresh, change.table.id), robust=True)


def _refresh(rematch_id: str) -> None:
    for table_id in Table.objects.filter(rematch=rematch_id).values_list("id", flat=True):
        refresh_view(table_id)

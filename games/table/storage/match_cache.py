"""The matches that this process saved last, so that the next move need not decode its snapshot."""

from collections import OrderedDict
from datetime import datetime

from games.engine.match import Match
from games.table.models import Table

MOST = 1000  # tables, which is more than a process carries

# The time tells apart two histories that reached one version, as they may if a database is put back.
_saved: OrderedDict[str, tuple[int, datetime, Match]] = OrderedDict()


def keep(table: Table, match: Match) -> None:
    """Only once it is committed."""
    _saved.pop(table.id, None)
    _saved[table.id] = table.version, table.turn_started_at, match
    if len(_saved) > MOST:
        _saved.popitem(last=False)


def find(table: Table) -> Match | None:
    saved = _saved.get(table.id)
    return saved[2] if saved and saved[:2] == (table.version, table.turn_started_at) else None

"""Reading and writing a table's rows in SQL that is put together once.

The ORM builds each statement afresh, which costs more than all the rest of a move.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from operator import attrgetter, methodcaller
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.models.base import ModelState

from accounts.database.raw_sql import Statement, among, run_together
from accounts.models import User
from games.engine.match import Match
from games.engine.plain import match_from_json, to_json
from games.realtime.callers import Caller
from games.table.models import Move, Seat, Table
from games.table.storage import match_cache

M = TypeVar("M", bound=models.Model)

# How to select a kind of field, and what to make of the answer. The drivers read the other kinds rightly.
Reading = tuple[str, Callable[[Any], Any]]
_READINGS: dict[str, dict[type, Reading]] = {
    "postgresql": {
        models.JSONField: ("{}", msgspec.json.decode),
        models.DateTimeField: ("{}::text", datetime.fromisoformat),  # Django's own reader is slow
    },
    "sqlite": {
        models.JSONField: ("{}", msgspec.json.decode),
        models.DateTimeField: ("{} || 'Z'", datetime.fromisoformat),
        models.DurationField: ("{}", partial(timedelta, 0, 0)),
    },
}
_ROWS = methodcaller("fetchall")
_JSON: dict[type, list[str]] = {
    model: [field.name for field in model._meta.concrete_fields if isinstance(field, models.JSONField)]
    for model in (Table, Seat, Move)
}


class _Columns(Generic[M]):
    """Some or all of a model's columns. Any other is fetched when it is first read, as after `only`.

    A statement must give the table the model's initial as its alias.
    """

    def __init__(self, vendor: str, model: type[M], only: str = "", *, but: str = "") -> None:
        fields = [field for field in model._meta.concrete_fields if field.name not in but.split()]
        fields = [field for field in fields if not only or field.name in only.split()]
        self.model, self.names = model, [field.attname for field in fields]
        self._conversions: list[tuple[str, Callable[[Any], Any]]] = []
        selected = []
        for field in fields:
            column = f'{model.__name__[0].lower()}."{field.column}"'
            if reading := _READINGS[vendor].get(type(field)):
                column = reading[0].format(column)
                self._conversions.append((field.attname, reading[1]))
            selected.append(column)
        self.sql = ", ".join(selected)

    def read(self, values: Sequence[Any], **related: Any) -> M:
        """From the first of these values."""
        own, state = dict(zip(self.names, values, strict=False)), ModelState()
        for name, convert in self._conversions:
            if own[name] is not None:
                own[name] = convert(own[name])
        state.__dict__ = {"adding": False, "db": DEFAULT_DB_ALIAS, "fields_cache": related}
        row = self.model.__new__(self.model)  # as unpickling does, for `from_db` sets each field by itself
        row.__dict__, row._state = own, state
        return row


@cache
def _for_a_change(vendor: str) -> tuple[_Columns[Table], _Columns[Seat], _Columns[User]]:
    of_player = (
        "id username nickname avatar is_guest is_deleted is_active email vacation_until "
        "auto_redeal auto_only_card auto_last_trick speed"
    )
    return _Columns(vendor, Table, but="snapshot"), _Columns(vendor, Seat), _Columns(vendor, User, of_player)


@cache
def _for_a_glance(vendor: str) -> tuple[_Columns[Table], _Columns[Seat]]:
    """All that `presence` reads."""
    of_table = "id version status pool origin pace to_act turn_started_at paused_at"
    of_seat = "id table number player bot seen_at bank covered_by covered_at forfeited vacation_until"
    return _Columns(vendor, Table, of_table), _Columns(vendor, Seat, of_seat)


def read(table_id: str, *, lock: bool, caller: Caller | None = None) -> tuple[Table, list[Seat], Match]:
    """The seats are read second, so that with a lock they are those of the locked version.

    For a caller who has been signed out there is no such table.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    locking = "FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    allowed, values = caller.still_in() if caller else ("TRUE", ())
    tables, seats, players = _for_a_change(connection.vendor)
    of_table = f"SELECT {tables.sql}, snapshot FROM games_table t WHERE id = %s AND {allowed} {locking}"
    of_seats = f"""
        SELECT {seats.sql}, {players.sql} FROM games_seat s LEFT JOIN accounts_user u ON u.id = player_id
        WHERE table_id = %s ORDER BY number
    """
    found, seat_rows = run_together([(of_table, [table_id, *values]), (of_seats, [table_id])], _ROWS)
    if not found:
        raise Table.DoesNotExist(table_id)
    table, seated = tables.read(found[0]), []
    for row in seat_rows:
        player = row[len(seats.names) :]
        seated.append(seats.read(row, table=table, player=players.read(player) if any(player) else None))
    return table, seated, match_cache.find(table) or match_from_json(found[0][-1])


def glance(table_ids: Collection[str]) -> list[tuple[Table, list[Seat]]]:
    """Many tables and their seats, with only the columns that say who is there."""
    (tables, seats), (wanted, ids) = _for_a_glance(connections[DEFAULT_DB_ALIAS].vendor), among(table_ids)
    of_seats = f"SELECT {seats.sql} FROM games_seat s WHERE table_id {wanted} ORDER BY number"
    of_tables = f"SELECT {tables.sql} FROM games_table t WHERE id {wanted}"
    seat_rows, table_rows = run_together([(of_seats, [ids]), (of_tables, [ids])], _ROWS)
    seated: dict[str, list[Seat]] = {table_id: [] for table_id in table_ids}
    for seat in map(seats.read, seat_rows):
        seated[seat.table_id].append(seat)
    return [(table, seated[table.id]) for table in map(tables.read, table_rows)]


def mark_seats_seen(seat_ids: Collection[int], now: datetime) -> None:
    """Rows that someone else holds are skipped: waiting for them could deadlock with a move."""
    connection, (wanted, ids) = connections[DEFAULT_DB_ALIAS], among(seat_ids)
    if connection.features.has_select_for_update:
        wanted = f"IN (SELECT id FROM games_seat WHERE id {wanted} FOR UPDATE SKIP LOCKED)"
    with transaction.atomic(), connection.cursor() as cursor:  # SQLite's writers queue for transactions
        at = connection.ops.adapt_datetimefield_value(now)
        cursor.execute(f"UPDATE games_seat SET seen_at = %s WHERE id {wanted}", [at, ids])


def copy_of(row: models.Model) -> dict[str, Any]:
    """Its values, with JSON copied to the bottom, so that an edit in place shows as a change too."""
    values = vars(row).copy()
    for name in values.keys() & _JSON[type(row)]:
        values[name] = msgspec.json.decode(msgspec.json.encode(values[name]))
    return values


def update(row: models.Model, changes: Mapping[str, Any], **provided: Any) -> Statement:
    where = {"id": row.pk, **provided}
    sql = _update_sql(type(row), tuple(changes), tuple(where))
    return sql, _stored(type(row), [*changes.items(), *where.items()])


def log(**move: Any) -> Statement:
    return _log_sql(tuple(move)), _stored(Move, move.items())


def write(statements: Sequence[Statement]) -> bool:
    """Whether each found its row, with the values provided."""
    return all(run_together(statements, attrgetter("rowcount")))


@cache
def _update_sql(model: type[models.Model], changed: tuple[str, ...], where: tuple[str, ...]) -> str:
    settings, conditions = ([f'"{name}" = %s' for name in names] for names in (changed, where))
    return f"UPDATE {model._meta.db_table} SET {', '.join(settings)} WHERE {' AND '.join(conditions)}"


@cache
def _log_sql(columns: tuple[str, ...]) -> str:
    names = ", ".join(f'"{name}"' for name in columns)
    return f"INSERT INTO games_move ({names}) VALUES ({', '.join(['%s'] * len(columns))})"


def _stored(model: Any, values: Iterable[tuple[str, Any]]) -> list[Any]:
    connection, stored = connections[DEFAULT_DB_ALIAS], list[Any]()
    for name, value in values:
        if name in _JSON[model]:
            stored.append(to_json(value))
        elif value is None or isinstance(value, str | int):
            stored.append(value)
        elif isinstance(value, datetime):
            stored.append(connection.ops.adapt_datetimefield_value(value))
        else:
            stored.append(model._meta.get_field(name).get_db_prep_save(value, connection))
    return stored

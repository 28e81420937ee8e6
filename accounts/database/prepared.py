"""Queries that the ORM builds once. Building one takes several times as long as running it."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from accounts.database.raw_sql import among

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")

_LIST = "%s /* a list */"


@dataclass(frozen=True, slots=True)
class _Argument:
    position: int


def prepared(build: Callable[[*Arguments], QuerySet[Any, Row]]) -> Callable[[*Arguments], list[Row]]:
    """Makes a function that builds a query into one that returns its rows.

    It is called once, with placeholders. So it may only pass its arguments to lookups, and must not read
    the clock. An argument is a number, a text, a time, or a collection of ids for `__in`.
    """

    @cache
    def compiled(vendor: str, lists: tuple[bool, ...]) -> tuple[Any, Any, str, tuple[Any, ...]]:
        holders: Any = [RawSQL(_LIST if many else "%s", [_Argument(at)]) for at, many in enumerate(lists)]
        queryset = build(*holders)
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, sql.replace(f"IN ({_LIST})", among(())[0]), parameters

    @wraps(build)
    def rows(*arguments: *Arguments) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        queryset, compiler, sql, parameters = compiled(connection.vendor, tuple(map(_is_list, arguments)))
        values = [_stored(arguments[one.position]) if type(one) is _Argument else one for one in parameters]
        # Copies, for threads share the originals. The ORM still runs the statement and reads its rows.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, values)
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    return rows


def _is_list(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str)


def _stored(value: Any) -> Any:
    if isinstance(value, datetime):
        return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
    return among(value)[1] if _is_list(value) else value

"""The tables as some set of migrations leaves them, which need not be as today's models have them."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.models import Field, Model

from thousand_site.backups.archive import BackupError


def check_known(loader: MigrationLoader, migrations: Iterable[tuple[str, str]], whose: str) -> None:
    if unknown := sorted(set(migrations) - set(loader.disk_migrations)):
        app, name = unknown[0]
        raise BackupError(f"{whose} is of a later version, with the migration {app}.{name}: upgrade first")


def models_by_table(state: ProjectState) -> dict[str, type[Model]]:
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def fields_by_column(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.column: field for field in model._meta.local_fields if field.column and not field.generated}


def last_id(model: type[Model]) -> int | None:
    """None if the database does not number these rows, or has numbered none."""
    if not (key := model._meta.auto_field):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
                [model._meta.db_table, key.column],
            )
        found: int | None = cursor.fetchone()[0]
    return found or None


def set_last_id(model: type[Model], value: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, value])
        else:
            key = model._meta.pk.column
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, key, value])

"""Writing a backup of one moment, while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import IO

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from thousand_site.backups import archive, schema
from thousand_site.backups.archive import BackupError, Header, Heading, Row


def save(file: IO[bytes]) -> None:
    with _one_moment():
        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        if not applied:
            name = connection.settings_dict["NAME"]
            raise BackupError(f"there is no site in {name}: give this command the site's settings")
        schema.check_known(loader, applied, "the database")
        state = loader.project_state([key for key in applied if key in loader.graph.nodes])
        header = Header(archive.FORMAT, version("thousand"), timezone.now(), settings.SECRET_KEY, applied)
        archive.write(file, header, map(_table, schema.models_by_table(state).values()))


@contextmanager
def _one_moment() -> Iterator[None]:
    """Not `atomic`, which on SQLite takes the write lock, and on PostgreSQL sees later commits."""
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _table(model: type[Model]) -> tuple[Heading, Iterator[Row]]:
    fields = schema.fields_by_column(model)
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields.values()))
    heading = Heading(model._meta.db_table, list(fields), schema.last_id(model))
    return heading, map(list, rows.iterator(chunk_size=500))

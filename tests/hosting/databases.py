"""Pointing Django, in the test's own process, at one database after another."""

import io
from contextlib import contextmanager

import environ
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.db import connections
from django.db.utils import ConnectionHandler

from thousand_site.backups.archive import Reader
from thousand_site.backups.restoring import restore
from thousand_site.backups.saving import save

SQLITE = {"transaction_mode": "IMMEDIATE", "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"}


@contextmanager
def using(url):
    config = environ.Env.db_url_config(url) | {"OPTIONS": SQLITE if url.startswith("sqlite") else {}}
    usual, connections["default"] = connections["default"], ConnectionHandler({"default": config})["default"]
    _forget_the_database()
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = usual
        _forget_the_database()


def _forget_the_database():
    """A site's process only ever meets one, and keeps what it has learnt of it."""
    ContentType.objects.clear_cache()


def every_row():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def backed_up(file=None):
    file = file or io.BytesIO()
    save(file)
    return file.getvalue()


def restore_from(backup):
    restore(Reader(io.BytesIO(backup)))

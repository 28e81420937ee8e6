"""A plugin: `pytest -p tests.on_postgres` runs the tests that use the database, on a new PostgreSQL."""

import os

import pytest

from tests.servers import Postgres

_server = Postgres()
os.environ["TEST_DATABASE_URL"] = _server.url  # plugins are loaded before the settings


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _belongs(item)])
    items[:] = filter(_belongs, items)


def _belongs(item):
    uses_it = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
    return uses_it and not item.get_closest_marker("sqlite_only")


@pytest.fixture(scope="session", autouse=True)
def _postgres():
    with _server:
        yield

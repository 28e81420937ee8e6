"""Celery's tasks. None holds anything that the database does not, so any may be lost or run twice."""

from celery import shared_task

from games.lobby import housekeeping, matchmaker
from games.table import due, uptime


@shared_task(name="games.advance")
def advance(table_id: str, version: int) -> None:
    due.advance(table_id, version)


@shared_task(name="games.sweep")
def sweep() -> None:
    uptime.beat("sweep")
    for table_id, version in due.claim():
        advance.delay(table_id, version)


@shared_task(name="games.make_matches")
def make_matches() -> None:
    matchmaker.make_matches()


@shared_task(name="games.clean_up")
def clean_up() -> None:
    housekeeping.clean_up()

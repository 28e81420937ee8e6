"""Telling sockets and workers about a commit. Nothing here has to arrive."""

from celery import current_app

from accounts.limits import circuit_breaker
from games.realtime import pubsub
from games.table.models import Table
from games.table.socket.state import States
from games.table.timing.deadlines import Deadline


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def changed(table: Table, states: States, deadline: Deadline | None) -> None:
    pubsub.send(table_group(table.id), {"type": "table.changed", "states": states})
    if deadline and deadline.is_pause:
        # The sweep would get to it within a second; this only keeps the game's rhythm.
        turn = table.id, table.version
        circuit_breaker.attempt(
            lambda: current_app.send_task("games.advance", turn, eta=deadline.at, ignore_result=True),
            otherwise=lambda: None,
        )

"""Telling sockets about a commit. Nothing here has to arrive."""

from games.realtime import pubsub
from games.table.socket.state import States


def table_group(table_id: str) -> str:
    return f"table.{table_id}"


def changed(table_id: str, states: States) -> None:
    pubsub.send(table_group(table_id), {"type": "table.changed", "states": states})

"""Reaching all the pages that a player has open."""

from collections.abc import Iterable

from django.db import transaction

from games.realtime import pubsub


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def refresh_status(player_ids: Iterable[int | None]) -> None:
    """Once committed, have these players' pages look at their queues, tables and notices again."""
    groups = [player_group(player_id) for player_id in player_ids if player_id]

    def send_all() -> None:
        for group in groups:
            pubsub.send(group, {"type": "status.changed"})

    transaction.on_commit(send_all, robust=True)

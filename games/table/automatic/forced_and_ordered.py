"""Forced moves and standing orders. They commit with whatever set them off, so nobody waits."""

from typing import TYPE_CHECKING

from games.bots import orders
from games.engine.view import seat_view
from games.table.models import Mover

if TYPE_CHECKING:
    from games.table.change import Change


def play_on(change: "Change") -> None:
    forced = change.table.plays_forced
    while change.match.to_act is not None and not change.table.paused_at:
        seat = change.seats[change.match.to_act]
        if not seat.player or seat.mover != Mover.PLAYER or not (forced or seat.orders):
            return
        view = seat_view(change.match, seat.number)
        outcome = orders.follow(view, seat.orders, forced=forced, redeal=forced and seat.player.auto_redeal)
        seat.orders = outcome.orders
        if outcome.action is None:
            seat.dropped_order = outcome.dropped or seat.dropped_order
            return
        change.play(seat, outcome.action, automatic=True)

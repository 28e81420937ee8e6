"""A sensible player that goes by rules of thumb."""

from games.bots import stand_in
from games.engine.actions import Action, Bid
from games.engine.view import SeatView


def choose(view: SeatView) -> Action:
    """For the seat to act."""
    lowest = view.legal[0]
    if isinstance(lowest, Bid) and lowest.amount <= 60 + view.rules.marriage_points(view.hand):
        return lowest
    return stand_in.choose(view)

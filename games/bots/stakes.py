"""What each outcome of a deal is worth to a seat, in points, given the score."""

from games.engine.settlement import BARREL_CONTRACT
from games.engine.view import SeatView

WIN = 400  # the match itself


def wins_match(view: SeatView, seat: int, contract: int) -> bool:
    rules = view.rules
    if view.scores[seat] + contract < rules.target:
        return False
    if view.on_barrel[seat]:
        return contract >= BARREL_CONTRACT
    return not (rules.end_zone == "barrel" and rules.barrel_compulsory)


def kept(view: SeatView, seat: int, points: float) -> float:
    """As much of these points as the barrel lets a seat write down."""
    rules = view.rules
    return min(points, rules.end_zone_at - view.scores[seat]) if rules.end_zone == "barrel" else points


def declaring(view: SeatView, seat: int, contract: int, chance: float) -> float:
    """Playing for this contract, with this chance of making it."""
    made = WIN if wins_match(view, seat, contract) else kept(view, seat, contract)
    # On the barrel a try is spent whoever declares, so a failure may cost nothing more.
    free = view.on_barrel[seat] and view.rules.barrel_failure == "spends_try"
    return chance * made - (1 - chance) * (0 if free else contract)


def defending(view: SeatView, seat: int, points: float) -> float:
    """Being given these points in a deal that another declares."""
    return 0 if view.locked[seat] else kept(view, seat, points)

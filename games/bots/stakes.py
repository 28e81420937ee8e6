"""What each outcome of a deal is worth to a seat, in points, given the score."""

from math import ceil

from games.engine.scoring import Outcome, Role
from games.engine.settlement import Note, Standing, write_down
from games.engine.view import SeatView

WIN = 400  # the match itself


def written(view: SeatView, seat: int, role: Role, result: int) -> tuple[int, bool]:
    """What this result would add to the seat's score, and whether the seat would finish."""
    after, reasons = write_down(view.rules, Standing(view.scores[seat]), Outcome(role, result))
    # On the barrel a try is spent whoever declares, so its cost is not the result's.
    change = 0 if Note.TRY_SPENT in reasons else after.score - view.scores[seat]
    return change, Note.FINISHED in reasons


def declaring(view: SeatView, seat: int, contract: int, chance: float) -> float:
    """Playing for this contract, with this chance of making it."""
    gain, wins = written(view, seat, Role.DECLARER, contract)
    loss, _ = written(view, seat, Role.DECLARER, -contract)
    return chance * (WIN if wins else gain) + (1 - chance) * loss


def defending(view: SeatView, seat: int, points: float) -> float:
    """Being given these points in a deal that another declares."""
    return min(points, written(view, seat, Role.DEFENDER, ceil(points))[0])

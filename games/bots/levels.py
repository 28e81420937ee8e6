"""The three bots that people play against."""

from enum import StrEnum

from games.bots import beginner, rule_of_thumb
from games.engine.actions import Action
from games.engine.view import SeatView


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


def choose(level: str, view: SeatView, seed: int) -> Action:
    """For the seat to act. The expert's first call ever waits for it to be compiled: see `precompile`."""
    if level == Level.EXPERT:
        from games.bots.expert import appraisal  # numba is slow to import, so only on demand

        return appraisal.choose(view, seed)
    return beginner.choose(view) if level == Level.EASY else rule_of_thumb.choose(view)

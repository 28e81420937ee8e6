"""The bots that people play against."""

from enum import StrEnum
from typing import TYPE_CHECKING

from games.bots.heuristics import beginner, rule_of_thumb
from games.engine.actions import Action
from games.engine.view import SeatView

if TYPE_CHECKING:
    from games.bots.expert.appraisal import Effort


class Level(StrEnum):
    """From the weakest up."""

    EASY = "easy"
    MEDIUM = "medium"
    STRONG = "strong"
    EXPERT = "expert"

    @property
    def compiled(self) -> bool:
        """The expert's code plays it. Its first choice ever waits for that to compile: see `precompile`."""
        return self in (Level.STRONG, Level.EXPERT)


def effort_of(level: Level) -> "Effort":
    """Of a compiled level."""
    from games.bots.expert.appraisal import USUAL, Effort  # numba is slow to import, so only on demand

    return {Level.STRONG: Effort(samples=12, imagined=12, reads=False), Level.EXPERT: USUAL}[level]


def choose(level: str, view: SeatView, seed: int) -> Action:
    """For the seat to act."""
    if Level(level).compiled:
        from games.bots.expert import appraisal

        return appraisal.choose(view, seed, effort_of(Level(level)))
    return beginner.choose(view) if level == Level.EASY else rule_of_thumb.choose(view)

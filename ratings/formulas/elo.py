"""Pairwise Elo from final places."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

START = 1500.0


@dataclass(frozen=True, slots=True)
class Finisher:
    rating: float
    games: int  # played in the pool before this one
    place: int


def k_factor(games: int) -> int:
    return 60 if games < 10 else 40 if games < 20 else 20


def expected(rating: float, other: float) -> float:
    return 1 / (1 + math.pow(10, (other - rating) / 400))


def changes(finishers: Sequence[Finisher]) -> list[float]:
    """K × (2/N) × Σ(S − E) over the opponents. A player's tie with themselves adds nothing to the sum."""
    return [
        k_factor(one.games)
        * (2 / len(finishers))
        * sum(_score(one, other) - expected(one.rating, other.rating) for other in finishers)
        for one in finishers
    ]


def shown(rating: float) -> int:
    return math.floor(rating + 0.5)


def _score(one: Finisher, other: Finisher) -> float:
    return 0.5 if one.place == other.place else float(one.place < other.place)

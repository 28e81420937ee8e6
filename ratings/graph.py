"""A player's rating in each pool, as the points of a line."""

import math
from collections import defaultdict
from dataclasses import dataclass

from accounts.models import User
from ratings.models import Placing, Rating
from ratings.pools import Pool

WIDTH, HEIGHT = 300, 90
MOST_POINTS = 150
GRID = 50


@dataclass(frozen=True, slots=True)
class Graph:
    rating: Rating
    low: int
    high: int
    points: str  # for an SVG polyline


def graphs(player: User) -> list[Graph]:
    history: dict[str, list[float]] = defaultdict(list)
    placings = Placing.objects.counted().filter(player=player).order_by("result_id")
    for pool, before, after in placings.values_list("result__pool", "before", "after"):
        history[pool] += [after] if history[pool] else [before, after]
    ratings = {rating.pool: rating for rating in player.ratings.all()}
    return [_graph(ratings[pool], history[pool]) for pool in Pool.values if pool in ratings and history[pool]]


def _graph(rating: Rating, values: list[float]) -> Graph:
    low = math.floor(min(values) / GRID) * GRID
    high = max(math.ceil(max(values) / GRID) * GRID, low + GRID)
    last = len(values) - 1
    games = [*range(0, last, math.ceil(last / MOST_POINTS)), last]
    points = (f"{WIDTH * n / last:.1f},{HEIGHT * (high - values[n]) / (high - low):.1f}" for n in games)
    return Graph(rating, low, high, " ".join(points))

"""The scores after each deal, as the points of lines."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.review.deals import PlayedDeal

WIDTH, HEIGHT = 300, 140


@dataclass(frozen=True, slots=True)
class Graph:
    lines: list[tuple[str, int, str]]  # a name, the last score, and the points for an SVG polyline
    levels: list[tuple[int, int]]  # a score and its height
    ticks: list[tuple[int, int]]  # a deal's number and its distance across


def graph(deals: Sequence[PlayedDeal], names: Sequence[str]) -> Graph | None:
    rows = [deal.end.scores for deal in deals if deal.scored]
    if not rows:
        return None
    rows.insert(0, deals[0].dealt.scores)
    lowest, highest = min(map(min, rows)), max(map(max, rows))
    grid = _round_step((highest - lowest) / 5, 50)
    low = lowest // grid * grid
    high = max(math.ceil(highest / grid) * grid, low + grid)

    def across(deal: int) -> int:
        return round(WIDTH * deal / (len(rows) - 1))

    def down(score: int) -> int:
        return round(HEIGHT * (high - score) / (high - low))

    every = _round_step(len(rows) / 8, 1)
    return Graph(
        [
            (name, scores[-1], " ".join(f"{across(deal)},{down(score)}" for deal, score in enumerate(scores)))
            for name, scores in zip(names, zip(*rows, strict=True), strict=True)
        ],
        [(score, down(score)) for score in range(low, high + 1, grid)],
        [(deal, across(deal)) for deal in range(every, len(rows), every)],
    )


def _round_step(wanted: float, least: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return next(step for step in steps if step >= max(wanted, least))

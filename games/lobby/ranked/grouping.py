"""Which waiting players belong at one table. No database here."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import combinations

PROVISIONAL_SLACK = 200  # such a rating says little
NEAREST = 30  # opponents considered for each player, which bounds the search


@dataclass(frozen=True, slots=True)
class Widening:
    """The rating gap that a player accepts, as their wait grows."""

    start: int
    step: int
    every: timedelta

    def gap(self, waited: timedelta, *, ranked: bool) -> float:
        return self.start + self.step * (waited / self.every) + (0 if ranked else PROVISIONAL_SLACK)


LIVE = Widening(200, 10, timedelta(seconds=1))
DAYS = Widening(400, 200, timedelta(hours=1))


@dataclass(frozen=True, slots=True)
class Candidate:
    player: int
    rating: float
    gap: float


def groups(
    candidates: Sequence[Candidate], size: int, apart: Collection[frozenset[int]]
) -> Iterator[tuple[Candidate, ...]]:
    """Each candidate in turn gets the nearest opponents that suit them, and suit each other."""

    def suit(one: Candidate, other: Candidate) -> bool:
        near = abs(one.rating - other.rating) <= max(one.gap, other.gap)
        return near and frozenset((one.player, other.player)) not in apart

    waiting = list(candidates)
    while len(waiting) >= size:
        first = waiting.pop(0)
        nearest = sorted((c for c in waiting if suit(first, c)), key=lambda c: abs(c.rating - first.rating))
        for others in combinations(nearest[:NEAREST], size - 1):
            if all(suit(*pair) for pair in combinations(others, 2)):
                waiting = [candidate for candidate in waiting if candidate not in others]
                yield (first, *others)
                break

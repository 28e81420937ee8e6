"""A puzzle is a game between it and the solver. A solver's rating is the one after their last attempt."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from games.solo.puzzles.models import PuzzleAttempt
from ratings.formulas import elo

PROVISIONAL = 10  # attempts


@dataclass(frozen=True, slots=True)
class Solver:
    rating: float = elo.START
    tries: int = 0
    solved: int = 0

    @property
    def shown(self) -> int:
        return elo.shown(self.rating)

    @property
    def ranked(self) -> bool:
        return self.tries >= PROVISIONAL


def solver_of(player: User | None) -> Solver:
    if not player or not (last := _rated(player).last()):
        return Solver()
    assert last.after is not None
    return Solver(
        last.after, **_rated(player).aggregate(tries=Count("id"), solved=Count("id", filter=Q(solved=True)))
    )


def changes(solver: Solver, rating: float, tries: int, *, solved: bool) -> list[float]:
    """The solver's and the puzzle's."""
    return elo.changes(
        [elo.Finisher(solver.rating, solver.tries, 2 - solved), elo.Finisher(rating, tries, 1 + solved)]
    )


def rate_again(player: User) -> None:
    """From the start, against each puzzle's rating at the time. The puzzles' own stay as they are."""
    attempts, rating = list(_rated(player)), elo.START
    for tries, attempt in enumerate(attempts):
        assert attempt.against is not None
        attempt.before = rating
        rating += changes(Solver(rating, tries), attempt.against, 0, solved=attempt.solved)[0]
        attempt.after = rating
    PuzzleAttempt.objects.bulk_update(attempts, ["before", "after"], batch_size=200)


def _rated(player: User) -> QuerySet[PuzzleAttempt]:
    return player.puzzle_attempts.exclude(after=None).order_by("id")

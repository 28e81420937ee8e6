"""Everybody who has finished a day's deals or a challenge, with their places and percentiles."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q, QuerySet

from accounts.database.advisory_lock import advisory_lock
from games.solo.models import Contest, Sprint


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # equal totals share one
    percentile: int  # of the others, how many in a hundred did worse; one who did the same counts as half
    entrants: int


class Field:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest

    @property
    def sprints(self) -> QuerySet[Sprint]:
        """The best first."""
        listed = self.contest.sprints.filter(Q(player__is_active=True) | ~Q(bot=""), total__isnull=False)
        return listed.defer("record").select_related("player", "deals").order_by("-total", "id")

    @cached_property
    def _counts(self) -> dict[int, int]:
        """By total. There are only so many totals, however large the field."""
        return dict(self.sprints.order_by().values_list("total").annotate(Count("id")))

    def standing(self, total: int, *, entered: bool = True) -> Standing:
        """Without `entered`, where such a total would have stood."""
        above = sum(count for other, count in self._counts.items() if other > total)
        return self._standing(above, level=self._counts.get(total, 0) + (not entered), extra=not entered)

    def with_standings(self, sprints: Iterable[Sprint]) -> list[tuple[Sprint, Standing]]:
        return [(sprint, self.standing(sprint.total)) for sprint in sprints if sprint.total is not None]

    def store_percentiles(self) -> None:
        """For the week's and the month's standings, which add them up. Only those that change are written."""
        finished = self.contest.sprints.filter(total__isnull=False)
        placed = finished.exclude(percentile=None)
        # A sprint with none is what asks for this. So all is stored or nothing, and whoever finishes
        # meanwhile is left without, to ask again.
        with advisory_lock("percentiles"):
            finished.filter(percentile=None).update(percentile=0)
            stored = set(placed.order_by().values_list("total", "percentile").distinct())
            above, right = 0, {}
            for total, count in sorted(self._counts.items(), reverse=True):
                right[total] = self._standing(above, count).percentile
                above += count
            totals = defaultdict(set)
            for had, old in stored:
                if had in right and right[had] != old:
                    totals[right[had]].add(had)
            for percentile, same in totals.items():
                placed.filter(total__in=same).update(percentile=percentile)

    def _standing(self, above: int, level: int, *, extra: bool = False) -> Standing:
        level = max(level, 1)  # one who finished since the count
        entrants = max(self._entrants + extra, above + level)
        below = entrants - above - level
        percentile = round(100 * (below + (level - 1) / 2) / (entrants - 1)) if entrants > 1 else 50
        return Standing(above + 1, percentile, entrants)

    @cached_property
    def _entrants(self) -> int:
        return sum(self._counts.values())

"""A week's and a month's standings: each day's percentile, added up."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import Count, Sum

from accounts.models import User
from games.solo.models import Sprint

# Adding up a month reads every attempt in it, so each process keeps the sums of a large field for a while.
MANY = 200  # players
kept = LocMemCache("standings", {"TIMEOUT": 5 * 60, "OPTIONS": {"MAX_ENTRIES": 50}})


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date

    @classmethod
    def week_of(cls, day: date) -> "Period":
        monday = day - timedelta(days=day.weekday())
        return cls(monday, monday + timedelta(days=6))

    @classmethod
    def month_of(cls, day: date) -> "Period":
        return cls(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))

    @property
    def before(self) -> date:
        return self.first - timedelta(days=1)

    @property
    def after(self) -> date:
        return self.last + timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Row:
    place: int
    player: User
    points: int
    days: int


def top(period: Period, preset: str, count: int) -> list[Row]:
    found = _sums(period, preset)[:count]
    players = User.objects.filter(is_active=True).in_bulk([player for player, _, _ in found])
    all_points = [points for _, points, _ in found]
    return [
        Row(all_points.index(points) + 1, players[player], points, days)
        for player, points, days in found
        if player in players
    ]


def row_of(player: User, period: Period, preset: str) -> Row | None:
    sums = _sums(period, preset)
    for one, points, days in sums:
        if one == player.pk:
            return Row(sum(other > points for _, other, _ in sums) + 1, player, points, days)
    return None


def _sums(period: Period, preset: str) -> list[tuple[int, int, int]]:
    """Each player's id, points and days, the best first."""
    key = f"{preset}:{period.first}:{period.last}"
    sums: list[tuple[int, int, int]] | None = kept.get(key)
    if sums is None:
        sprints = Sprint.objects.filter(day__preset=preset, day__date__range=(period.first, period.last))
        placed = sprints.filter(player__is_active=True, percentile__isnull=False)
        added = placed.values("player").annotate(points=Sum("percentile"), days=Count("id"))
        sums = list(added.order_by("-points", "days", "player").values_list("player", "points", "days"))
        if len(sums) >= MANY:
            kept.set(key, sums)
    return sums

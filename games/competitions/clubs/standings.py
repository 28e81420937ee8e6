"""A club's standings. They are added up at each look, so that no total can outlive a result or a name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import TypeVar

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum

from accounts.models import User
from games.competitions.clubs.models import Club, ClubMatch, ClubPlacing
from games.solo.daily.days import utc_today
from games.solo.models import Day, Sprint
from games.solo.sprints.field import Field
from ratings.models import Result

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Season:
    """Whole months by UTC, counted from January."""

    first: date
    after: date

    @classmethod
    def of(cls, club: Club, day: date) -> "Season":
        start = (day.month - 1) // club.season_months * club.season_months
        years, month = divmod(start + club.season_months, 12)
        return cls(date(day.year, start + 1, 1), date(day.year + years, month + 1, 1))

    @property
    def last(self) -> date:
        return self.after - timedelta(days=1)

    @property
    def before(self) -> date:
        return self.first - timedelta(days=1)

    @property
    def is_over(self) -> bool:
        return self.after <= utc_today()


@dataclass(frozen=True, slots=True)
class Row:
    player: User
    points: int
    won: int
    matches: int


def matches_of(club: Club, season: Season | None) -> QuerySet[ClubMatch]:
    """Counted or not, each saying whether a moderator has `voided` it."""
    matches = club.matches.exclude(state=ClubMatch.State.OFFERED)
    if season:
        start, end = (datetime.combine(day, time(), UTC) for day in (season.first, season.after))
        matches = matches.filter(played_at__gte=start, played_at__lt=end)
    return matches.annotate(voided=Exists(Result.objects.filter(match=OuterRef("table"), voided=True)))


def standings(club: Club, season: Season | None) -> list[tuple[int, Row]]:
    """Today's members who have played: by points, then wins, then fewer matches."""
    counted = matches_of(club, season).filter(Q(voided=False), state=ClubMatch.State.COUNTED)
    placings = ClubPlacing.objects.filter(match__in=counted.values("pk")).order_by().values("player")
    sums = placings.annotate(total=Sum("points"), won=Count("id", filter=Q(place=1)), played=Count("id"))
    members = club.members().in_bulk()
    rows = [
        Row(members[player], points, won, matches)
        for player, points, won, matches in sums.values_list("player", "total", "won", "played")
        if player in members
    ]
    rows.sort(key=lambda row: (-row.points, -row.won, row.matches, row.player.name_key))
    return list(_placed((row, (row.points, row.won, row.matches)) for row in rows))


def of_day(club: Club, day: Day | None) -> list[tuple[int, Sprint]]:
    """The members' rows of the day's own table, which holds finished attempts only, and no card."""
    sprints = Field(day).sprints.filter(player__in=club.members()) if day else ()
    return list(_placed((sprint, sprint.total) for sprint in sprints))


def _placed(best_first: Iterable[tuple[T, object]]) -> Iterator[tuple[int, T]]:
    """Equal results share a place."""
    place, last = 0, object()
    for number, (row, result) in enumerate(best_first, 1):
        if result != last:
            place, last = number, result
        yield place, row

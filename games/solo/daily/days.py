"""The day's deals. A day is a UTC day for everybody, so that all play the same cards at the same time."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from accounts.models import User
from games.bots.sprint import DEALS
from games.lobby.rooms.starting import lobby_lock
from games.solo.models import Day, DealSet, Sprint
from games.solo.sprints import scoring

ONE_DAY = timedelta(days=1)
NEAR_PAR = 15  # in one deal


@dataclass(frozen=True, slots=True)
class Cell:
    """Of the calendar."""

    date: date
    day: Day | None
    sprint: Sprint | None


def utc_today() -> date:
    return timezone.now().astimezone(UTC).date()


def today(preset: str) -> Day:
    now = utc_today()
    days = Day.objects.filter(date=now, preset=preset).select_related("deals")
    if day := days.first():
        return day
    with lobby_lock():
        closes_at = datetime.combine(now + ONE_DAY, time(), UTC)
        return days.first() or Day.objects.create(
            date=now, preset=preset, deals=DealSet.shuffle(preset), closes_at=closes_at
        )


def streak(player: User) -> int:
    """Days in a row, under either rules, played to the end. Today is not missed until it is over."""
    played = player.sprints.filter(day__isnull=False, total__isnull=False, played=DEALS)
    length, expected = 0, utc_today()
    for day in played.order_by("-day__date").values_list("day__date", flat=True).distinct():
        if day != expected and (length or day != expected - ONE_DAY):
            break
        length, expected = length + 1, day - ONE_DAY
    return length


def calendar(month: date, preset: str, player: User | None) -> list[list[Cell | None]]:
    """Weeks from Monday, with None for the days of other months."""
    days = Day.objects.filter(preset=preset, date__year=month.year, date__month=month.month)
    by_date = {day.date: day for day in days}
    attempts = player.sprints.filter(day__in=days).select_related("day", "deals") if player else ()
    own = {sprint.day.date: sprint for sprint in attempts if sprint.day}
    return [
        [Cell(one, by_date.get(one), own.get(one)) if one.month == month.month else None for one in week]
        for week in Calendar().monthdatescalendar(month.year, month.month)
    ]


def squares(sprint: Sprint) -> str:
    """Each deal against par. That tells nothing of the cards, for par has their luck in it."""
    scores = [deal.score or 0 for deal in scoring.scored(sprint)]
    return "".join("🟩" if score > NEAR_PAR else "🟥" if score < -NEAR_PAR else "🟨" for score in scores)

"""Leaderboards: the ranked players in order, then the provisional ones.

The bands say how many players are above a whole point, so a rank or a deep page counts ratings only within
one point, however long the board is.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from django.db.models import QuerySet, Sum, Window
from django.utils import timezone

from accounts.models import User
from ratings.formulas import elo
from ratings.formulas.ladder import LANDMARKS
from ratings.models import ALL_TIME, Band, Rating, Section, month_of


@dataclass(frozen=True, slots=True)
class Row:
    rank: int | None  # None while provisional
    rating: Rating
    games: int  # in the period
    merit: int  # what the board is ordered by


@dataclass(frozen=True, slots=True)
class Landmark:
    """A bot, shown among the players. It takes no rank."""

    level: str
    merit: int


class Board(Sequence[Row]):
    """Read on demand, so take a slice rather than iterate."""

    def __init__(self, pool: str, period: str) -> None:
        ratings = Rating.objects.filter(pool=pool)
        self._ratings = ratings if period == ALL_TIME else ratings.filter(month=period)
        self._merit, self._games = ("value", "games") if period == ALL_TIME else ("month_gain", "month_games")
        self._bands = Band.objects.filter(pool=pool, period=period)

    def __len__(self) -> int:
        return _players_in(self._bands)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, int):
            return self._rows(index, 1)[0]
        return self._rows(index.start or 0, index.stop - (index.start or 0))

    def _rows(self, start: int, wanted: int) -> list[Row]:
        section, ceiling, skip = self._find(start) if start else (Section.RANKED, None, 0)
        ratings = self._read(self._section(section, below=ceiling), skip, wanted)
        if section == Section.RANKED and len(ratings) < wanted:
            ratings += self._read(self._section(Section.PROVISIONAL), 0, wanted - len(ratings))
        # An account that was closed without telling the ledger leaves a gap, but is not shown.
        return [
            self._row(rating, rank)
            for rank, rating in enumerate(ratings, start + 1)
            if rating.player.is_active
        ]

    def row_of(self, player: User | None) -> Row | None:
        shown = self._ratings.exclude(section=Section.HIDDEN).select_related("player")
        if not (own := player and shown.filter(player=player).first()):
            return None
        return self._row(own, self._ahead_of(own) + 1 if own.ranked else None)

    def place_for(self, rating: float) -> int:
        """That a newcomer with this rating would take on a board of all time."""
        return self._ahead_of(Rating(value=rating, player_id=0)) + 1

    def _ahead_of(self, own: Rating) -> int:
        merit = getattr(own, self._merit)
        above = self._bands.filter(section=Section.RANKED, points__gt=math.floor(merit))
        near = self._section(Section.RANKED, below=math.floor(merit) + 1).filter(
            **{f"{self._merit}__gte": merit}
        )
        return _players_in(above) + near.exclude(**{self._merit: merit}, player__gte=own.player_id).count()

    def _find(self, place: int) -> tuple[int, int | None, int]:
        """For a place counted from 0: its section, the ceiling of its band, and its place in the band."""
        order = ("section", "-points")
        bands = self._bands.annotate(so_far=Window(Sum("players"), order_by=order))
        if band := bands.filter(so_far__gt=place).order_by(*order).first():
            return band.section, band.points + 1, place - (band.so_far - band.players)
        return Section.PROVISIONAL, None, place  # past the end

    def _section(self, section: int, below: int | None = None) -> QuerySet[Rating]:
        ratings = self._ratings.filter(section=section)
        return ratings if below is None else ratings.filter(**{f"{self._merit}__lt": below})

    def _read(self, ratings: QuerySet[Rating], skip: int, wanted: int) -> list[Rating]:
        # Chosen apart, so that no player is fetched for the rows that are skipped.
        order = (f"-{self._merit}", "player")
        chosen = ratings.order_by(*order).values("pk")[skip : skip + wanted]
        return list(Rating.objects.filter(pk__in=chosen).select_related("player").order_by(*order))

    def _row(self, rating: Rating, rank: int | None) -> Row:
        games, merit = getattr(rating, self._games), getattr(rating, self._merit)
        return Row(rank if rating.ranked else None, rating, games, elo.shown(merit))


def all_time(pool: str) -> Board:
    """By rating."""
    return Board(pool, ALL_TIME)


def this_month(pool: str) -> Board:
    """By rating gained since the month began, in UTC: a race that anybody can win."""
    return Board(pool, month_of(timezone.now()))


def with_landmarks(pool: str, rows: Sequence[Row]) -> list[Row | Landmark]:
    """For rows of all time. A ladder's bots stand on every page, so that any page has a scale."""
    if not (bots := LANDMARKS.get(pool)):
        return list(rows)
    mixed: list[Row | Landmark] = [*rows, *(Landmark(*bot) for bot in bots.items())]
    return sorted(mixed, key=lambda row: -row.merit)


def _players_in(bands: QuerySet[Band]) -> int:
    total: int = bands.aggregate(total=Sum("players", default=0))["total"]
    return total

"""Leaderboards: the ranked players in order, then the provisional ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, ExpressionWrapper, F, Q, QuerySet, Sum
from django.db.models.fields import BooleanField
from django.utils import timezone

from accounts.models import User
from ratings import elo
from ratings.models import GAMES_TO_BE_RANKED, Rating


@dataclass(frozen=True, slots=True)
class Row:
    rank: int | None  # None while provisional
    rating: Rating
    games: int  # in the period
    merit: int  # what the board is ordered by


def all_time(pool: str) -> QuerySet[Any]:
    """By rating."""
    return _in_order(Rating.objects.filter(pool=pool).annotate(merit=F("value"), played=F("games")))


def this_month(pool: str) -> QuerySet[Any]:
    """By rating gained since the month began, in UTC: a race that anybody can win."""
    first = timezone.now().replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    ratings = Rating.objects.filter(
        pool=pool,
        player__placings__result__pool=pool,
        player__placings__result__played_at__gte=first,
        player__placings__result__voided=False,
    )
    gain = Sum(F("player__placings__after") - F("player__placings__before"))
    return _in_order(ratings.annotate(merit=gain, played=Count("player__placings")))


def rows(ratings: Iterable[Any], first_rank: int = 1) -> list[Row]:
    return [
        Row(rank if rating.ranked else None, rating, rating.played, elo.shown(rating.merit))
        for rank, rating in enumerate(ratings, first_rank)
    ]


def own_row(board: QuerySet[Any], player: User | None) -> Row | None:
    if not (own := player and board.filter(player=player).first()):
        return None
    ahead = Q(merit__gt=own.merit) | Q(merit=own.merit, player__lt=own.player_id)
    return rows([own], board.filter(is_ranked=True).filter(ahead).exclude(pk=own.pk).count() + 1)[0]


def _in_order(ratings: QuerySet[Any]) -> QuerySet[Any]:
    is_ranked = ExpressionWrapper(Q(queue_games__gte=GAMES_TO_BE_RANKED), BooleanField())
    listed: QuerySet[Any] = ratings.filter(player__is_active=True).annotate(is_ranked=is_ranked)
    return listed.select_related("player").order_by("-is_ranked", "-merit", "player")

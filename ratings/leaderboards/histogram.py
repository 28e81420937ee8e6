"""Keeping count of the players at each whole point of each board. Callers hold the ledger's lock."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ratings.models import ALL_TIME, Band, Rating, Section

_BATCH = 1000


class Spot(NamedTuple):
    """Which of a pool's bands."""

    period: str
    section: int
    points: int


def take(ratings: Iterable[Rating]) -> Counter[Spot]:
    spots: Counter[Spot] = Counter()
    for rating in ratings:
        if rating.section != Section.HIDDEN:
            spots[Spot(ALL_TIME, rating.section, math.floor(rating.value))] += 1
            if rating.month:
                spots[Spot(rating.month, rating.section, math.floor(rating.month_gain))] += 1
    return spots


def move(pool: str, *, left: Counter[Spot], entered: Counter[Spot]) -> None:
    spots = sorted((left - entered) | (entered - left))
    if not spots:
        return
    near = Band.objects.filter(
        pool=pool,
        period__in={spot.period for spot in spots},
        section__in={spot.section for spot in spots},
        points__in={spot.points for spot in spots},
    )
    players = Counter({Spot(band.period, band.section, band.points): band.players for band in near})
    # Never below none: a count that has gone wrong must not stop a match from ending.
    players = players + entered - left
    Band.objects.bulk_create(
        [Band(pool=pool, players=players[spot], **spot._asdict()) for spot in spots],
        update_conflicts=True,
        unique_fields=["pool", *Spot._fields],
        update_fields=["players"],
    )
    if not all(players[spot] for spot in spots):
        near.filter(players=0).delete()


def recount(pool: str) -> None:
    spots = take(Rating.objects.filter(pool=pool).iterator(_BATCH))
    Band.objects.filter(pool=pool).delete()
    bands = (Band(pool=pool, players=spots[spot], **spot._asdict()) for spot in sorted(spots))
    Band.objects.bulk_create(bands, _BATCH)

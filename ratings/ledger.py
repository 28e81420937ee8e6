"""Writing results into the ledger, and reading what they did."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from accounts.database.advisory_lock import advisory_lock
from accounts.database.prepared import prepared
from accounts.models import User
from ratings import applying, rebuilding
from ratings.leaderboards import histogram
from ratings.models import Placing, Rating, Result
from ratings.pools import Pool


def record_result(
    match: str, pool: str, places: Mapping[int, int], *, from_queue: bool, played_at: datetime
) -> None:
    """Rate a match from its places by player id. A match already in the ledger changes nothing."""
    result = Result(match=match, pool=pool, from_queue=from_queue, played_at=played_at)
    _record(result, [Placing(player_id=player, place=place) for player, place in places.items()])


def record_sprint(
    match: str, pool: str, player: int, *, place: int, score: float, bots_version: int, played_at: datetime
) -> None:
    """Rate a sprint from its mean score a deal against par. One already in the ledger changes nothing."""
    result = Result(match=match, pool=pool, from_queue=False, played_at=played_at, bots_version=bots_version)
    _record(result, [Placing(player_id=player, place=place, score=score)])


def relist(player: User) -> None:
    """Take a player off the leaderboards, or put them back: call this after saving `is_active`."""
    with advisory_lock("ledger"):
        for rating in Rating.objects.filter(player=player):
            applying.store(rating.pool, [rating])


def set_voided(results: QuerySet[Result], voided: bool) -> None:
    """The results are marked at once. The ratings of a pool of more than one batch follow in the worker."""
    with advisory_lock("ledger"):
        changing = results.exclude(voided=voided)
        pool_of = dict(changing.values_list("match", "pool"))
        pools = set(pool_of.values())
        changing.update(voided=voided)
        for handle in map(import_string, settings.VOIDING_HANDLERS):
            handle(pool_of.keys(), voided)
        for pool in pools:
            rebuilding.ask(pool)
    for pool in pools:
        if not Result.objects.filter(pool=pool)[rebuilding.BATCH :].exists():
            rebuilding.Replay(pool).run()


def rebuild(pools: Iterable[str] = Pool.values) -> int:
    """Work out these pools' ratings and bands afresh, here and now. Returns how many results counted."""
    counted = 0
    for pool in pools:
        rebuilding.Replay(pool).run()
        with advisory_lock("ledger"):
            histogram.recount(pool)
        counted += Result.objects.filter(pool=pool, voided=False).count()
    return counted


@prepared
def ratings_of(player_ids: Collection[int]) -> QuerySet[Rating]:
    """In every pool."""
    return Rating.objects.filter(player__in=player_ids)


def current_ratings(pool: str, players: Iterable[int]) -> dict[int, Rating]:
    """By player id, in the order given. Someone new to the pool gets an unsaved starting rating."""
    ratings = {player: Rating(player_id=player, pool=pool) for player in players}
    return ratings | {r.player_id: r for r in Rating.objects.filter(pool=pool, player__in=ratings)}


def placings_of(match: str) -> dict[int, Placing]:
    """By player id; empty if the match is unrated or was voided."""
    return {p.player_id: p for p in Placing.objects.counted().filter(result__match=match)}


def is_voided(match: str) -> bool:
    return Result.objects.filter(match=match, voided=True).exists()


def _record(result: Result, placings: list[Placing]) -> None:
    with advisory_lock("ledger"):
        if Result.objects.filter(match=result.match).exists():
            return
        result.save()
        for placing in placings:
            placing.result = result
        ratings = current_ratings(result.pool, [placing.player_id for placing in placings])
        applying.apply(result, placings, ratings)
        Placing.objects.bulk_create(placings)
        applying.store(result.pool, ratings.values())

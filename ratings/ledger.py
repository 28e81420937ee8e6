"""Writing results into the ledger, and reading what they did."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from django.db.models import QuerySet

from accounts.advisory_lock import advisory_lock
from accounts.models import User
from ratings import elo, histogram
from ratings.models import Placing, Rating, Result, Section, month_of
from ratings.pools import Pool

_BATCH = 1000


def record_result(
    match: str, pool: str, places: Mapping[int, int], *, from_queue: bool, played_at: datetime
) -> None:
    """Rate a match from its places by player id. A match already in the ledger changes nothing."""
    with advisory_lock("ledger"):
        result, new = Result.objects.get_or_create(
            match=match, defaults={"pool": pool, "from_queue": from_queue, "played_at": played_at}
        )
        if not new:
            return
        ratings = current_ratings(pool, places)
        placings = [Placing(result=result, player_id=player, place=place) for player, place in places.items()]
        were = histogram.take(rating for rating in ratings.values() if rating.pk)
        _apply(result, placings, ratings)
        Placing.objects.bulk_create(placings)
        _save(pool, ratings.values(), were, _inactive(User.objects.filter(pk__in=places)))


def relist(player: User) -> None:
    """Take a player off the leaderboards, or put them back: call this after saving `is_active`."""
    with advisory_lock("ledger"):
        hidden = _inactive(User.objects.filter(pk=player.pk))
        for rating in Rating.objects.filter(player=player):
            _save(rating.pool, [rating], histogram.take([rating]), hidden)


def set_voided(results: QuerySet[Result], voided: bool) -> None:
    with advisory_lock("ledger"):
        pools = set(results.values_list("pool", flat=True))
        results.update(voided=voided)
        rebuild(pools)


def rebuild(pools: Iterable[str] = Pool.values) -> int:
    """Work out these pools' ratings afresh, leaving out voided results. Returns how many results counted."""
    with advisory_lock("ledger"):
        return sum(_rebuild(pool) for pool in pools)


def current_ratings(pool: str, players: Iterable[int]) -> dict[int, Rating]:
    """By player id, in the order given. Someone new to the pool gets an unsaved starting rating."""
    ratings = {player: Rating(player_id=player, pool=pool) for player in players}
    return ratings | {r.player_id: r for r in Rating.objects.filter(pool=pool, player__in=ratings)}


def placings_of(match: str) -> dict[int, Placing]:
    """By player id; empty if the match is unrated or was voided."""
    return {p.player_id: p for p in Placing.objects.counted().filter(result__match=match)}


def _rebuild(pool: str) -> int:
    ratings: dict[int, Rating] = defaultdict(lambda: Rating(pool=pool))
    results = Result.objects.filter(pool=pool, voided=False).order_by("id").prefetch_related("placings")
    moved = []
    for result in results.iterator(_BATCH):
        placings = list(result.placings.all())
        stored = [(placing.before, placing.after) for placing in placings]
        _apply(result, placings, ratings)
        moved += [p for p, was in zip(placings, stored, strict=True) if (p.before, p.after) != was]
    Placing.objects.bulk_update(moved, ["before", "after"], _BATCH)
    hidden = _inactive(User.objects.filter(is_guest=False))
    for player, rating in ratings.items():
        rating.player_id = player
        rating.section = _section(rating, hidden)
    Rating.objects.filter(pool=pool).delete()
    Rating.objects.bulk_create(ratings.values(), _BATCH)
    histogram.recount(pool)
    return results.count()


def _save(
    pool: str, ratings: Collection[Rating], were: Counter[histogram.Spot], hidden: Collection[int]
) -> None:
    for rating in ratings:
        rating.section = _section(rating, hidden)
        rating.save()
    histogram.move(pool, left=were, entered=histogram.take(ratings))


def _inactive(players: QuerySet[User]) -> set[int]:
    return set(players.filter(is_active=False).values_list("pk", flat=True))


def _section(rating: Rating, hidden: Collection[int]) -> Section:
    if rating.player_id in hidden:
        return Section.HIDDEN
    return Section.RANKED if rating.ranked else Section.PROVISIONAL


def _apply(result: Result, placings: Sequence[Placing], by_player: Mapping[int, Rating]) -> None:
    ratings = [by_player[placing.player_id] for placing in placings]
    changes = elo.changes(
        [elo.Finisher(r.value, r.games, p.place) for r, p in zip(ratings, placings, strict=True)]
    )
    # New accounts cost nothing, so a ranked player must not be able to pick them and feed on them.
    handpicked = not result.from_queue and not all(rating.ranked for rating in ratings)
    for rating, placing, change in zip(ratings, placings, changes, strict=True):
        placing.before = rating.value
        placing.after = rating.value = rating.value + (
            min(change, 0) if handpicked and rating.ranked else change
        )
        rating.games += 1
        rating.queue_games += result.from_queue
        _add_to_month(rating, month_of(result.played_at), placing.after - placing.before)


def _add_to_month(rating: Rating, month: str, gain: float) -> None:
    if month > rating.month:
        rating.month, rating.month_gain, rating.month_games = month, 0, 0
    if month == rating.month:  # around midnight, last month's result can follow this month's
        rating.month_gain += gain
        rating.month_games += 1

"""What one result does to its players' ratings, and how ratings are stored."""

from collections.abc import Collection, Mapping, Sequence

from accounts.models import User
from ratings.formulas import elo, ladder
from ratings.leaderboards import histogram
from ratings.models import Placing, Rating, Result, Section, month_of
from ratings.pools import is_ladder

_WORKED_OUT = ["value", "games", "queue_games", "section", "month", "month_gain", "month_games"]


def apply(result: Result, placings: Sequence[Placing], by_player: Mapping[int, Rating]) -> None:
    """Alters the placings and the ratings, and saves neither."""
    ratings = [by_player[placing.player_id] for placing in placings]
    changes = (_of_sprint if is_ladder(result.pool) else _of_match)(result, placings, ratings)
    for rating, placing, change in zip(ratings, placings, changes, strict=True):
        placing.before = rating.value
        placing.after = rating.value = rating.value + change
        rating.games += 1
        rating.queue_games += result.from_queue
        _add_to_month(rating, month_of(result.played_at), placing.after - placing.before)


def store(pool: str, ratings: Collection[Rating]) -> None:
    """In place of these players' rows, and with the bands. The caller holds the ledger's lock."""
    players = [rating.player_id for rating in ratings]
    stored = Rating.objects.filter(pool=pool, player__in=players)
    were = histogram.take(stored)
    hidden = set(User.objects.filter(pk__in=players, is_active=False).values_list("pk", flat=True))
    rows = []
    for rating in ratings:
        if rating.games:
            rating.pool = pool
            rating.section = _section(rating, hidden)
            values = {field: getattr(rating, field) for field in _WORKED_OUT}
            rows.append(Rating(player_id=rating.player_id, pool=pool, **values))
    Rating.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["player", "pool"], update_fields=_WORKED_OUT
    )
    if unrated := [rating.player_id for rating in ratings if not rating.games]:  # every result was voided
        stored.filter(player__in=unrated).delete()
    histogram.move(pool, left=were, entered=histogram.take(rows))


def _of_match(result: Result, placings: Sequence[Placing], ratings: Sequence[Rating]) -> list[float]:
    changes = elo.changes(
        [elo.Finisher(r.value, r.games, p.place) for r, p in zip(ratings, placings, strict=True)]
    )
    if result.from_queue or all(rating.ranked for rating in ratings):
        return changes
    # New accounts cost nothing, so a ranked player must not be able to pick them and feed on them.
    return [min(change, 0) if r.ranked else change for r, change in zip(ratings, changes, strict=True)]


def _of_sprint(result: Result, placings: Sequence[Placing], ratings: Sequence[Rating]) -> list[float]:
    [placing], [rating] = placings, ratings
    assert placing.score is not None
    assert result.bots_version is not None
    return [ladder.change(rating.value, rating.games, ladder.performance(placing.score, result.bots_version))]


def _section(rating: Rating, hidden: Collection[int]) -> Section:
    if rating.player_id in hidden:
        return Section.HIDDEN
    return Section.RANKED if rating.ranked else Section.PROVISIONAL


def _add_to_month(rating: Rating, month: str, gain: float) -> None:
    if month > rating.month:
        rating.month, rating.month_gain, rating.month_games = month, 0, 0
    if month == rating.month:  # around midnight, last month's result can follow this month's
        rating.month_gain += gain
        rating.month_games += 1

from collections.abc import Collection

from django.db.models import Q, QuerySet

from accounts.database.prepared import prepared
from accounts.models import Block, User


def avoided_by(player: User) -> set[int]:
    """The ids of those whom this player blocks or is blocked by."""
    return {other for pair in _blocks_of([player.pk]) for other in pair} - {player.pk}


def blocked_pairs(player_ids: Collection[int]) -> set[frozenset[int]]:
    blocks = Block.objects.filter(by__in=player_ids, blocked__in=player_ids)
    return {frozenset(pair) for pair in blocks.values_list("by", "blocked")}


def blocks_around(player_ids: Collection[int]) -> set[tuple[int, int]]:
    """Each of these players, paired with each whom they block or are blocked by."""
    both_ways = (way for pair in _blocks_of(player_ids) for way in (pair, pair[::-1]))
    return {(one, other) for one, other in both_ways if one in player_ids}


@prepared
def _blocks_of(player_ids: Collection[int]) -> QuerySet[Block, tuple[int, int]]:
    return Block.objects.filter(Q(by__in=player_ids) | Q(blocked__in=player_ids)).values_list("by", "blocked")

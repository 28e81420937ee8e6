"""The cap on rated games between the same opponents."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import timedelta
from itertools import combinations

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.refusals import RefusedError
from games.table.models import Seat, Status


def capped_pairs(player_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs who have begun as many rated games together in the last 24 hours as they may."""
    seats = Seat.objects.filter(
        player__in=player_ids,
        table__status__in=(Status.PLAYING, Status.FINISHED),
        table__started_at__gt=timezone.now() - timedelta(days=1),
    ).exclude(table__pool="")
    tables = defaultdict(list)
    for table, player in seats.values_list("table", "player"):
        tables[table].append(player)
    met = Counter(frozenset(pair) for players in tables.values() for pair in combinations(players, 2))
    return {pair for pair, games in met.items() if games >= settings.RATED_GAMES_A_DAY}


def check_may_be_rated(player_ids: Collection[int]) -> None:
    if capped_pairs(player_ids):
        raise RefusedError(
            "capped",
            _("You two have played all the rated games allowed in a day. You can still play unrated."),
        )

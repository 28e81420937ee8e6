"""Apart from the columns' migration: PostgreSQL cannot alter a table and write to it in one transaction."""

import math
from collections import Counter
from datetime import UTC
from itertools import groupby
from typing import Any

from django.db import migrations

RANKED, PROVISIONAL, HIDDEN = 1, 2, 3
GAMES_TO_BE_RANKED = 10
BATCH = 1000


def fill(apps: Any, editor: Any) -> None:
    ratings, placings, bands = (
        apps.get_model("ratings", name).objects.db_manager(editor.connection.alias)
        for name in ("Rating", "Placing", "Band")
    )
    ratings.filter(queue_games__gte=GAMES_TO_BE_RANKED).update(section=RANKED)
    ratings.filter(player__is_active=False).update(section=HIDDEN)

    counted = placings.filter(result__voided=False).order_by("player", "result__pool", "result_id")
    rows = counted.values_list("player", "result__pool", "result__played_at", "before", "after")
    for (player, pool), own in groupby(rows.iterator(BATCH), lambda row: row[:2]):
        games = [(f"{at.astimezone(UTC):%Y-%m}", after - before) for _, _, at, before, after in own]
        latest, _ = max(games)
        gains = [gain for month, gain in games if month == latest]
        ratings.filter(player=player, pool=pool).update(
            month=latest, month_gain=sum(gains), month_games=len(gains)
        )

    spots: Counter[tuple[str, str, int, int]] = Counter()
    for rating in ratings.exclude(section=HIDDEN).iterator(BATCH):
        spots[rating.pool, "", rating.section, math.floor(rating.value)] += 1
        if rating.month:
            spots[rating.pool, rating.month, rating.section, math.floor(rating.month_gain)] += 1
    bands.all().delete()
    bands.bulk_create(
        (
            bands.model(pool=pool, period=period, section=section, points=points, players=players)
            for (pool, period, section, points), players in sorted(spots.items())
        ),
        BATCH,
    )


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_board_columns_and_bands")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

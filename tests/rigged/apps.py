import os
import random
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from django.apps import AppConfig

_chance = cache(random.Random)


class Rigged(AppConfig):
    name = "tests.rigged"

    def ready(self):
        from games.lobby.terms import POOLS
        from games.table import models

        models.secrets = SimpleNamespace(token_hex=_secret)
        duel = POOLS["duel"]
        POOLS["duel"] = replace(duel, rules=replace(duel.rules, deal_limit=1))


def _secret(size):
    """The same on every run, whichever tests came before."""
    return _chance(Path(os.environ["SEED_FILE"]).read_text()).randbytes(size).hex()

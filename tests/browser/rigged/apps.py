import os
import random
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from django.apps import AppConfig

_chance = cache(random.Random)


class Rigged(AppConfig):
    name = "tests.browser.rigged"

    def ready(self):
        from games.table import models

        models.secrets = SimpleNamespace(token_hex=_secret)


def _secret(size):
    """The same on every run, whichever tests came before."""
    return _chance(Path(os.environ["SEED_FILE"]).read_text()).randbytes(size).hex()

from django.db import models
from django.utils.translation import gettext_lazy as _


class Pool(models.TextChoices):
    """Each pool has its own queue, rating and leaderboard."""

    CLASSIC = "classic", _("Classic")
    POLISH = "polish", _("Polish")
    DUEL = "duel", _("Duel")
    SHORT_DAILY = "short-daily", _("Short, over days")
    DUEL_DAILY = "duel-daily", _("Duel, over days")

from django.db import models

from accounts.models import User
from ratings import elo
from ratings.pools import Pool

GAMES_TO_BE_RANKED = 10


class Result(models.Model):
    """A rated match in the ledger. Ratings are these rows, applied in the order of their ids."""

    match = models.CharField(max_length=32, unique=True)  # unique, so a result counts once
    pool = models.CharField(max_length=16, choices=Pool)
    from_queue = models.BooleanField()
    played_at = models.DateTimeField()
    voided = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["pool", "played_at"], name="result_by_date")]

    def __str__(self) -> str:
        return f"{self.pool} {self.match}"


class Placings(models.QuerySet["Placing"]):
    def counted(self) -> "Placings":
        return self.filter(result__voided=False)


class Placing(models.Model):
    """One player's part of a result. The place is the fact; the ratings follow from the ledger."""

    result = models.ForeignKey(Result, models.PROTECT, related_name="placings")
    player = models.ForeignKey(User, models.PROTECT, related_name="placings")
    place = models.PositiveSmallIntegerField()
    before = models.FloatField()
    after = models.FloatField()

    objects = Placings.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "player"], name="one_placing_a_player")]

    def __str__(self) -> str:
        return f"{self.player}: {self.place}"

    @property
    def change(self) -> int:
        """Between the whole numbers shown, so that they add up on a page."""
        return elo.shown(self.after) - elo.shown(self.before)


class Rating(models.Model):
    player = models.ForeignKey(User, models.PROTECT, related_name="ratings")
    pool = models.CharField(max_length=16, choices=Pool)
    value = models.FloatField(default=elo.START)
    games = models.PositiveIntegerField(default=0)
    queue_games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "pool"], name="one_rating_a_pool")]
        indexes = [models.Index(fields=["pool", "-value"], name="rating_by_value")]

    def __str__(self) -> str:
        return f"{self.player}: {self.shown} in {self.pool}"

    @property
    def shown(self) -> int:
        return elo.shown(self.value)

    @property
    def ranked(self) -> bool:
        return self.queue_games >= GAMES_TO_BE_RANKED

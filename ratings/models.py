from datetime import UTC, datetime

from django.db import models

from accounts.models import User
from ratings.formulas import elo
from ratings.pools import Pool, is_ladder

GAMES_TO_BE_RANKED = 10
ALL_TIME = ""  # a board's period is this, or a month


def month_of(moment: datetime) -> str:
    """Later months sort after earlier ones."""
    return f"{moment.astimezone(UTC):%Y-%m}"


class Result(models.Model):
    """A rated match in the ledger. Ratings are these rows, applied in the order of their ids."""

    match = models.CharField(max_length=32, unique=True)  # unique, so a result counts once
    pool = models.CharField(max_length=16, choices=Pool)
    from_queue = models.BooleanField()
    played_at = models.DateTimeField()
    voided = models.BooleanField(default=False)
    bots_version = models.PositiveSmallIntegerField(null=True)  # on a ladder

    class Meta:
        indexes = [
            models.Index(fields=["pool", "played_at"], name="result_by_date"),
            models.Index(fields=["match"], condition=models.Q(voided=True), name="result_voided"),
        ]

    def __str__(self) -> str:
        return f"{self.pool} {self.match}"


class Placings(models.QuerySet["Placing"]):
    def counted(self) -> "Placings":
        return self.filter(result__voided=False)


class Placing(models.Model):
    """One player's part of a result. The place and the score are the facts; the ratings follow from them."""

    result = models.ForeignKey(Result, models.PROTECT, related_name="placings")
    player = models.ForeignKey(User, models.PROTECT, related_name="placings")
    place = models.PositiveSmallIntegerField()
    score = models.FloatField(null=True)  # on a ladder: against par, a deal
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


class Section(models.IntegerChoices):
    """The parts of a leaderboard, in their order."""

    RANKED = 1
    PROVISIONAL = 2
    HIDDEN = 3  # suspended or deleted


class Rating(models.Model):
    """Only the ledger writes these, because the bands must change with them."""

    player = models.ForeignKey(User, models.PROTECT, related_name="ratings")
    pool = models.CharField(max_length=16, choices=Pool)
    value = models.FloatField(default=elo.START)
    games = models.PositiveIntegerField(default=0)
    queue_games = models.PositiveIntegerField(default=0)

    # For the leaderboards.
    section = models.PositiveSmallIntegerField(choices=Section, default=Section.PROVISIONAL)
    month = models.CharField(max_length=7, blank=True)  # of the latest game
    month_gain = models.FloatField(default=0)
    month_games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "pool"], name="one_rating_a_pool")]
        indexes = [
            models.Index(fields=["pool", "section", "-value", "player"], name="board_of_all_time"),
            models.Index(fields=["pool", "month", "section", "-month_gain", "player"], name="board_of_month"),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.shown} in {self.pool}"

    @property
    def shown(self) -> int:
        return elo.shown(self.value)

    @property
    def ranked(self) -> bool:
        return self.queue_games >= GAMES_TO_BE_RANKED or is_ladder(self.pool)


class Band(models.Model):
    """How many players of one section of a board have this many points, rounded down."""

    pool = models.CharField(max_length=16, choices=Pool)
    period = models.CharField(max_length=7, blank=True)
    section = models.PositiveSmallIntegerField(choices=Section)
    points = models.IntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pool", "period", "section", "points"], name="one_band_a_point")
        ]

    def __str__(self) -> str:
        return f"{self.players} at {self.points} in {self.pool} {self.period}"


class Rebuild(models.Model):
    """A pool whose ratings have yet to follow a voiding."""

    pool = models.CharField(max_length=16, unique=True)
    due_at = models.DateTimeField()
    token = models.CharField(max_length=32, blank=True)  # of the attempt that may store its ratings

    def __str__(self) -> str:
        return self.pool

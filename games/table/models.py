import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.profile import avatars
from games.bots.levels import Level
from games.engine.match import Match
from games.engine.plain import from_plain
from games.rulebook.presets import PRESET_NAMES, PRESET_SUMMARIES
from games.table.timing.clocks import CLOCKS, LIVE_PACES, OVER_DAYS, Clock, Pace
from games.table.timing.speeds import Speed
from ratings.pools import Pool

SHUFFLE = "shuffle"


def new_table_id() -> str:
    return get_random_string(14)  # 83 bits: the link is the invitation


def new_secret() -> str:
    return secrets.token_hex(32)


class Status(models.TextChoices):
    OPEN = "open", gettext_lazy("Waiting for players")
    READY_CHECK = "ready_check", gettext_lazy("About to start")
    PLAYING = "playing", gettext_lazy("In play")
    FINISHED = "finished", gettext_lazy("Finished")
    ABORTED = "aborted", gettext_lazy("Ended without a result")
    CANCELLED = "cancelled", gettext_lazy("Cancelled")


UNFINISHED = (Status.OPEN, Status.READY_CHECK, Status.PLAYING)


class Origin(models.TextChoices):
    BOTS = "bots"
    LINK = "link"
    LOBBY = "lobby"
    CHALLENGE = "challenge"  # a rematch is one too
    QUEUE = "queue"
    ORGANISED = "organised"  # its players were seated by somebody else, and other tables wait for it


class Mover(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    STAND_IN = "stand_in"
    AUTOMATIC = "automatic"  # only in the log: forced, ordered ahead, or part of a claim


class Departure(models.TextChoices):
    """Why a player is out of a match, or why it was aborted on their account."""

    RESIGNED = "resigned"
    TIME = "time"
    AWAY = "away"  # from a rated live table
    NEVER_CAME = "never_came"  # to a challenge that began without them, which costs nothing


class Table(models.Model):
    """One match and the seats around it. It changes only through `change.changing`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_table_id)
    origin = models.CharField(max_length=16, choices=Origin)
    host = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    private = models.BooleanField(default=False)  # by link, or a rematch of that: shown on no profile
    stays_open = models.BooleanField(default=False, db_default=False)  # when everybody has got up
    removed = models.JSONField(default=list)  # ids of the players that the host sent away
    preset = models.CharField(max_length=16)  # a label; `rules` decides
    rules = models.JSONField()
    pace = models.CharField(max_length=16, choices=Pace)
    speed = models.CharField(max_length=8, choices=Speed, default=Speed.NORMAL, db_default="normal")
    plays_forced = models.BooleanField(default=False)  # a player with no choice is not waited for
    pool = models.CharField(max_length=16, choices=Pool, blank=True)  # blank if unrated
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    deal_source = models.CharField(max_length=16, default=SHUFFLE, db_default=SHUFFLE)  # in `DEAL_SOURCES`
    set_deal = models.TextField(blank=True)  # a record, for a deal source that takes its cards from one
    shared_address = models.BooleanField(default=False)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    version = models.PositiveIntegerField(default=0)
    snapshot = models.JSONField()
    to_act = models.PositiveSmallIntegerField(null=True)
    turn_started_at = models.DateTimeField(default=timezone.now)  # moved by pauses, skips and downtime
    paused_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)  # never later than the next thing that must happen by itself

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="table_due"),
            models.Index(fields=["status", "origin", "-created_at"], name="table_listing"),
            # For the lobby's matches to watch. A move changes `due_at`, so it writes to indexes anyway.
            models.Index(
                fields=["-turn_started_at"],
                condition=models.Q(status=Status.PLAYING, origin__in=(Origin.LOBBY, Origin.QUEUE)),
                name="table_watchable",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    def load_match(self) -> Match:
        return from_plain(Match, self.snapshot)

    @property
    def rated(self) -> bool:
        return bool(self.pool)

    @property
    def strict(self) -> bool:
        """The rated rules hold for clocks, forfeits, pausing, chat and hints, with a rating or without."""
        return self.rated or self.origin == Origin.ORGANISED

    @property
    def live(self) -> bool:
        return self.pace in LIVE_PACES

    @property
    def over_days(self) -> bool:
        return self.pace in OVER_DAYS

    @property
    def clock(self) -> Clock | None:
        return CLOCKS.get(self.pace)

    @property
    def title(self) -> str:
        return str(PRESET_NAMES[self.preset])

    @property
    def summary(self) -> str:
        return str(PRESET_SUMMARIES[self.preset])


class Seat(models.Model):
    """Held by a person, by a bot, or before the start by nobody."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    bot = models.CharField(max_length=16, blank=True)  # its level
    rating = models.IntegerField(null=True)  # on sitting down at a rated table
    address = models.CharField(max_length=64, blank=True)  # a keyed hash
    invited = models.BooleanField(default=False)  # kept for a player who has not answered
    sat_at = models.DateTimeField(null=True)
    ready = models.BooleanField(default=False)
    seen_at = models.DateTimeField(null=True)

    bank = models.DurationField(default=timedelta)
    has_acted = models.BooleanField(default=False)
    done_with_deal = models.PositiveIntegerField(default=0, db_default=0)  # and has asked for the next
    timeouts = models.PositiveSmallIntegerField(default=0)
    covered_by = models.CharField(max_length=16, choices=Mover, blank=True)  # who moves for the player
    covered_at = models.DateTimeField(null=True)
    forfeited = models.BooleanField(default=False)
    aborted = models.BooleanField(default=False)  # never made a first move
    departure = models.CharField(max_length=16, choices=Departure, blank=True, db_default="")
    vacation_until = models.DateTimeField(null=True)  # the clock stands still while this is set

    # Private to the seat: a change to these is no new version of the table.
    PRIVATE = frozenset({"orders", "dropped_order", "seen_version", "reminded", "overdue"})
    orders = models.JSONField(default=dict)
    dropped_order = models.CharField(max_length=24, blank=True)
    seen_version = models.PositiveIntegerField(default=0)
    reminded = models.BooleanField(default=False)  # in this turn
    overdue = models.BooleanField(default=False, db_default=False)  # in this turn, and all have been told

    # Copied from the match, for lists and profiles.
    score = models.IntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True)
    deals = models.PositiveIntegerField(default=0)
    contracts = models.PositiveIntegerField(default=0)
    contracts_made = models.PositiveIntegerField(default=0)
    marriages = models.PositiveIntegerField(default=0)
    bolts = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["player", "table"], name="one_seat_a_player"),
        ]
        # Asking for `place=None` finds a player's unfinished matches without reading their finished ones.
        indexes = [models.Index(fields=["player"], condition=models.Q(place=None), name="seat_unplaced")]

    def __str__(self) -> str:
        if self.bot:
            return [_("Raven bot"), _("Owl bot"), _("Stork bot"), _("Magpie bot")][self.number]
        return str(self.player) if self.player else _("Empty seat")

    @property
    def bot_level(self) -> Level | None:
        return Level(self.bot) if self.bot else None

    @property
    def face(self) -> str:
        if self.bot:
            return avatars.BIRDS[self.number]
        return self.player.face if self.player else avatars.NOBODY

    @property
    def empty(self) -> bool:
        return not self.bot and self.player_id is None

    @property
    def kept(self) -> bool:
        """For somebody who is invited, and has never sat down."""
        return self.invited and self.sat_at is None

    @property
    def person(self) -> User:
        """The player, of a seat that is known to have one."""
        assert self.player is not None
        return self.player

    @property
    def mover(self) -> Mover:
        if self.bot:
            return Mover.BOT
        return Mover(self.covered_by) if self.covered_by else Mover.PLAYER

    @property
    def on_the_clock(self) -> bool:
        """Their turns cost them time."""
        return self.mover == Mover.PLAYER and self.vacation_until is None

    @property
    def has_begun(self) -> bool:
        """Automatic moves do not count, but nobody gets through two deals without meaning to play."""
        return self.has_acted or self.deals >= 2

    @property
    def still_playing(self) -> bool:
        """A person who has not forfeited, at the table or not."""
        return self.player_id is not None and not self.forfeited


def seat_of(player: User | None, seats: Iterable[Seat]) -> Seat | None:
    return next((seat for seat in seats if player and seat.player_id == player.pk), None)


def has_one_person(seats: Iterable[Seat]) -> bool:
    return sum(not seat.bot for seat in seats) == 1


def against_bots(table: Table, seats: Iterable[Seat]) -> bool:
    """One person alone with bots, where help harms nobody."""
    return not table.strict and has_one_person(seats)


class Move(models.Model):
    """The log, in the order of its ids. With the rules and the secret it is the whole match."""

    # Any other text is an action in the notation of records.
    DEAL, FORFEIT, STOP = "deal", "forfeit", "stop"

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves")
    version = models.PositiveIntegerField()  # the one that it brought about
    text = models.CharField(max_length=24)
    seat = models.PositiveSmallIntegerField(null=True)
    mover = models.CharField(max_length=16, choices=Mover, blank=True)
    at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text


class SheetLine(models.Model):
    """A scored deal, kept so that showing the score sheet needs no replay."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sheet")
    number = models.PositiveIntegerField()
    result = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_line_a_deal")]

    def __str__(self) -> str:
        return f"{self.table_id}, deal {self.number}"


class Uptime(models.Model):
    """The one row of heartbeats."""

    web = models.DateTimeField()
    sweep = models.DateTimeField()
    since = models.DateTimeField()  # the end of the last downtime; clocks are credited up to here

    def __str__(self) -> str:
        return f"up from {self.since} to {self.until}"

    @property
    def until(self) -> datetime:
        """The last moment at which the whole site is known to have been up."""
        return min(self.web, self.sweep)

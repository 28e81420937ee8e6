from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.expressions import Col
from django.db.models.lookups import Contains, Exact
from django.db.models.sql.where import OR, WhereNode
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import names
from accounts.notices import models as _notices  # noqa: F401  (Django finds them through this module)
from accounts.profile import avatars
from accounts.signin import models as _signin  # noqa: F401

IDLE_GUEST_KEPT = timedelta(days=7)  # the least for which any guest is kept after a visit


class User(AbstractUser):
    """An account, or a guest: a player known only by a browser's session."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(max_length=names.NAME_LENGTH, unique=True, validators=names.VALIDATORS)
    name_key = models.CharField(max_length=4 * names.NAME_LENGTH, unique=True, editable=False)
    # See `names.looks`. They are not unique, because accounts from before that rule may share them.
    look_as_written = models.TextField(default="", db_default="", editable=False)
    look_in_lower_case = models.TextField(default="", db_default="", editable=False)
    search_key = models.TextField(default="", db_default="", editable=False)
    is_guest = models.BooleanField(default=False)
    nickname = models.CharField(max_length=names.NAME_LENGTH, blank=True)  # a guest's
    avatar = models.CharField(max_length=16, blank=True, db_default="")  # blank until they pick one
    language = models.CharField(max_length=8, choices=settings.LANGUAGES, blank=True)
    # A guest's, for the previews of their invitations. Their own pages follow their browser.
    first_language = models.CharField(max_length=8, blank=True, default="", db_default="")
    time_zone = models.CharField(max_length=64, blank=True)  # blank until a browser has told us
    auto_redeal = models.BooleanField(default=True)
    auto_only_card = models.BooleanField(
        default=False, db_default=False
    )  # their only legal card plays itself
    auto_last_trick = models.BooleanField(default=False, db_default=False)
    speed = models.CharField(max_length=8, blank=True, db_default="")  # against bots; blank until chosen

    appears_offline = models.BooleanField(default=False, db_default=False)
    friends_only = models.BooleanField(default=False, db_default=False)  # nobody else may invite them

    # The kinds of notice that are switched off, and the hours, in the player's zone, in which none is sent.
    muted_mail = models.JSONField(default=list)
    muted_push = models.JSONField(default=list)
    quiet_from = models.PositiveSmallIntegerField(null=True)
    quiet_until = models.PositiveSmallIntegerField(null=True)
    mailed_at = models.DateTimeField(null=True)

    vacation_until = models.DateTimeField(null=True)
    vacation_year = models.PositiveSmallIntegerField(default=0)  # in which the last one began
    vacation_spent = models.DurationField(default=timedelta)  # in that year

    # Nothing is left of a deleted player but this row, which holds their seats and their place in the ledger.
    is_deleted = models.BooleanField(default=False, db_default=False)
    visited_at = models.DateTimeField(null=True)  # a guest's, to within an hour
    review_at = models.DateTimeField(null=True)  # when the clean-up next looks at a guest or a deleted player

    class Meta(AbstractUser.Meta):  # type: ignore[name-defined,misc]
        indexes = [
            models.Index(
                fields=["review_at"], condition=models.Q(review_at__isnull=False), name="user_review"
            ),
            models.Index(fields=["look_as_written"], name="user_look_as_written"),
            models.Index(fields=["look_in_lower_case"], name="user_look_in_lower_case"),
            # They are few, so PostgreSQL begins a join with them, and would read every account to find them.
            models.Index(
                fields=["id"], condition=models.Q(appears_offline=True), name="user_appears_offline"
            ),
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="user_inactive"),
        ]

    def __str__(self) -> str:
        """A guest may take any name, an account's or a bot's too, so theirs is always marked."""
        if self.is_guest and self.nickname and not self.is_deleted:
            return _("%(name)s (guest)") % {"name": self.nickname}
        return self.unmarked_name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.name_key(self.username)
        if not self.is_guest:
            vars(self).update(names.looks(self.username), search_key=names.search_key(self.username))
        if self.is_guest and self._state.adding:
            self.visited_at = timezone.now()
            self.review_at = self.visited_at + IDLE_GUEST_KEPT
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    @property
    def unmarked_name(self) -> str:
        if self.is_deleted:
            return _("Deleted player")
        return (self.nickname or _("Guest")) if self.is_guest else self.username

    @property
    def face(self) -> str:
        if self.is_deleted:
            return avatars.NOBODY
        return self.avatar or avatars.BEASTS[self.pk % len(avatars.BEASTS)].value

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    def get_full_name(self) -> str:
        return str(self)

    get_short_name = get_full_name


def reads_like(name: str) -> models.Q:
    """The accounts whose names could be taken for this one."""
    looks = [(field, look) for field, look in names.looks(name).items() if look]
    return models.Q(*looks, _connector=models.Q.OR) if looks else models.Q(pk=None)


class NameLookup(models.Lookup[str]):
    """Compares a name's keys, which serve any alphabet: SQLite knows the case of ASCII alone."""

    def key(self, field: str) -> Col:
        return Col(self.lhs.alias, User._meta.get_field(field))  # type: ignore[arg-type]


class SameName(NameLookup):
    """For allauth, and for the admin's search by a whole name."""

    lookup_name = "iexact"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return compiler.compile(Exact(self.key("name_key"), names.name_key(self.rhs)))


class InName(NameLookup):
    """For the admin's search among accounts. It finds those who pass for that name, too."""

    lookup_name = "icontains"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        tests: list[Any] = [Contains(self.key("name_key"), names.name_key(self.rhs))]
        tests += [Exact(self.key(field), look) for field, look in names.looks(self.rhs).items()]
        return compiler.compile(WhereNode(tests, OR))


User._meta.get_field("username").register_lookup(SameName)
User._meta.get_field("username").register_lookup(InName)


class Block(models.Model):
    """Keeps two players from meeting at a table, whichever of them asked for it."""

    by = models.ForeignKey(User, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["by", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"{self.by} blocks {self.blocked}"


class Report(models.Model):
    class Reason(models.TextChoices):
        CHEATING = "cheating", gettext_lazy("Cheating, or teaming up with another player")
        STALLING = "stalling", gettext_lazy("Stalling, or losing on purpose")
        ABUSE = "abuse", gettext_lazy("An offensive name, or abuse")
        OTHER = "other", gettext_lazy("Something else")

    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    player = models.ForeignKey(User, models.PROTECT, related_name="reports")
    reason = models.CharField(gettext_lazy("What is wrong?"), max_length=16, choices=Reason, default=None)
    details = models.TextField(gettext_lazy("What happened, and in which match?"), max_length=2000)
    created_at = models.DateTimeField(auto_now_add=True)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.player}: {self.reason}"

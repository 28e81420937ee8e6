from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.table.models import Table

MAX_LENGTH = 160  # fits the socket's limit even if a client escapes each letter, at six bytes


class Phrase(models.TextChoices):
    """None of them asks for, praises or regrets a particular card."""

    HELLO = "hello", _("Hello!")
    GOOD_LUCK = "good_luck", _("Good luck!")
    HAVE_FUN = "have_fun", _("Have fun!")
    THANKS = "thanks", _("Thank you!")
    RIGHT_BACK = "right_back", _("Back in a moment")
    GOOD_GAME = "good_game", _("Good game!")
    CONGRATULATIONS = "congratulations", _("Congratulations!")
    GOODBYE = "goodbye", _("See you!")


class ChatLine(models.Model):
    # No constraint: checking it would wait for the lock on the table's row.
    table = models.ForeignKey(Table, models.CASCADE, related_name="chat", db_constraint=False)
    author = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    spectator = models.BooleanField()  # the author had no seat when they wrote it
    phrase = models.CharField(max_length=16, choices=Phrase, blank=True)
    text = models.CharField(max_length=MAX_LENGTH, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["author", "at"], name="chat_by_author")]

    def __str__(self) -> str:
        return self.get_phrase_display() if self.phrase else self.text


class Mute(models.Model):
    """Holds at every table."""

    by = models.ForeignKey(User, models.CASCADE, related_name="mutes")
    muted = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["by", "muted"], name="one_mute_a_pair")]

    def __str__(self) -> str:
        return f"{self.by} mutes {self.muted}"

"""Saying something at a table."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.models import User
from accounts.safety.text import clean
from games.refusals import RefusedError
from games.table.chat.models import MAX_LENGTH, ChatLine, Phrase
from games.table.models import Origin, Seat

BURST, WINDOW = 5, timedelta(seconds=10)


def say(table_id: str, author: User, text: str | None, phrase: str | None) -> int:
    """Gives the new line's id."""
    seats = list(Seat.objects.filter(table=table_id).values_list("player", "table__pool", "table__origin"))
    seated = any(player == author.pk for player, _pool, _origin in seats)
    line = ChatLine(table_id=table_id, author=author, spectator=not seated)
    if phrase is not None:
        if phrase not in Phrase.values:
            raise RefusedError("no_such_phrase", _("There is no such phrase."))
        line.phrase = phrase
    elif seated and len(seats) > 2 and seats[0][1]:  # two could plot against the third
        raise RefusedError("phrases_only", _("Ranked games for three allow only the quick phrases."))
    elif seated and len(seats) > 2 and seats[0][2] == Origin.ORGANISED:
        raise RefusedError("phrases_only", _("This table allows only the quick phrases."))
    else:
        line.text = _checked(text or "")

    # Tabs count in turn, and lines are committed in the order of their ids, which readers rely on.
    with advisory_lock("chat"):
        line.at = timezone.now()
        if ChatLine.objects.filter(author=author, at__gt=line.at - WINDOW).count() >= BURST:
            raise RefusedError("too_fast", _("Too many messages. Please wait a few seconds."))
        line.save()
    return line.pk


def _checked(typed: str) -> str:
    text = clean(typed)
    if not text:
        raise RefusedError("empty", _("Write something first."))
    if len(text) > MAX_LENGTH:
        raise RefusedError("too_long", _("That message is too long."))
    return text

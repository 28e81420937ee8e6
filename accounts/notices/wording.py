"""A notice in words, the same on the site, in mail and in a push. None of them knows a card."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices.models import Kind, Notice


@dataclass(frozen=True, slots=True)
class Worded:
    title: str  # holds nobody's text, so it is safe in a header
    text: str
    url: str


@contextmanager
def speaking_to(player: User) -> Iterator[None]:
    with translation.override(player.language or settings.LANGUAGE_CODE), timezone.override(player.zone):
        yield


def worded(notice: Notice) -> Worded:
    details = notice.details
    sentences = (
        [_("Playing with: %(names)s.") % {"names": ", ".join(details["names"])}] if details["names"] else []
    )
    if details.get("deadline"):
        deadline = timezone.localtime(datetime.fromisoformat(details["deadline"]))
        sentences.append(_("Move by %(time)s.") % {"time": date_format(deadline, "j E, H:i (T)")})
    if "rating" in details:
        blanks = {"rating": details["rating"], "change": f"{details['change']:+}"}
        sentences.append(_("Your rating: %(rating)s (%(change)s).") % blanks)
    return Worded(_title(notice), " ".join(sentences), notice.url)


def _title(notice: Notice) -> str:
    details = notice.details
    if details.get("host"):
        return _("Everybody is seated at your table")
    if details.get("replaced"):
        return _("Your time has run out") if details["forfeited"] else _("A bot is playing for you")
    match notice.kind, details.get("place"):
        case Kind.TURN, _:
            return _("Your turn")
        case Kind.REMINDER, _:
            return _("Your time is running out")
        case Kind.INVITATION, _:
            return _("You are invited to a match")
        case _, None:
            return _("A match has ended without a result")
        case _, 1:
            return _("You won a match")
        case _, place:
            return _("A match is over: place %(place)s") % {"place": place}

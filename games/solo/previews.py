"""Sprints' links in a messenger. They tell only names and totals, which sealed cards leave open to all."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.previews import Picture, Preview, in_language_of
from games.solo.models import Challenge, Day, Sprint
from games.solo.sprints.field import Field
from games.table.models import Seat
from games.templatetags.figures import difference

LEADERS = 3

# A messenger keeps what it was told about an address, and today's is the same every day. So it has no date.
TODAY = Preview(
    gettext_lazy("The day's deals of Thousand"),
    gettext_lazy("Everybody gets the same six deals today, and one attempt. It takes five minutes."),
    Picture.DAILY,
)


def day_heading(day: Day) -> str:
    blanks = {"day": date_format(day.date, "j E"), "rules": day.deals.title}
    return _("Thousand, the deals of %(day)s (%(rules)s)") % blanks


def day_preview(day: Day, field: Field) -> Preview:
    call = TODAY.description if day.is_open else _("See how everybody played them, or try them yourself.")
    return Preview(day_heading(day), f"{_leaders(field)}{call}", Picture.DAILY)


def challenge_preview(challenge: Challenge, field: Field) -> Preview:
    with in_language_of(challenge.by):
        title, call = _("Same-cards challenge"), _("This challenge has closed.")
        if challenge.is_open:
            call = _("Play the same six deals, and see who makes more of them. You need no account.")
            if challenge.by and challenge.by.is_active:
                title = _("%(name)s challenges you to the same cards in Thousand") % {"name": challenge.by}
        return Preview(title, f"{_leaders(field)}{call}", Picture.SAME_CARDS)


def sprint_preview(sprint: Sprint, seat: Seat) -> Preview | None:
    if sprint.score is None:
        return None
    with in_language_of(sprint.player):
        title = _("%(name)s: %(score)s against par") % {"name": seat, "score": difference(sprint.score)}
        about = _("Six deals of Thousand against two experts. Can you do better?")
        return Preview(title, f"{sprint.get_kind_display()} · {sprint.deals.title}. {about}", Picture.RESULT)


def _leaders(field: Field) -> str:
    scores = [
        f"{one.name} {difference(one.score)}" for one in field.sprints[:LEADERS] if one.score is not None
    ]
    return f"{_('Against par')}: {' · '.join(scores)}. " if scores else ""

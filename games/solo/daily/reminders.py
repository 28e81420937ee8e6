"""The reminder of the day's deals, for those who ask for it."""

from datetime import datetime, time

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.notices import outbox
from games.lobby.status import refresh_status
from games.solo.daily import days
from games.solo.models import DailyReminder
from games.solo.occasions import DealsAreWaiting

BATCH = 500
TOPIC = "daily"


def choose(player: User, hour: int | None) -> None:
    """None switches it off."""
    if hour is None:
        DailyReminder.objects.filter(player=player).delete()
        withdraw(player)
    else:
        DailyReminder.objects.update_or_create(
            player=player, defaults={"hour": hour, "due_at": _next(player, hour)}
        )


def send_due() -> None:
    with transaction.atomic():
        due = DailyReminder.objects.filter(due_at__lte=timezone.now()).select_related("player")
        for reminder in due.select_for_update(skip_locked=True, of=["self"]).order_by("due_at")[:BATCH]:
            player = reminder.player
            reminder.due_at = _next(player, reminder.hour)
            reminder.save(update_fields=["due_at"])
            withdraw(player)
            if player.is_active and not player.sprints.filter(day__date=days.utc_today()).exists():
                outbox.post(player, DealsAreWaiting(), TOPIC, reverse("daily"))


def withdraw(player: User) -> None:
    outbox.withdraw(TOPIC, [DealsAreWaiting], player)
    refresh_status([player.pk])


def _next(player: User, hour: int) -> datetime:
    now = timezone.now()
    today = now.astimezone(player.zone).date()
    moments = (datetime.combine(day, time(hour), player.zone) for day in (today, today + days.ONE_DAY))
    return next(moment for moment in moments if moment > now)

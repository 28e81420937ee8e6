"""One model for live and slow play: a bank for each seat that runs on its turn, after a free delay."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

ZERO = timedelta()


class Pace(models.TextChoices):
    LIVE = "live", _("Live")
    DAYS = "days", _("Over days")
    NONE = "none", _("No clock")


@dataclass(frozen=True, slots=True)
class Clock:
    bank: timedelta
    cap: timedelta
    delay: timedelta = ZERO
    after_move: timedelta = ZERO
    after_deal: timedelta = ZERO

    def spend(self, bank: timedelta, thought: timedelta) -> timedelta:
        return max(ZERO, bank - max(ZERO, thought - self.delay))

    def add(self, bank: timedelta, bonus: timedelta) -> timedelta:
        return min(self.cap, bank + bonus)


CLOCKS: dict[str, Clock] = {
    Pace.LIVE: Clock(
        bank=timedelta(minutes=2),
        cap=timedelta(minutes=2),
        delay=timedelta(seconds=20),
        after_deal=timedelta(seconds=20),
    ),
    Pace.DAYS: Clock(bank=timedelta(days=3), cap=timedelta(days=5), after_move=timedelta(hours=12)),
}

"""What a player is told of their matches, and in which words. `match_notices` says when."""

from collections.abc import Iterator
from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.notices.models import Kind
from games.lobby.table_notices import AtTable
from games.table.models import Departure
from games.table.unchanged_rating import IN_WORDS, Reason


class Turn(AtTable, frozen=True):
    name, kind = "turn", Kind.TURN

    deadline: datetime | None = None

    def title(self) -> str:
        return _("Your turn")

    def sentences(self, by: str) -> Iterator[str]:
        if self.deadline:
            time = date_format(timezone.localtime(self.deadline), "j E, H:i (T)")
            yield _("Move by %(time)s.") % {"time": time}


class Reminder(Turn, frozen=True):
    name, kind = "reminder", Kind.REMINDER

    forfeits: bool = False

    def title(self) -> str:
        return _("Your time is running out")

    def sentences(self, by: str) -> Iterator[str]:
        yield from super().sentences(by)
        if self.forfeits:
            yield _("After that you lose the match.")


class Overdue(AtTable, frozen=True):
    name, kind = "overdue", Kind.REMINDER

    def title(self) -> str:
        return _("Your time has run out")

    def sentences(self, by: str) -> Iterator[str]:
        yield _("You can still move, unless the others first hand your seat to a bot or call the match off.")


class OtherOverdue(AtTable, frozen=True):
    name, kind = "other_overdue", Kind.REMINDER

    def title(self) -> str:
        return _("Another player's time has run out")

    def sentences(self, by: str) -> Iterator[str]:
        text = _("%(name)s is out of time. You can wait, let a bot play for them, or call the match off.")
        yield text % {"name": by}


class Paused(AtTable, frozen=True):
    name, kind = "paused", Kind.TURN

    def title(self) -> str:
        return _("A match is paused")

    def sentences(self, by: str) -> Iterator[str]:
        yield _("Paused by %(name)s. The clocks stand still, and any player can resume it.") % {"name": by}


class Resumed(AtTable, frozen=True):
    name, kind = "resumed", Kind.TURN

    def title(self) -> str:
        return _("A live match has been resumed")


class Replaced(AtTable, frozen=True):
    name, kind = "replaced", Kind.RESULT

    forfeits: bool = False

    def title(self) -> str:
        return _("A bot is playing for you")

    def sentences(self, by: str) -> Iterator[str]:
        if self.forfeits:
            yield _("Take your seat back at once, or you lose the match.")
        else:
            yield _("You can take your seat back at any time.")


class LostOnTime(AtTable, frozen=True):
    name, kind = "lost_on_time", Kind.RESULT

    away: bool = False

    def title(self) -> str:
        return _("You were away for too long") if self.away else _("Your time has run out")

    def sentences(self, by: str) -> Iterator[str]:
        yield _("You are out of this match.")


class Result(AtTable, frozen=True):
    name, kind = "result", Kind.RESULT

    place: int | None = None
    departure: str = ""
    rating: int | None = None
    change: int = 0
    unchanged: Reason | None = None

    def title(self) -> str:
        if self.place is None:
            return _("A match has ended without a result")
        if self.place == 1:
            return _("You won a match")
        return _("A match is over: place %(place)s") % {"place": self.place}

    def sentences(self, by: str) -> Iterator[str]:
        if self.departure == Departure.TIME:
            yield _("Your time ran out.")
        elif self.departure == Departure.AWAY:
            yield _("You were away from the table for too long.")
        elif self.departure == Departure.NEVER_CAME:
            yield _("It began while you were away, so it is not held against you.")
        if self.rating is not None:
            change = f"{self.change:+}" if self.change else "±0"
            yield _("Your rating: %(rating)s (%(change)s).") % {"rating": self.rating, "change": change}
        if self.unchanged:
            yield str(IN_WORDS[self.unchanged])

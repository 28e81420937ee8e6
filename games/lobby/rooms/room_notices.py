"""What a player is told of a table that has not begun."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.notices import outbox
from accounts.notices.models import Kind
from accounts.notices.occasions import Occasion
from accounts.notices.wording import Worded, worded
from games.lobby.table_notices import AtTable, tell
from games.table import events
from games.table.change import Change
from games.table.models import Origin, Table


class Invitation(AtTable, frozen=True):
    name, kind = "invitation", Kind.INVITATION

    def title(self) -> str:
        return _("You are invited to a match")


class TableFull(AtTable, frozen=True):
    name, kind = "table_full", Kind.INVITATION

    def title(self) -> str:
        return _("Everybody is seated at your table")


class NoMatch(Occasion, frozen=True):
    """Why a player who was waiting at a table will not play there."""

    kind, button = Kind.INVITATION, gettext_lazy("Go to the table")


class Declined(NoMatch, frozen=True):
    name = "declined"

    def title(self) -> str:
        return _("A challenge was declined")

    def text(self, by: str) -> str:
        return _("%(name)s does not want to play this time.") % {"name": by}


class Cancelled(NoMatch, frozen=True):
    name = "cancelled"

    def title(self) -> str:
        return _("A table was cancelled")

    def text(self, by: str) -> str:
        return _("The match that you were waiting for will not take place.")


class Removed(NoMatch, frozen=True):
    name = "removed"

    def title(self) -> str:
        return _("You were removed from a table")

    def text(self, by: str) -> str:
        return _("The host has taken your seat away. You can join another table in the lobby.")


class MissedStart(NoMatch, frozen=True):
    name = "missed_start"

    def title(self) -> str:
        return _("You missed the start of a match")

    def text(self, by: str) -> str:
        return _("You did not say in time that you were ready, so your seat was given up.")


def why_no_match(player: User, table: Table) -> Worded | None:
    """For the table's own page."""
    reasons = [occasion.name for occasion in NoMatch.__subclasses__()]
    notice = player.notices.filter(topic=table.id, occasion__in=reasons).order_by("id").last()
    return worded(notice) if notice else None


def notify(change: Change, event: events.Event) -> None:
    table = change.table
    match event:
        case events.Invited(seat):
            tell(change, seat.player, TableFull() if seat.player_id == table.host_id else Invitation())
        case events.InvitationEnded(player):
            outbox.withdraw(table.id, [Invitation, TableFull], player)
        case events.SentAway(player):
            tell(change, player, Removed())
        case events.NotReady(player) if table.origin in (Origin.LINK, Origin.LOBBY):
            tell(change, player, MissedStart(), send=False)
        case events.Cancelled(by) if table.origin != Origin.QUEUE:  # there they just go on waiting
            _cancelled(change, by)


def _cancelled(change: Change, by: User | None) -> None:
    declined = change.table.origin == Origin.CHALLENGE and by is not None and by.pk != change.table.host_id
    for seat in change.seats:
        if seat.sat_at and seat.player != by:  # an invitation that was not answered is only withdrawn
            tell(change, seat.player, Declined() if declined else Cancelled(), by)

"""Telling a player that they are out of the live queues. It stands until they join a queue again."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.database.prepared import prepared
from accounts.models import User
from accounts.notices import outbox
from accounts.notices.models import Kind, Notice
from accounts.notices.occasions import Occasion
from accounts.notices.wording import Worded, worded
from games.table.change import Change
from games.table.events import Event, NotReady
from games.table.models import Origin

TOPIC = "live queues"
IN_LOBBY_FOR = timedelta(hours=1)


class OutOfQueues(Occasion, frozen=True):
    name, kind, button = "out_of_queues", Kind.INVITATION, gettext_lazy("Go to the lobby")

    missed_match: bool

    def title(self) -> str:
        return _("You are no longer in the live queues")

    def text(self, by: str) -> str:
        if self.missed_match:
            return _(
                "A match was found, but you did not say in time that you were ready. It cost you nothing."
            )
        return _("A live queue keeps your place only while you have a page of this site open.")


def post(player: User, *, missed_match: bool) -> None:
    withdraw(player)
    outbox.post(player, OutOfQueues(missed_match), TOPIC, reverse("lobby"), send=False)


def withdraw(player: User) -> None:
    outbox.withdraw(TOPIC, [OutOfQueues], player)


def recent(player: User) -> Worded | None:
    notices = _posted_since(player.pk, timezone.now() - IN_LOBBY_FOR)
    return worded(notices[0]) if notices else None


@prepared
def _posted_since(player_id: int, since: datetime) -> QuerySet[Notice]:
    return Notice.objects.filter(player=player_id, topic=TOPIC, created_at__gt=since).order_by("pk")


def mark_seen(player: User) -> None:
    outbox.mark_seen(player, TOPIC)


def notify(change: Change, event: Event) -> None:
    if isinstance(event, NotReady) and change.table.origin == Origin.QUEUE:
        post(event.player, missed_match=True)

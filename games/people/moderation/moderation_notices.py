"""Telling players what a moderator has done to them or to their results."""

from collections.abc import Collection, Iterator
from functools import partial

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.notices import outbox
from accounts.notices.models import Kind
from accounts.notices.occasions import Occasion
from games.lobby.table_notices import AtTable, others_of
from games.people.notices.match_occasions import Result
from games.table.change import refresh_view
from games.table.models import Table

_ACCOUNT = "account"  # a topic


class Voided(AtTable, frozen=True):
    name, kind = "voided", Kind.RESULT

    def title(self) -> str:
        return _("A result of yours was voided")

    def sentences(self, by: str) -> Iterator[str]:
        yield _("A moderator has voided this result, so it counts for nobody's rating.")


class CountedAgain(AtTable, frozen=True):
    name, kind = "counted_again", Kind.RESULT

    def title(self) -> str:
        return _("A voided result counts again")


class Suspended(Occasion, frozen=True):
    name, kind, button = "suspended", Kind.ACCOUNT, gettext_lazy("Contact")

    def title(self) -> str:
        return _("Your account is suspended")

    def text(self, by: str) -> str:
        return _(
            "A moderator has suspended your account. You cannot sign in, and your unfinished matches are "
            "forfeited. If you think that this is a mistake, get in touch."
        )


class Reinstated(Occasion, frozen=True):
    name, kind, button = "reinstated", Kind.ACCOUNT, gettext_lazy("Go to the lobby")

    def title(self) -> str:
        return _("Your suspension is lifted")

    def text(self, by: str) -> str:
        return _("You can sign in and play again.")


def tell_of_voiding(matches: Collection[str], voided: bool) -> None:
    occasion = Voided if voided else CountedAgain
    for table in Table.objects.filter(pk__in=matches).prefetch_related("seats__player"):
        outbox.withdraw(table.id, [Result, Voided, CountedAgain])  # a result's notice names its rating
        seats = table.seats.all()
        for player in [seat.player for seat in seats if seat.player and not seat.player.is_deleted]:
            news = occasion(names=others_of(player, seats))
            outbox.post(player, news, table.id, table.get_absolute_url(), version=table.version + 1)
        # Afterwards, because a table is never locked under the ledger's lock.
        transaction.on_commit(partial(refresh_view, table.id), robust=True)


def tell_of_suspension(player: User, *, lifted: bool) -> None:
    outbox.withdraw(_ACCOUNT, [Suspended, Reinstated], player)
    if lifted:
        outbox.post(player, Reinstated(), _ACCOUNT, reverse("lobby"))
    else:
        outbox.post(player, Suspended(), _ACCOUNT, reverse("contact"))

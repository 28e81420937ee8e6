"""What a seated player can do to any match."""

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine.actions import Action
from games.engine.errors import IllegalError
from games.table.change import STALE, Change
from games.table.models import Status
from games.table.refusals import RefusedError, refusal_for


def act(change: Change, player: User | None, version: int, action: Action) -> None:
    seat = change.playing_seat(player)
    # A trick's winner acts twice running, so only the version stops a double click.
    if version != change.table.version:
        raise RefusedError("stale", STALE)
    if change.table.paused_at:
        raise RefusedError("paused", _("The match is paused."))
    if seat.number != change.match.to_act:
        raise RefusedError("not_your_turn", _("It is not your turn."))
    change.cover(seat, None)
    try:
        change.play(seat, action)
    except IllegalError as error:
        raise refusal_for(error) from None


def take_seat_back(change: Change, player: User | None) -> None:
    change.cover(change.playing_seat(player), None)


def resign(change: Change, player: User | None) -> None:
    if change.table.status == Status.READY_CHECK:
        # Resigning is a loss whenever it comes; declining the ready check is the way out that is not.
        change.own_seat(player).ready = True
        change.start()
    change.forfeit(change.playing_seat(player))

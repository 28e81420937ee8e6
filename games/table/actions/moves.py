"""What a seated player can do to any match."""

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.bots import orders
from games.bots.claim import sure_leads
from games.engine.actions import Action
from games.engine.errors import IllegalError
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.rulebook.illegal_moves import refusal_for
from games.table.actions import ready_check
from games.table.change import STALE, Change
from games.table.events import Seen
from games.table.live_seats import check_may_return
from games.table.models import Departure, Mover, Seat, Status, seat_of


def act(change: Change, player: User | None, version: int, action: Action) -> None:
    seat = _own_turn(change, player, version)
    try:
        _check_script(change, action)
        change.play(seat, action)
    except IllegalError as error:
        raise refusal_for(error) from None


def claim(change: Change, player: User | None, version: int) -> None:
    """Play the remaining tricks out. The others' cards can change nothing, so any legal ones will do."""
    seat = _own_turn(change, player, version)
    _check_script(change, None)
    if not (leads := sure_leads(seat_view(change.match, seat.number))):
        raise RefusedError("not_sure", _("You can claim only on your lead, when no trick can be lost."))
    for number, lead in enumerate(leads):
        change.play(seat, lead, automatic=number > 0)
        while (deal := change.match.in_play) and deal.trick:
            change.play(change.seats[deal.to_act], change.match.legal()[-1], automatic=True)


def order(change: Change, player: User | None, deal: int, occasion: str, wanted: str | None) -> None:
    """Leave a standing order, or with None take it back."""
    seat = change.playing_seat(player)
    _check_script(change, None)
    if change.table.live:
        raise RefusedError("bad_order", _("There are no standing orders at a live table."))
    if not change.source.allows_help:
        raise RefusedError("bad_order", _("There are no standing orders in a sprint."))
    if deal != change.match.deals_dealt:
        raise RefusedError("stale", STALE)
    view = seat_view(change.match, seat.number)
    others, seat.dropped_order = orders.sift(view, seat.orders)[0], ""  # they have been shown both
    others.pop(occasion, None)
    if wanted is None:
        seat.orders = others
    elif wanted in orders.choices(view).get(occasion, ()):
        seat.orders = others | {occasion: wanted}
    else:
        raise RefusedError("bad_order", _("That cannot be ordered now."))
    if seat.number == change.match.to_act and seat.mover == Mover.PLAYER and not change.table.paused_at:
        # An order that is carried out on the spot is a move like any other.
        outcome = orders.follow(view, seat.orders, forced=False, redeal=False)
        if outcome.action:
            seat.orders = outcome.orders
            change.play(seat, outcome.action)


def seen(change: Change, player: User | None, version: int) -> None:
    """The player has had this version before their eyes. An open socket alone proves nothing."""
    if seat := seat_of(player, change.seats):
        seat.seen_version = max(seat.seen_version, min(version, change.table.version))
        change.events.append(Seen(seat))


def take_seat_back(change: Change, player: User | None) -> None:
    _return_to(change, change.playing_seat(player))


def resign(change: Change, player: User | None) -> None:
    if change.table.status == Status.READY_CHECK:
        own = change.own_seat(player)
        if len(change.seats) > 2 and not all(seat.ready or seat is own for seat in change.seats):
            ready_check.leave(change, [own], player)  # nobody may be made to play on who has not said yes
            return
        change.start()
    seat = change.playing_seat(player)
    seat.departure = Departure.RESIGNED
    if change.source.scripted:
        change.stop(Status.ABORTED)  # nobody wins a lesson, or loses it
    else:
        change.forfeit(seat)
    seat.seen_version = change.table.version + 1  # it is no news to them


def _check_script(change: Change, action: Action | None) -> None:
    """None is a claim or an order, which would skip a part of it."""
    if change.source.scripted and (action is None or action != change.source.prescribed(change.match)):
        if action:
            change.match.apply(action)  # if it breaks a rule, that is the better lesson
        raise RefusedError("guided", _("You could do that in a match. For now, follow the lesson."))


def _own_turn(change: Change, player: User | None, version: int) -> Seat:
    seat = change.playing_seat(player)
    # A trick's winner acts twice running, so only the version stops a double click.
    if version != change.table.version:
        raise RefusedError("stale", STALE)
    if change.table.paused_at:
        raise RefusedError("paused", _("The match is paused."))
    if seat.number != change.match.to_act:
        raise RefusedError("not_your_turn", _("It is not your turn."))
    _return_to(change, seat)
    return seat


def _return_to(change: Change, seat: Seat) -> None:
    if seat.covered_by:
        check_may_return(change.table, [seat], seat)
        change.cover(seat, None)

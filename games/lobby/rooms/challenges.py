"""Tables whose seats are kept for named players: challenges, rematches, and invitations to a table."""

import secrets
from dataclasses import replace

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.limits import rate_limits
from accounts.models import User
from accounts.safety.blocks import avoided_by, blocked_pairs
from games.engine.options import read_rules
from games.house_rules.models import set_at
from games.lobby.ranked import fair_play
from games.lobby.rooms import seating, starting
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.terms import Terms
from games.refusals import RefusedError
from games.table.change import Change, changing
from games.table.models import UNFINISHED, Origin, Status, Table


def challenge(host: Visitor, opponent: User, terms: Terms) -> Table:
    rate_limits.CHALLENGES.spend(host.player, host.address)  # each may become a mail
    with lobby_lock():
        check_willing(host.player, opponent)
        if terms.pool:
            fair_play.check_may_be_rated({host.player.pk, opponent.pk})
        unanswered = Table.objects.filter(host=host.player, status=Status.OPEN, origin=Origin.CHALLENGE)
        if unanswered.filter(seats__player=opponent).exists():
            raise RefusedError("challenged", _("You have challenged this player already. See My games."))
        own = secrets.randbelow(2)
        with seating.hosting(host, terms, Origin.CHALLENGE, own) as change:
            _invite(change, 1 - own, opponent)
        return change.table


def keep_seat(table_id: str, host: Visitor, player: User) -> None:
    """At a table by link. The lobby would show their name to everybody before they had agreed."""
    with seating.as_host(table_id, host.player) as change:
        if change.table.origin != Origin.LINK:
            raise RefusedError("not_by_link", _("Seats can be kept only at a private table."))
        check_willing(host.player, player)
        if player.pk in change.player_ids:
            return  # a second click
        if player.pk in change.table.removed or avoided_by(player) & change.player_ids:
            raise RefusedError("unwelcome", _("%(name)s cannot be invited.") % {"name": player})
        seat = seating.free_seat(change.table, change.seats)
        rate_limits.CHALLENGES.spend(host.player, host.address)
        _invite(change, seat.number, player)


def rematch(table_id: str, visitor: Visitor) -> Table:
    """Offer one, or accept the one on offer. Everybody moves round a seat, so that another player opens."""
    with lobby_lock(), changing(table_id) as old:
        own = old.own_seat(visitor.player)
        if old.table.status not in (Status.FINISHED, Status.ABORTED):
            raise RefusedError("not_over", _("This match is not over."))
        if (offered := old.table.rematch) and offered.status in UNFINISHED:
            seating.sit(offered.id, visitor)
            return offered
        others = [seat for seat in old.seats if seat is not own]
        origin = Origin.CHALLENGE if any(seat.player for seat in others) else Origin.BOTS
        terms = _rematch_terms(old.table, old.player_ids)
        with seating.hosting(visitor, terms, origin, own.number - 1) as new:
            new.table.private = old.table.private
            for seat in others:
                if seat.player:
                    check_willing(visitor.player, seat.player)
                    _invite(new, seat.number - 1, seat.player)
                else:
                    new.seats[seat.number - 1].bot = seat.bot
            if blocked_pairs(new.player_ids):  # between two of the others, so neither is named
                raise RefusedError("unwelcome", _("These players cannot all be invited to one table."))
            if origin == Origin.BOTS:
                starting.start(new)
        old.table.rematch = new.table
        return new.table


def _rematch_terms(table: Table, players: set[int]) -> Terms:
    terms = Terms(
        table.preset, read_rules(table.rules), table.pace, table.pool, table.plays_forced, set_at(table)
    )
    # Three who choose each other could be two against one.
    rated = len(players) == 2 and not fair_play.capped_pairs(players)
    return terms if rated else replace(terms, pool="")


def check_willing(player: User, opponent: User) -> None:
    if opponent == player:
        raise RefusedError("yourself", _("You cannot challenge yourself."))
    if not opponent.is_active or opponent.pk in avoided_by(player):
        raise RefusedError("unwelcome", _("%(name)s cannot be invited.") % {"name": opponent})
    for check in map(import_string, settings.INVITATION_CHECKS):
        check(player, opponent)


def _invite(change: Change, number: int, player: User) -> None:
    change.seats[number].player = player
    change.invite(change.seats[number])

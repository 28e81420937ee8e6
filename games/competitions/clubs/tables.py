"""A club's tables: tables by link, which its page lists for the members."""

from dataclasses import replace

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.safety.blocks import avoided_by
from games.competitions.clubs.models import CLUB_RULES, Club, Membership
from games.lobby import listing
from games.lobby.listing import Listed
from games.lobby.rooms import seating
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.terms import Terms
from games.refusals import RefusedError
from games.table.change import changing
from games.table.models import UNFINISHED, Seat, Status, Table

MOST_WAITING = 30  # in one club
MOST_IN_PLAY = 20  # that are listed


def open_table(club: Club, opener: Visitor, terms: Terms, *, sit: bool) -> Table:
    if terms.rule_set and terms.rule_set.id == CLUB_RULES:
        terms = replace(terms, rule_set=None)
    with lobby_lock():
        waiting = club.tables.filter(table__status=Status.OPEN)
        if waiting.count() >= MOST_WAITING:
            raise RefusedError(
                "too_many", _("The club has too many tables waiting. Join one, or cancel one.")
            )
        if waiting.filter(opened_by=opener.player).count() >= seating.OPEN_TABLES:
            raise RefusedError("too_many", _("You have too many tables waiting in this club. Cancel one."))
        table = seating.open_table(opener, terms, public=False) if sit else seating.open_empty(opener, terms)
        club.tables.create(table=table, opened_by=opener.player)
    return table


def cancel(member: Membership, table_id: str) -> None:
    """For those who need not be seated: whoever opened it, and the admins."""
    with lobby_lock():
        if table_id not in cancellable_by(member):
            raise RefusedError("not_open", _("This table is not waiting, or is not yours to cancel."))
        with changing(table_id) as change:
            change.cancel(by=member.player)


def cancellable_by(member: Membership) -> set[str]:
    waiting = member.club.tables.filter(table__status=Status.OPEN)
    own = waiting if member.is_admin else waiting.filter(opened_by=member.player_id)
    return set(own.values_list("table", flat=True))


def outline(club: Club) -> list[tuple[str, int | None]]:
    """It changes when the club's lists do, but not with every move."""
    ours = Table.objects.filter(pk__in=club.tables.values("table"), status__in=UNFINISHED).order_by("pk")
    found = ours.values_list("pk", "status", "version")
    return [(pk, None if status == Status.PLAYING else version) for pk, status, version in found]


def shown_to(club: Club, player: User) -> tuple[list[Listed], list[Listed]]:
    """Those that wait and those in play, but for any where somebody sits whom the player avoids."""
    avoided = Seat.objects.filter(table=OuterRef("pk"), player__in=avoided_by(player))
    ours = Table.objects.filter(pk__in=club.tables.values("table"), status__in=UNFINISHED)
    # "open" comes first among the statuses, so the waiting tables are never the ones cut off.
    tables: QuerySet[Table] = ours.exclude(Exists(avoided)).order_by("status", "-created_at")
    games = listing.listed(listing.with_seats(tables)[: MOST_WAITING + MOST_IN_PLAY], player)
    waiting = [game for game in games if game.table.status == Status.OPEN]
    return waiting, [game for game in games if game.table.status != Status.OPEN][:MOST_IN_PLAY]

"""Founding, joining, leaving and closing. A club that has an active member has an active admin."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.limits import rate_limits
from accounts.models import User
from games.competitions.clubs import occasions, tournaments
from games.competitions.clubs.models import Club, Membership, new_key
from games.competitions.clubs.occasions import MadeAdmin, NoLongerAdmin, Removed
from games.lobby.rooms.starting import Visitor
from games.refusals import RefusedError

MOST_MEMBERS = 500
MOST_ADMINS = 20
MOST_CLUBS = 20  # that one player is in
SECOND_CLICK = timedelta(seconds=10)


def clubs_lock() -> AbstractContextManager[None]:
    """One for all clubs: the limits span a club's rows and a player's, and such changes are rare."""
    return advisory_lock("clubs")


def found(club: Club, founder: Visitor) -> Club:
    with clubs_lock():
        just_now = Club.objects.filter(name=club.name, created_at__gt=timezone.now() - SECOND_CLICK)
        if same := founder.player.club_memberships.admins().filter(club__in=just_now).first():
            return same.club
        _check_room_for_a_club(founder.player)
        rate_limits.CLUBS.spend(founder.player, founder.address)
        club.save()
        club.memberships.create(player=founder.player, admin_since=timezone.now())
    return club


def join(club: Club, player: User, invitation: str = "") -> None:
    with clubs_lock():
        club.refresh_from_db()
        if club.membership_of(player):
            return  # a second click
        if club.closed or (club.private and invitation != club.invitation):
            raise RefusedError("private", _("This club is private. Ask an admin for its invitation link."))
        if club.removals.filter(player=player).exists():
            raise RefusedError(
                "removed", _("You were removed from this club. Only an admin can let you back.")
            )
        if club.memberships.count() >= MOST_MEMBERS:
            raise RefusedError(
                "full", _("This club is full. The limit is %(most)s.") % {"most": MOST_MEMBERS}
            )
        _check_room_for_a_club(player)
        club.memberships.create(player=player)
        _keep_an_admin(club)


def leave(club: Club, player: User) -> None:
    strike_off(club, player)
    tournaments.part_with(club, player)


def strike_off(club: Club, player: User) -> None:
    with clubs_lock():
        if not club.memberships.filter(player=player).delete()[0]:
            return
        occasions.notices_of(club).filter(player=player).delete()
        if club.memberships.exists():
            _keep_an_admin(club)
        else:
            close(club)


def remove(club: Club, admin: User, player_id: int) -> None:
    with _over_member(club, admin, player_id) as member:
        strike_off(club, member.player)
        club.removals.create(player=member.player)
        occasions.tell([member.player], Removed, club, reverse("clubs"))
    tournaments.part_with(club, member.player)


def let_back(club: Club, admin: User, player_id: int) -> None:
    """They can then join again, if they want to."""
    with as_admin(club, admin):
        if removal := club.removals.filter(player__id=player_id).first():
            occasions.withdraw(club, [Removed], removal.player)
            removal.delete()


def appoint(club: Club, admin: User, player_id: int) -> None:
    with _over_member(club, admin, player_id) as member:
        if member.is_admin:
            return
        if club.memberships.admins().count() >= MOST_ADMINS:
            message = _("This club has all the admins that it can have. The limit is %(most)s.")
            raise RefusedError("too_many", message % {"most": MOST_ADMINS})
        _make_admin(member)


def dismiss(club: Club, admin: User, player_id: int) -> None:
    """An admin becomes a plain member: by a senior's choice, or by their own."""
    with as_admin(club, admin) as own:
        if player_id == admin.pk:
            if not club.memberships.admins().exclude(pk=own.pk).exists():
                raise RefusedError("last_admin", _("Make somebody else an admin first."))
            member = own
        else:
            member = _outranked(own, player_id)
        if member.is_admin:
            member.admin_since = None
            member.save(update_fields=["admin_since"])
            occasions.withdraw(club, occasions.FOR_ADMINS, member.player)
            if member is not own:
                occasions.tell([member.player], NoLongerAdmin, club)


def renew_invitation(club: Club, admin: User) -> None:
    with as_admin(club, admin):
        club.invitation = new_key()
        club.save(update_fields=["invitation"])


def save_settings(club: Club, admin: User, fields: list[str]) -> None:
    with as_admin(club, admin):
        club.save(update_fields=fields)
        if "name" in fields:
            occasions.notices_of(club).update(details={"club": club.name})
            occasions.withdraw(club, [occasions.NameTakenAway])


def close_as_admin(club: Club, admin: User) -> None:
    with as_admin(club, admin) as own:
        if own != club.memberships.admins().first():
            raise RefusedError("not_senior", _("Only the longest-serving admin can close the club."))
        own.delete()  # who needs no telling
        close(club)


def close(club: Club) -> None:
    """Its tables and tournaments are played out."""
    with clubs_lock():
        occasions.notices_of(club).delete()
        occasions.tell(club.members(), occasions.Closed, club, reverse("clubs"))
        for rows in (club.memberships, club.removals, club.tables, club.matches):
            rows.all().delete()
        Club.objects.filter(pk=club.pk).update(
            closed=True, name="", name_key="", about="", invitation=new_key()
        )


def keep_admins(player: User) -> None:
    """In the clubs of a player who has just been suspended or let back."""
    with clubs_lock():
        for club in Club.objects.filter(memberships__player=player):
            _keep_an_admin(club)


@contextmanager
def as_admin(club: Club, admin: User) -> Iterator[Membership]:
    with clubs_lock():
        if not (own := club.membership_of(admin)) or not own.is_admin:
            raise RefusedError("not_admin", _("Only an admin of the club can do that."))
        yield own


@contextmanager
def _over_member(club: Club, admin: User, player_id: int) -> Iterator[Membership]:
    with as_admin(club, admin) as own:
        yield _outranked(own, player_id)


def _outranked(own: Membership, player_id: int) -> Membership:
    if not (member := own.club.memberships.select_related("player").filter(player__id=player_id).first()):
        raise RefusedError("not_member", _("That player is not in this club."))
    if not own.outranks(member):
        raise RefusedError("senior", _("Only an admin who has served longer can do that."))
    return member


def _keep_an_admin(club: Club) -> None:
    if not club.memberships.admins().exists() and (heir := next_admin(club)):
        _make_admin(heir)


def next_admin(club: Club) -> Membership | None:
    """The member who has been in the club longest."""
    return club.memberships.active().filter(admin_since=None).order_by("joined_at", "id").first()


def _make_admin(member: Membership) -> None:
    member.admin_since = timezone.now()
    member.save(update_fields=["admin_since"])
    occasions.withdraw(member.club, [NoLongerAdmin], member.player)
    occasions.tell([member.player], MadeAdmin, member.club)


def _check_room_for_a_club(player: User) -> None:
    if player.club_memberships.count() >= MOST_CLUBS:
        message = _("You are in as many clubs as one can be. The limit is %(most)s, so leave one first.")
        raise RefusedError("too_many", message % {"most": MOST_CLUBS})

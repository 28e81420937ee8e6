"""A club's tournaments. Who may see and enter one is in `tournaments/access.py`."""

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.safety.blocks import avoided_by
from games.competitions.clubs import occasions
from games.competitions.clubs.models import Club
from games.competitions.tournaments import creating, entering
from games.competitions.tournaments.models import UNFINISHED, Tournament
from games.lobby.rooms.starting import Visitor
from games.refusals import RefusedError

MOST_UNFINISHED = 20  # in one club


def organise(club: Club, admin: Visitor, tournament: Tournament) -> Tournament:
    """Only the club's page lists it, so a club that turns private has nothing to take back."""
    if club.tournaments.filter(status__in=UNFINISHED).count() >= MOST_UNFINISHED:
        raise RefusedError("too_many", _("The club has too many tournaments. Finish or cancel one first."))
    tournament.club, tournament.public = club, False
    creating.create(admin, tournament)
    told = club.members().exclude(pk__in={admin.player.pk, *avoided_by(admin.player)})
    occasions.tell(told, occasions.NewTournament, club, tournament.get_absolute_url())
    return tournament


def part_with(club: Club, player: User) -> None:
    """Somebody who is no longer a member neither plays in its tournaments nor runs them."""
    unfinished = club.tournaments.filter(status__in=UNFINISHED)
    if heir := club.memberships.admins().first():
        unfinished.filter(organiser=player).update(organiser=heir.player_id, version=F("version") + 1)
    for tournament_id in unfinished.filter(entries__player=player).values_list("pk", flat=True):
        entering.withdraw(tournament_id, player)

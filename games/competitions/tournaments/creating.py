from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import rate_limits
from accounts.models import User
from games.competitions.tournaments.models import UNFINISHED, Tournament
from games.lobby.rooms.starting import Visitor
from games.refusals import RefusedError

MOST_ORGANISED = 10  # unfinished, by one account
WAITS_FOR = timedelta(days=60)  # for its start


def create(organiser: Visitor, tournament: Tournament) -> Tournament:
    player = organiser.player
    rate_limits.TOURNAMENTS.spend(player, organiser.address)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=player.pk)  # two tabs count in turn
        if player.organised_tournaments.filter(status__in=UNFINISHED).count() >= MOST_ORGANISED:
            message = _("You can organise %(most)s tournaments at a time. Finish or cancel one first.")
            raise RefusedError("too_many", message % {"most": MOST_ORGANISED})
        tournament.organiser = player
        tournament.due_at = tournament.starts_at or timezone.now() + WAITS_FOR
        tournament.save(force_insert=True)
    return tournament

"""Same-cards challenges: a link that several can take, or an invitation to a name."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import rate_limits
from accounts.models import User
from accounts.notices import outbox
from accounts.notices.occasions import Occasion
from accounts.safety.blocks import avoided_by
from games.lobby.rooms.challenges import check_willing
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.status import refresh_status
from games.refusals import RefusedError
from games.solo.models import Challenge, DealSet, Invitation, Sprint
from games.solo.occasions import SameCardsDeclined, SameCardsInvitation, SameCardsResult

OPEN_FOR = timedelta(days=7)
MOST_ENTRANTS = 50


def afresh(visitor: Visitor, preset: str) -> Challenge:
    rate_limits.SPRINTS.spend(visitor.player, visitor.address)  # par is worked out as for any
    with lobby_lock():
        return _create(visitor.player, DealSet.shuffle(preset))


def from_sprint(player: User, sprint: Sprint) -> Challenge:
    """The sprint is the challenger's own entry. Asking again leads to the same challenge."""
    with lobby_lock():
        sprint.refresh_from_db()
        if sprint.challenge:
            return sprint.challenge
        if not sprint.finished:
            raise RefusedError("not_over", _("Finish the sprint first."))
        if sprint.day and sprint.day.is_sealed():
            raise RefusedError(
                "sealed", _("The day's deals can be sent as a challenge once the day has closed.")
            )
        sprint.challenge = _create(player, sprint.deals)
        sprint.save(update_fields=["challenge"])
        return sprint.challenge


def invite(visitor: Visitor, challenge: Challenge, player: User) -> None:
    """The visitor is the challenger."""
    rate_limits.CHALLENGES.spend(visitor.player, visitor.address)  # each may become a mail
    with lobby_lock():
        check_willing(visitor.player, player)
        _check_has_room(challenge)
        if not challenge.sprint_of(player) and challenge.invitations.get_or_create(player=player)[1]:
            _tell(player, SameCardsInvitation(closes_at=challenge.closes_at), challenge, by=visitor.player)


def decline(player: User, challenge: Challenge) -> None:
    with lobby_lock():
        if end_invitations(challenge.invitations.filter(player=player)) and challenge.by:
            _tell(challenge.by, SameCardsDeclined(), challenge, by=player)


def check_may_enter(challenge: Challenge, player: User | None) -> None:
    if player and challenge.by_id in avoided_by(player):
        raise RefusedError("unwelcome", _("You cannot take up this challenge."))
    _check_has_room(challenge, kept_for=player)


def end_invitations(invitations: QuerySet[Invitation]) -> bool:
    """Returns whether there were any."""
    ended = list(invitations.select_related("player"))
    for invitation in ended:
        outbox.withdraw(invitation.challenge_id, [SameCardsInvitation], invitation.player)
        invitation.delete()
    refresh_status([invitation.player_id for invitation in ended])
    return bool(ended)


def end_stale_invitations() -> None:
    stale = (
        Q(challenge__closes_at__lte=timezone.now())
        | Q(challenge__by=None)
        | Q(challenge__by__is_active=False)
    )
    end_invitations(Invitation.objects.filter(stale))


def keep_apart(player: User) -> None:
    avoided = avoided_by(player)
    between = Q(player=player, challenge__by__in=avoided) | Q(challenge__by=player, player__in=avoided)
    end_invitations(Invitation.objects.filter(between))


def of_player(player: User) -> QuerySet[Challenge]:
    """Those that they sent, were invited to or played in, the newest first."""
    theirs = (
        Q(by=player)
        | Q(pk__in=player.same_cards_invitations.values("challenge"))
        | Q(pk__in=player.sprints.exclude(challenge=None).values("challenge"))
    )
    return Challenge.objects.filter(theirs).select_related("by", "deals").order_by("-closes_at")


def tell_of_result(sprint: Sprint) -> None:
    """The challenger and each other entrant hear of their two scores, as soon as both have one."""
    if sprint.challenge_id is None or sprint.player is None:
        return
    # Locked, so that of two who finish together the second sees the first.
    challenge = Challenge.objects.select_for_update(no_key=True).get(pk=sprint.challenge_id)
    others = challenge.sprints.filter(settled=True, player__is_active=True).exclude(pk=sprint.pk)
    if sprint.player_id != challenge.by_id:
        others = others.filter(player=challenge.by_id)
    for other in others.exclude(player__in=avoided_by(sprint.player)).select_related("player", "deals"):
        for own, theirs in ((other, sprint), (sprint, other)):
            assert own.player is not None
            result = SameCardsResult(own=own.score or 0, theirs=theirs.score or 0)
            # Whoever has just played the last card is looking at the result.
            _tell(own.player, result, challenge, by=theirs.player, send=own is other or own.left)


def _create(player: User, deals: DealSet) -> Challenge:
    return Challenge.objects.create(by=player, deals=deals, closes_at=timezone.now() + OPEN_FOR)


def _check_has_room(challenge: Challenge, kept_for: User | None = None) -> None:
    """A place is kept for the challenger, and for each who is invited."""
    if not challenge.is_open:
        raise RefusedError("closed", _("This challenge has closed."))
    taken = {*challenge.sprints.values_list("player", flat=True), challenge.by_id}
    taken |= set(challenge.invitations.values_list("player", flat=True))
    if len(taken) >= MOST_ENTRANTS and (kept_for is None or kept_for.pk not in taken):
        raise RefusedError("full", _("A challenge has room for %(most)s players.") % {"most": MOST_ENTRANTS})


def _tell(
    player: User, occasion: Occasion, challenge: Challenge, by: User | None, *, send: bool = True
) -> None:
    if player.is_active:
        outbox.post(player, occasion, challenge.id, challenge.get_absolute_url(), by=by, send=send)
        refresh_status([player.pk])

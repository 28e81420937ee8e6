"""Asking, answering and parting. One lock covers it all, so two who ask each other at once become friends."""

from contextlib import AbstractContextManager
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.limits import rate_limits
from accounts.models import User
from accounts.notices import outbox
from accounts.notices.occasions import Occasion
from accounts.safety.blocks import avoided_by
from games.lobby.rooms.starting import Visitor
from games.lobby.status import refresh_status
from games.people.friends.models import FriendRequest, Friendship
from games.people.friends.occasions import OCCASIONS, FriendAccepted, FriendRequested
from games.refusals import RefusedError

MOST_FRIENDS = 200
MOST_UNANSWERED = 50  # that one player has sent
REQUEST_KEPT = timedelta(days=60)
REFUSAL_KEPT = timedelta(days=30)


def unanswered() -> QuerySet[FriendRequest]:
    return FriendRequest.objects.filter(declined_at=None)


def are_friends(player: User, other: User) -> bool:
    return player.friendships.filter(friend=other).exists()


def ask(visitor: Visitor, other: User) -> bool:
    """Returns whether they are now friends, as they are if the other had asked already."""
    player = visitor.player
    with _lock():
        _check_may_be_friends(player, other)
        if are_friends(player, other):
            return True
        if unanswered().filter(by=other, to=player).exists():
            _befriend(player, other)
            return True
        if earlier := player.sent_friend_requests.filter(to=other).first():
            if earlier.declined_at:
                raise _unwelcome(other)
            return False
        _check_has_room(player)
        if unanswered().filter(by=player).count() >= MOST_UNANSWERED:
            words = _("You have %(most)s friend requests waiting. Withdraw one first.")
            raise RefusedError("too_many", words % {"most": MOST_UNANSWERED})
        rate_limits.FRIEND_REQUESTS.spend(player, visitor.address)
        rate_limits.FRIEND_REQUESTS_TO_ONE.spend((player.pk, other.pk))
        player.friend_requests.filter(by=other).delete()  # they had said no, and have thought better of it
        player.sent_friend_requests.create(to=other)
        _tell(other, FriendRequested(), by=player)
        return False


def accept(player: User, other: User) -> None:
    with _lock():
        _check_may_be_friends(player, other)
        if unanswered().filter(by=other, to=player).exists():
            _befriend(player, other)
        elif not are_friends(player, other):
            raise RefusedError("no_request", _("This friend request is no longer open."))


def decline(player: User, other: User) -> None:
    with _lock():
        if unanswered().filter(by=other, to=player).update(declined_at=timezone.now()):
            _withdraw_notices(player.pk, other.pk)


def withdraw(player: User, other: User) -> None:
    end_requests(unanswered().filter(by=player, to=other))


def unfriend(player: User, other: User) -> None:
    end_friendships(player.friendships.filter(friend=other))


def end_requests(requests: QuerySet[FriendRequest]) -> None:
    with _lock():
        for pair in requests.filter(declined_at=None).values_list("by", "to"):
            _withdraw_notices(*pair)
        requests.delete()


def end_friendships(friendships: QuerySet[Friendship]) -> None:
    """Either row of a pair ends both."""
    with _lock():
        for pair in list(friendships.values_list("player", "friend")):
            Friendship.objects.filter(player__in=pair, friend__in=pair).delete()
            _withdraw_notices(*pair)


def end_requests_of(player: User) -> None:
    """For a suspension. Friendships outlast one, unseen."""
    end_requests(unanswered().filter(Q(by=player) | Q(to=player)))


def keep_apart(player: User) -> None:
    avoided = avoided_by(player)
    end_requests(unanswered().filter(Q(by=player, to__in=avoided) | Q(to=player, by__in=avoided)))
    end_friendships(player.friendships.filter(friend__in=avoided))


def check_invitation(player: User, invited: User) -> None:
    if invited.friends_only and not are_friends(invited, player):
        words = _("%(name)s takes challenges only from friends.")
        raise RefusedError("friends_only", words % {"name": invited})


def mark_seen(player: User) -> None:
    news = player.notices.filter(read=False, occasion__in=[occasion.name for occasion in OCCASIONS])
    for topic in list(news.values_list("topic", flat=True)):
        outbox.mark_seen(player, topic)


def clean_up() -> None:
    now = timezone.now()
    ignored = Q(declined_at=None, created_at__lt=now - REQUEST_KEPT)
    end_requests(FriendRequest.objects.filter(ignored | Q(declined_at__lt=now - REFUSAL_KEPT)))


def _lock() -> AbstractContextManager[Any]:
    return advisory_lock("friends")


def _check_may_be_friends(player: User, other: User) -> None:
    if other == player:
        raise RefusedError("yourself", _("You cannot add yourself as a friend."))
    # Read again under the lock, for a suspension may just have ended their requests.
    active = User.objects.filter(pk__in=(player.pk, other.pk), is_active=True)
    if active.count() < 2 or other.pk in avoided_by(player):
        raise _unwelcome(other)


def _unwelcome(other: User) -> RefusedError:
    return RefusedError("unwelcome", _("%(name)s cannot be added as a friend now.") % {"name": other})


def _is_full(player: User) -> bool:
    return player.friendships.filter(friend__is_active=True).count() >= MOST_FRIENDS


def _check_has_room(player: User) -> None:
    if _is_full(player):
        words = _("You have %(most)s friends, which is the most. Remove one first.")
        raise RefusedError("too_many", words % {"most": MOST_FRIENDS})


def _befriend(player: User, asker: User) -> None:
    _check_has_room(player)
    if _is_full(asker):
        raise RefusedError("too_many", _("%(name)s has no room for more friends.") % {"name": asker})
    end_requests(FriendRequest.objects.filter(by__in=(player, asker), to__in=(player, asker)))
    Friendship.objects.bulk_create(
        [Friendship(player=player, friend=asker), Friendship(player=asker, friend=player)]
    )
    _tell(asker, FriendAccepted(), by=player)


def _topic(*player_ids: int) -> str:
    return "friends.{}.{}".format(*sorted(player_ids))


def _tell(player: User, occasion: Occasion, by: User) -> None:
    outbox.post(player, occasion, _topic(player.pk, by.pk), reverse("community"), by=by)
    refresh_status([player.pk])


def _withdraw_notices(*player_ids: int) -> None:
    outbox.withdraw(_topic(*player_ids), OCCASIONS)
    refresh_status(player_ids)

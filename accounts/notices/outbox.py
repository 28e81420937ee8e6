"""Notices are written with the change that causes them, and deleted from the outbox only once delivered."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from operator import attrgetter

import msgspec
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction
from django.db.models import Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from accounts.database.advisory_lock import advisory_lock
from accounts.database.prepared import prepared
from accounts.database.raw_sql import among, run_together
from accounts.models import User
from accounts.notices import occasions, quiet_hours
from accounts.notices.models import Delivery, Device, Kind, Notice
from accounts.notices.occasions import Occasion

# Time for a player who is at the table to show it.
MAIL_AFTER = timedelta(minutes=2)
PUSH_AFTER = timedelta(seconds=20)
CLAIM = timedelta(minutes=5)  # after which a worker that died is stood in for
FIRST_RETRY, LONGEST_RETRY = timedelta(minutes=1), timedelta(hours=1)


def post(
    player: User,
    occasion: Occasion,
    topic: str,
    url: str,
    *,
    version: int = 0,
    by: User | None = None,
    send: bool = True,
) -> None:
    """Without `send` it is only listed on the site."""
    notice = _notice(player, occasion, topic, url, version=version, by=by)
    notice.save()
    if send:
        Delivery.objects.bulk_create(_deliveries(notice, occasion, _devices(player.pk)))


def post_to_all(players: Iterable[User], occasion: Occasion, topic: str, url: str) -> None:
    """The same news for many, in a few queries."""
    players = list(players)
    prefetch_related_objects(players, "devices")
    with transaction.atomic():
        notices = Notice.objects.bulk_create(_notice(player, occasion, topic, url) for player in players)
        Delivery.objects.bulk_create(
            one for notice in notices for one in _deliveries(notice, occasion, notice.player.devices.all())
        )


def _notice(
    player: User, occasion: Occasion, topic: str, url: str, *, version: int = 0, by: User | None = None
) -> Notice:
    if occasions.by_name().get(occasion.name) is not type(occasion):
        raise ImproperlyConfigured(f"{occasion!r} is not in NOTICE_OCCASIONS under a name of its own.")
    return Notice(
        player=player,
        kind=occasion.kind,
        occasion=occasion.name,
        details=msgspec.to_builtins(occasion),
        by=by,
        topic=topic,
        version=version,
        url=url,
    )


@prepared
def _devices(player_id: int) -> QuerySet[Device]:
    return Device.objects.filter(player=player_id)


def _deliveries(notice: Notice, occasion: Occasion, devices: Iterable[Device]) -> list[Delivery]:
    player, now = notice.player, timezone.now()
    push_at, mail_at = (now, now) if occasion.fleeting else (now + PUSH_AFTER, now + MAIL_AFTER)
    deliveries = [Delivery(notice=notice, device=device, due_at=push_at) for device in devices]
    if player.email:
        deliveries.append(Delivery(notice=notice, due_at=mail_at))
    return deliveries


def withdraw(topic: str, untrue: Iterable[type[Occasion]], player: User | None = None) -> None:
    names = [occasion.name for occasion in untrue]
    if found := _said_to(player.pk, topic, names) if player else _said(topic, names):
        # Written out, because each move over days does it, and the ORM's cascade costs as much as a move.
        wanted, ids = among(found)
        deliveries = f"DELETE FROM accounts_delivery WHERE notice_id {wanted}", [ids]
        notices = f"DELETE FROM accounts_notice WHERE id {wanted}", [ids]
        with transaction.atomic(savepoint=False):
            run_together([deliveries, notices], attrgetter("rowcount"))


@prepared
def _said(topic: str, names: Collection[str]) -> QuerySet[Notice, int]:
    return Notice.objects.filter(topic=topic, occasion__in=names).values_list("pk", flat=True)


@prepared
def _said_to(player_id: int, topic: str, names: Collection[str]) -> QuerySet[Notice, int]:
    notices = Notice.objects.filter(player=player_id, topic=topic, occasion__in=names)
    return notices.values_list("pk", flat=True)


def mark_seen(player: User, topic: str, version: int = 0) -> bool:
    """Returns whether that was news to them."""
    if not (found := _unsettled(player.pk, topic, version)):
        return False
    Delivery.objects.filter(notice__in=found).delete()
    return Notice.objects.filter(pk__in=found, read=False).update(read=True) > 0


@prepared
def _unsettled(player_id: int, topic: str, version: int) -> QuerySet[Notice, int]:
    """Unread, or read in the list of notices and yet to be sent."""
    notices = Notice.objects.filter(player=player_id, topic=topic, version__lte=version)
    return notices.filter(Q(read=False) | Q(deliveries__isnull=False)).values_list("pk", flat=True)


def claim(deliveries: QuerySet[Delivery], *, with_siblings: bool = False) -> list[Delivery]:
    """The one that has been due longest; and if asked, all the others for its player, due or not."""
    now = timezone.now()
    free = deliveries.exclude(claimed_until__gt=now).select_related("notice__player", "device")
    if not free.filter(due_at__lte=now).exists():
        return []
    with advisory_lock("outbox"):
        claimed = list(free.filter(due_at__lte=now).order_by("due_at")[:1])
        if claimed and with_siblings:
            claimed = list(free.filter(notice__player=claimed[0].notice.player).order_by("notice"))
        _rows(claimed).update(claimed_until=now + CLAIM)
    return claimed


def sendable(deliveries: Sequence[Delivery]) -> list[Delivery]:
    """Drops what the player does not want, and puts off what falls in their quiet hours."""
    wanted = []
    for delivery in deliveries:
        if not _is_wanted(delivery):
            finish([delivery])
        elif until := quiet_hours.holds_until(delivery.notice, timezone.now()):
            put_off([delivery], until)
        else:
            wanted.append(delivery)
    return wanted


def _is_wanted(delivery: Delivery) -> bool:
    kind, player = delivery.notice.kind, delivery.notice.player
    if not player.is_active:  # their sessions have ended, so their devices may be somebody else's by now
        return kind == Kind.ACCOUNT and not delivery.device
    return kind not in (player.muted_push if delivery.device else player.muted_mail)


def finish(deliveries: Sequence[Delivery]) -> None:
    _rows(deliveries).delete()


def put_off(deliveries: Sequence[Delivery], until: datetime) -> None:
    _rows(deliveries).update(due_at=until, claimed_until=None)


def retry(deliveries: Sequence[Delivery]) -> None:
    failures = max(delivery.failures for delivery in deliveries)
    wait = min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(failures, 10))
    _rows(deliveries).update(due_at=timezone.now() + wait, claimed_until=None, failures=failures + 1)


def _rows(deliveries: Sequence[Delivery]) -> QuerySet[Delivery]:
    return Delivery.objects.filter(pk__in=[delivery.pk for delivery in deliveries])

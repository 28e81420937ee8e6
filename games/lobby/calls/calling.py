"""Calling the players who asked to be told when somebody starts waiting in a pool."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.database.advisory_lock import advisory_lock
from accounts.database.prepared import prepared
from accounts.models import Block, User
from accounts.notices import outbox, quiet_hours
from accounts.notices.models import Notice
from accounts.safety.blocks import avoided_by
from games.lobby.calls.models import Call, CallRequest
from games.lobby.calls.occasions import CALL_NAMES, CALLS, SomebodyWaits, SomebodyWaitsLive
from games.lobby.models import Ticket
from games.lobby.ranked.fair_play import capped_pairs
from games.lobby.status import refresh_status
from games.lobby.terms import LIVE_POOLS, POOLS
from games.table.live_seats import live_seats

AFTER = timedelta(seconds=10)  # nobody is called for a slip of the finger, or to a queue that fills by itself
A_DAY, DAY = 3, timedelta(days=1)
SPACING = timedelta(minutes=30)  # or one person who keeps coming back would use up the day's calls
MOST_CALLED = 20  # for one arrival, since a table has only two more seats
LOCK = "calls"


def requested_by(player: User | None) -> set[str]:
    return set(_requested(player.pk)) if player else set()


@prepared
def _requested(player_id: int) -> QuerySet[CallRequest, str]:
    return CallRequest.objects.filter(player=player_id).values_list("pool", flat=True)


def request(player: User, pools: Collection[str]) -> None:
    """Calls to these pools, and to no others."""
    with advisory_lock(LOCK):
        before = requested_by(player)
        player.call_requests.exclude(pool__in=pools).delete()
        CallRequest.objects.bulk_create(CallRequest(player=player, pool=pool) for pool in {*pools} - before)
        for pool in before - {*pools}:
            outbox.withdraw(pool, CALLS, player)
        refresh_status([player.pk])


def mark_seen(player: User) -> None:
    for pool in _called_to(player.pk):
        outbox.mark_seen(player, pool)


@prepared
def _called_to(player_id: int) -> QuerySet[Notice, str]:
    return Notice.objects.filter(player=player_id, occasion__in=CALL_NAMES).values_list("topic", flat=True)


def make_calls() -> None:
    _withdraw_untrue()
    arrivals = Ticket.objects.waiting().filter(announced=False, joined_at__lte=timezone.now() - AFTER)
    for ticket in arrivals.select_related("player").order_by("joined_at"):
        with advisory_lock(LOCK):
            if arrivals.filter(pk=ticket.pk).update(announced=True) and _can_play(ticket):
                for player in _whom_to_call(ticket):
                    _call(player, ticket.pool)


def clean_up() -> None:
    Call.objects.filter(made_at__lt=timezone.now() - DAY).delete()


def _withdraw_untrue() -> None:
    """A call, whose topic is its pool, stands while the player could meet somebody by joining that queue."""
    called = OuterRef(OuterRef("player"))
    blocks = Block.objects.filter(
        Q(by=called, blocked=OuterRef("player")) | Q(by=OuterRef("player"), blocked=called)
    )
    queue = Ticket.objects.waiting().filter(pool=OuterRef("topic"))
    untrue = Notice.objects.filter(
        Exists(queue.filter(player=OuterRef("player"))) | ~Exists(queue.filter(~Exists(blocks))),
        topic__in=POOLS,
        occasion__in=CALL_NAMES,
    )
    if players := dict(untrue.values_list("pk", "player")):
        Notice.objects.filter(pk__in=players).delete()
        refresh_status(set(players.values()))


def _can_play(ticket: Ticket) -> bool:
    """A queue over days passes over a player who is on vacation."""
    back_at = ticket.player.vacation_until
    return ticket.pool in LIVE_POOLS or back_at is None or back_at <= timezone.now()


def _whom_to_call(ticket: Ticket) -> list[User]:
    """Those who were called longest ago come first."""
    now, pool, live = timezone.now(), ticket.pool, ticket.pool in LIVE_POOLS
    willing = (
        User.objects.filter(call_requests__pool=pool, is_active=True)
        .exclude(pk__in=avoided_by(ticket.player))
        .exclude(vacation_until__gt=now)
        .exclude(tickets__pool=pool)
        .exclude(pk__in=Notice.objects.filter(topic=pool, occasion__in=CALL_NAMES).values("player"))
        .annotate(today=Count("calls", filter=Q(calls__made_at__gt=now - DAY)), last=Max("calls__made_at"))
        .filter(Q(last=None) | Q(last__lte=now - SPACING), today__lt=A_DAY)
        .order_by(F("last").asc(nulls_first=True), "pk")
    )
    if live:
        willing = willing.exclude(Exists(live_seats().filter(player=OuterRef("pk"))))
    # A call to a queue over days can wait in the outbox for the morning.
    awake = [player for player in willing if not (live and quiet_hours.end_of(player, now))][:MOST_CALLED]
    capped = capped_pairs([ticket.player_id, *(player.pk for player in awake)])
    return [player for player in awake if frozenset((player.pk, ticket.player_id)) not in capped]


def _call(player: User, pool: str) -> None:
    occasion = SomebodyWaitsLive if pool in LIVE_POOLS else SomebodyWaits
    outbox.post(player, occasion(pool), pool, f"{reverse('lobby')}?pool={pool}")
    player.calls.create()
    refresh_status([player.pk])

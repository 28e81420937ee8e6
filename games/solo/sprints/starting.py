"""Sitting down to a sprint. A player has one open sprint of each kind and rules."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from accounts.limits import rate_limits
from accounts.models import User
from games.bots import sprint as bots
from games.bots.levels import Level
from games.lobby.rooms import seating
from games.lobby.rooms.starting import Visitor, lobby_lock
from games.lobby.terms import Terms
from games.solo import challenges
from games.solo.daily import days, reminders
from games.solo.models import Challenge, Day, DealSet, Kind, Sprint
from games.table.models import Origin
from games.table.timing.clocks import Pace
from ratings.ledger import current_ratings
from ratings.pools import LADDERS

KEPT_FOR = timedelta(days=1)


def open_sprint(player: User | None, kind: Kind, preset: str) -> Sprint | None:
    """A guest who signs in can bring a second, and then a rated one comes first."""
    if player is None:
        return None
    open_ones = player.sprints.filter(kind=kind, deals__preset=preset, due_at__isnull=False)
    return open_ones.select_related("table").order_by(F("table__pool").desc(), "due_at").first()


def ladder(visitor: Visitor, preset: str) -> Sprint:
    with lobby_lock():
        if sprint := open_sprint(visitor.player, Kind.LADDER, preset):
            return sprint
        pool = "" if visitor.player.is_guest else LADDERS[preset]
        return _begin(visitor, Sprint(kind=Kind.LADDER, deals=DealSet.shuffle(preset)), pool)


def daily(visitor: Visitor, preset: str) -> Sprint:
    with lobby_lock():
        day = days.today(preset)
        if sprint := open_sprint(visitor.player, Kind.DAILY, preset) or day.sprint_of(visitor.player):
            return sprint
        reminders.withdraw(visitor.player)
        return _begin(visitor, Sprint(kind=Kind.DAILY, deals=day.deals, day=day))


def practice(visitor: Visitor, day: Day) -> Sprint:
    """Of a day that is no longer sealed. This may be the open one of another day."""
    with lobby_lock():
        sprint = open_sprint(visitor.player, Kind.PRACTICE, day.preset)
        return sprint or _begin(visitor, Sprint(kind=Kind.PRACTICE, deals=day.deals))


def take_up(visitor: Visitor, challenge: Challenge) -> Sprint:
    """This may be the open one of another challenge."""
    player = visitor.player
    with lobby_lock():
        if sprint := challenge.sprint_of(player):
            return sprint
        challenges.check_may_enter(challenge, player)
        if sprint := open_sprint(player, Kind.CHALLENGE, challenge.deals.preset):
            return sprint
        challenges.end_invitations(challenge.invitations.filter(player=player))
        return _begin(visitor, Sprint(kind=Kind.CHALLENGE, deals=challenge.deals, challenge=challenge))


def _begin(visitor: Visitor, sprint: Sprint, pool: str = "") -> Sprint:
    rate_limits.SPRINTS.spend(visitor.player, visitor.address)
    deals, player = sprint.deals, visitor.player
    with seating.hosting(
        visitor, Terms(deals.preset, deals.rules, Pace.NONE, pool), Origin.BOTS, bots.SEAT
    ) as new:
        table = new.table
        table.deal_source, table.secret, table.private = sprint.kind, deals.secret, not pool
        new.match = bots.beginning(deals.rules)
        if pool:
            new.seats[bots.SEAT].rating = current_ratings(pool, [player.pk])[player.pk].shown
        seating.fill_with_bots(new, Level.EXPERT)
        new.start()
        sprint.table, sprint.player, sprint.due_at = table, player, timezone.now() + KEPT_FOR
        if sprint.contest:
            sprint.due_at = min(sprint.due_at, sprint.contest.finish_by)
        sprint.save()
    return sprint

"""A player's figures, over their finished matches."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Sum

from accounts.models import User
from games.table.models import SHUFFLE, Seat, Status
from ratings.models import Result

RIVALS = 5


@dataclass(frozen=True, slots=True)
class Tally:
    matches: int
    wins: int
    deals: int
    contracts: int
    contracts_made: int
    marriages: int
    bolts: int

    @property
    def percent_made(self) -> int | None:
        return round(100 * self.contracts_made / self.contracts) if self.contracts else None


def tally(player: User, *, rated_only: bool) -> Tally:
    seats = _finished().filter(player=player)
    sums = ("deals", "contracts", "contracts_made", "marriages", "bolts")
    totals = (seats.exclude(table__pool="") if rated_only else seats).aggregate(
        matches=Count("id"), wins=Count("id", Q(place=1)), **{name: Sum(name, default=0) for name in sums}
    )
    return Tally(**totals)


def rivals(player: User) -> list[dict[str, Any]]:
    """The accounts met most often, leaving out tables by link: who plays with whom at home is private."""
    return list(_head_to_head(player, _finished().exclude(table__private=True))[:RIVALS])


def against(player: User, opponent: User) -> dict[str, Any] | None:
    return _head_to_head(player, _finished().filter(player=opponent)).first()


def _head_to_head(player: User, seats: QuerySet[Seat]) -> QuerySet[Seat, Any]:
    """For each opponent, how often the player finished above, level and below."""
    own = Seat.objects.filter(table=OuterRef("table"), player=player)
    accounts = seats.filter(player__is_guest=False, player__is_deleted=False)
    met = accounts.filter(table__in=player.seats.values("table")).exclude(player=player)
    return (
        met.alias(own_place=Subquery(own.values("place")))
        .values(name=F("player__username"))
        .annotate(
            matches=Count("id"),
            above=Count("id", Q(place__gt=F("own_place"))),
            level=Count("id", Q(place=F("own_place"))),
            below=Count("id", Q(place__lt=F("own_place"))),
        )
        .order_by("-matches", "name")
    )


def _finished() -> QuerySet[Seat]:
    voided = Result.objects.filter(voided=True).values("match")
    return Seat.objects.filter(table__status=Status.FINISHED, table__deal_source=SHUFFLE).exclude(
        table__in=voided
    )

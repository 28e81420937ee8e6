"""Lists of tables, each in a fixed number of queries."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.database.prepared import prepared
from accounts.models import User
from games.engine.options import read_rules
from games.lobby.remarks import remark_on
from games.lobby.terms import nearest_pool
from games.rulebook import agreements
from games.rulebook.differences import Changed, changed_options
from games.table.deal_source import DealSource, source_of
from games.table.models import SHUFFLE, UNFINISHED, Origin, Seat, Status, Table, seat_of
from games.table.timing.clocks import OVER_DAYS
from games.table.timing.deadlines import flag_falls_at
from games.table.unchanged_rating import IN_WORDS, why_unchanged
from ratings.ledger import ratings_of
from ratings.models import Placing, Rating

MOST_OPEN = 50
MOST_WATCHED = 10
HOST_GONE_AFTER = timedelta(minutes=1)


@dataclass(frozen=True)
class Listed:
    table: Table
    seats: list[tuple[Seat, Rating | None]]
    own: Seat | None
    placing: Placing | None = None  # of the own seat
    voided: bool = False

    @property
    def own_turn(self) -> bool:
        return self.own is not None and self.own.number == self.table.to_act and not self.table.paused_at

    @property
    def awaits_player(self) -> bool:
        """For a move, an answer, or to take their seat back."""
        if self.own is None:
            return False
        if self.table.status == Status.OPEN:
            return self.own.invited
        unready = self.table.status == Status.READY_CHECK and not self.own.ready
        return unready or self.own_turn or bool(self.own.covered_by)

    @property
    def has_room(self) -> bool:
        return any(seat.empty for seat, _ in self.seats)

    @property
    def deadline(self) -> datetime | None:
        return flag_falls_at(self.table, self.own) if self.own else None

    @property
    def source(self) -> DealSource:
        return source_of(self.table)

    @cached_property
    def remarks(self) -> list[str]:
        found = [remark_on(self.table, seat) for seat, _ in self.seats]
        unchanged = why_unchanged(self.table, self.table.seats.all(), self.placing)
        return [str(remark) for remark in (*found, unchanged and IN_WORDS[unchanged]) if remark]

    @cached_property
    def changes(self) -> list[Changed]:
        """From the preset. The number of players is not one: any preset is played by two, three or four."""
        changes = changed_options(self.table.preset, read_rules(self.table.rules))
        return [change for change in changes if change.name != "players"]

    @cached_property
    def agreements(self) -> str:
        return agreements.in_a_line(read_rules(self.table.rules))

    @property
    def edits(self) -> list[Changed]:
        """What makes them house rules: not a length, which any table may have, nor a pool's fixed limits."""
        if self.table.rated or self.source.duplicate:
            return []
        unchosen = ("deal_limit", *self.source.fixed_options)
        return [change for change in self.changes if change.name not in unchosen]

    @property
    def first_edits(self) -> list[Changed]:
        """As many as a phone has room for above the seat, where the agreements are named too."""
        return self.edits[: 1 if self.agreements else 2]


def open_ids() -> list[str]:
    return _open_ids(timezone.now() - HOST_GONE_AFTER)


@prepared
def _open_ids(attended_since: datetime) -> QuerySet[Table, str]:
    tables = Table.objects.filter(status=Status.OPEN, origin=Origin.LOBBY)
    attended = Seat.objects.filter(table=OuterRef("pk"), seen_at__gt=attended_since)
    tables = tables.filter(Exists(attended) | Q(pace__in=OVER_DAYS))
    return tables.order_by("-created_at").values_list("pk", flat=True)[:MOST_OPEN]


@prepared
def watchable_ids() -> QuerySet[Table, str]:
    tables = Table.objects.filter(status=Status.PLAYING, origin__in=(Origin.LOBBY, Origin.QUEUE))
    public = tables.filter(private=False, deal_source=SHUFFLE)
    shown = public.exclude(Exists(hidden_player().filter(table=OuterRef("pk"))))
    return shown.order_by("-turn_started_at").values_list("pk", flat=True)[:MOST_WATCHED]


def hidden_player() -> QuerySet[Seat]:
    """A table with one of these seats is offered to nobody to watch."""
    return Seat.objects.filter(player__appears_offline=True)


def unfinished(player: User) -> list[Listed]:
    """Those that the player is still in, the nearest deadline first."""
    held = Seat.objects.filter(player=player, place=None, forfeited=False)
    tables = Table.objects.filter(pk__in=held.values("table"), status__in=UNFINISHED)
    games = listed(with_seats(tables).order_by("-created_at"), player)
    return sorted(games, key=lambda game: (game.deadline is None, game.deadline))


def past(player: User) -> QuerySet[Table]:
    over = Q(status__in=(Status.FINISHED, Status.ABORTED)) | Q(seats__forfeited=True)
    tables = Table.objects.filter(over, seats__player=player)
    return with_seats(tables).order_by(F("ended_at").desc(nulls_first=True))


def with_seats(tables: QuerySet[Table]) -> QuerySet[Table]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return tables.defer("snapshot").prefetch_related(seats)


def listed(tables: Iterable[Table], player: User | None) -> list[Listed]:
    tables = list(tables)
    players = {seat.player_id for table in tables for seat in table.seats.all() if seat.player_id}
    ratings = {(rating.player_id, rating.pool): rating for rating in ratings_of(players)}
    placings = _placings(player.pk, [table.id for table in tables]) if player else []
    by_table = {placing.result.match: placing for placing in placings}
    voided = {match for match, placing in by_table.items() if placing.result.voided}
    return [
        Listed(
            table,
            [(seat, ratings.get((seat.player_id or 0, nearest_pool(table)))) for seat in table.seats.all()],
            seat_of(player, table.seats.all()),
            None if table.id in voided else by_table.get(table.id),
            table.id in voided,
        )
        for table in tables
    ]


@prepared
def _placings(player_id: int, table_ids: Collection[str]) -> QuerySet[Placing]:
    return Placing.objects.filter(player=player_id, result__match__in=table_ids).select_related("result")

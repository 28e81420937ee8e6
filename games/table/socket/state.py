"""The one way out: the `state` message, built from the engine's view of a seat and the public facts."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from msgspec.structs import replace

from games.bots import orders
from games.bots.claim import sure_leads
from games.engine.actions import Action
from games.engine.match import Match
from games.engine.shuffle import commitment
from games.engine.view import SeatView, own_part, seat_view, view_fields
from games.table.deal_source import DealSource, source_of
from games.table.forecasts.cost_of_passing import cost_of_passing
from games.table.forecasts.prospects import score_after_bomb, truck_warnings
from games.table.models import (
    UNFINISHED,
    Departure,
    Origin,
    Seat,
    Status,
    Table,
    against_bots,
    has_one_person,
)
from games.table.socket.messages import (
    Automatic,
    Orders,
    Player,
    PlayerKind,
    Rematch,
    View,
    encode_states,
)
from games.table.socket.presence import presence
from games.table.timing.deadlines import TIMEOUTS_TO_FORFEIT, flag_falls_at, still_reading
from games.table.timing.speeds import Speed
from games.table.unchanged_rating import why_unchanged
from ratings.formulas.elo import shown
from ratings.ledger import is_voided, placings_of
from ratings.models import Placing

_commitment = lru_cache(4096)(commitment)  # for about as many tables as a process carries


class States(TypedDict):
    """One version of a table, ready to send. This stays on the server: each socket picks its own text."""

    version: int
    players: dict[str, str]  # by player id
    spectator: str


def states(table: Table, seats: Sequence[Seat], match: Match) -> States:
    source = source_of(table)
    public = _public_view(source, seats, match)
    views = {seat.player_id: _own_view(public, source, seat, match) for seat in seats if seat.player_id}
    spectator, *own = encode_states(table.version, [public, *views.values()])
    return States(
        version=table.version, players=dict(zip(map(str, views), own, strict=True)), spectator=spectator
    )


def own_orders(table: Table, seat: Seat, known: SeatView) -> Orders:
    standing, dropped = orders.sift(known, seat.orders)
    return Orders(table.version, standing, dropped or seat.dropped_order or None)


def own_automatic(seat: Seat) -> Automatic:
    return Automatic(seat.person.auto_only_card, seat.person.auto_last_trick)


def _public_view(source: DealSource, seats: Sequence[Seat], match: Match) -> View:
    table, known = source.table, view_fields(match, None)
    if table.status == Status.ABORTED:
        known["places"] = None
    in_ledger = table.rated and table.status == Status.FINISHED
    placings, rematch = placings_of(table.id) if in_ledger else {}, _rematch(table)
    return View(
        **known,
        status=table.status,
        pool=table.pool or None,
        pace=table.pace,
        live=table.live,
        over_days=table.over_days,
        plays_forced=table.plays_forced,
        speed=Speed(table.speed),
        one_person=has_one_person(seats),
        still_reading=[] if table.ended_at else still_reading(seats, match),
        hints=against_bots(table, seats) and source.allows_help,
        sprint=source.duplicate,
        organised=table.origin == Origin.ORGANISED,
        set_deal=bool(table.set_deal),
        guide_step=source.step(match),
        paused=table.paused_at is not None,
        commitment=_commitment(table.secret),
        rematch_offered=rematch is not None and not rematch.started,
        rematch=rematch,
        voided=in_ledger and not placings and is_voided(table.id),
        timeouts_to_forfeit=TIMEOUTS_TO_FORFEIT if table.strict and table.live else None,
        delay=table.clock.delay.total_seconds() if table.clock else None,
        players=[_player(table, seats, seat, placings.get(seat.player_id or 0)) for seat in seats],
        presence=presence(table, seats),
    )


def _own_view(public: View, source: DealSource, seat: Seat, match: Match) -> View:
    table, own = source.table, own_part(match, seat.number)
    view = replace(public, **own)
    legal, view.claimable = _offered(source, seat, match, view, own["legal"])
    view.legal = list(map(str, legal))
    view.pass_cost, view.automatic = cost_of_passing(match, seat.number), own_automatic(seat)
    view.score_after_bomb = score_after_bomb(match, seat.number, legal)
    view.truck_warnings = truck_warnings(match, seat.number, legal)
    if not table.live and not seat.forfeited and source.allows_help:
        known = seat_view(match, seat.number)
        left = own_orders(table, seat, known)
        view.orders, view.dropped_order, view.order_choices = (
            left.orders,
            left.dropped_order,
            orders.choices(known),
        )
    return view


def _offered(
    source: DealSource, seat: Seat, match: Match, view: View, legal: Sequence[Action]
) -> tuple[Sequence[Action], bool]:
    """Which of the legal actions the seat may take now, and whether it may claim."""
    if not legal or source.table.paused_at or seat.forfeited:
        return (), False
    if action := source.prescribed(match):
        return (action,), False
    return legal, len(sure_leads(view) or ()) > 1


def _rematch(table: Table) -> Rematch | None:
    rematch = table.rematch if table.rematch_id else None
    if rematch is None or rematch.status not in UNFINISHED:
        return None
    return Rematch(started=rematch.status == Status.PLAYING, rated=rematch.rated)


def _player(table: Table, seats: Sequence[Seat], seat: Seat, placing: Placing | None) -> Player:
    kind, name = _who(seat)
    deadline = flag_falls_at(table, seat)
    return Player(
        kind=kind,
        name=name,
        avatar=seat.face,
        level=seat.bot_level,
        rating=shown(placing.before) if placing else seat.rating,
        rating_change=placing.change if placing else None,
        rating_unchanged=why_unchanged(table, seats, placing),
        mover=seat.mover,
        bank=seat.bank.total_seconds() if table.clock and seat.player else None,
        running=deadline is not None,
        deadline=deadline,
        vacation_until=seat.vacation_until,
        timeouts=seat.timeouts,
        aborted=seat.aborted,
        departure=Departure(seat.departure) if seat.departure else None,
    )


def _who(seat: Seat) -> tuple[PlayerKind, str]:
    if not (player := seat.player):
        return "bot" if seat.bot else "empty", ""
    if player.is_deleted:
        return "deleted", str(player)
    return ("guest", player.nickname) if player.is_guest else ("account", player.username)

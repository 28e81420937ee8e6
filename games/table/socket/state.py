"""The one way out: the `state` message, built from the engine's view of a seat and the public facts."""

from collections.abc import Sequence
from typing import Any, TypedDict

import msgspec

from games.bots import orders
from games.bots.claim import sure_leads
from games.engine.deal import Phase
from games.engine.match import Match
from games.engine.plain import plain_view
from games.engine.shuffle import commitment
from games.engine.view import SeatView, own_part, seat_view
from games.table import deal_source
from games.table.models import Seat, Status, Table, against_bots
from games.table.socket.presence import presence
from games.table.timing.clocks import Pace
from games.table.timing.deadlines import flag_falls_at
from ratings.elo import shown
from ratings.ledger import placings_of
from ratings.models import Placing

_encode = msgspec.json.Encoder(enc_hook=str).encode  # the hook is for cards


class States(TypedDict):
    """One version of a table, ready to send. This stays on the server: each socket picks its own text."""

    version: int
    players: dict[str, str]  # by player id
    spectator: str


def states(table: Table, seats: Sequence[Seat], match: Match) -> States:
    guided = bool(deal_source.script(table))
    public = plain_view(seat_view(match, None)) | _public(table, seats) | {"claimable": False}
    public["guide_step"] = deal_source.actions_taken(match.deal) if guided and match.deal else None

    def message(seat: Seat | None) -> str:
        own = own_part(match, seat.number if seat else None)
        view = public | own | {"legal": [str(action) for action in own["legal"]]}
        if own["legal"] and match.deal and match.deal.phase is Phase.PLAY and not match.deal.trick:
            view["claimable"] = len(sure_leads(seat_view(match, match.to_act)) or ()) > 1
        if guided:
            legal = [str(deal_source.next_action(table, match))] if own["legal"] else []
            view |= {"legal": legal, "claimable": False, "hints": False}
        elif seat and table.pace != Pace.LIVE and not seat.forfeited:
            known = seat_view(match, seat.number)
            view |= own_orders(seat, known) | {"order_choices": orders.choices(known)}
        if table.paused_at or (seat and seat.forfeited):
            view |= {"legal": [], "claimable": False}
        if table.status == Status.ABORTED:
            view["places"] = None
        return _encode({"type": "state", "version": table.version, "view": view}).decode()

    return {
        "version": table.version,
        "players": {str(seat.player_id): message(seat) for seat in seats if seat.player_id},
        "spectator": message(None),
    }


def own_orders(seat: Seat, view: SeatView) -> dict[str, Any]:
    return {"orders": orders.standing(view, seat.orders), "dropped_order": seat.dropped_order or None}


def _public(table: Table, seats: Sequence[Seat]) -> dict[str, Any]:
    placings = placings_of(table.id) if table.rated and table.status == Status.FINISHED else {}
    return {
        "status": str(table.status),
        "pool": str(table.pool) or None,
        "pace": str(table.pace),
        "over_days": table.over_days,
        "hints": against_bots(table, seats),
        "set_deal": bool(table.set_deal),
        "paused": table.paused_at is not None,
        "commitment": commitment(table.secret),
        "rematch_offered": table.rematch_id is not None,
        "delay": table.clock.delay.total_seconds() if table.clock else None,
        "players": [_player(table, seat, placings.get(seat.player_id or 0)) for seat in seats],
        "presence": presence(table, seats),
    }


def _player(table: Table, seat: Seat, placing: Placing | None) -> dict[str, Any]:
    if player := seat.player:
        kind, name = ("guest", player.nickname) if player.is_guest else ("account", player.username)
        if player.is_deleted:
            kind, name = "deleted", str(player)
    else:
        kind, name = "bot" if seat.bot else "empty", ""
    return {
        "kind": kind,
        "name": name,
        "level": seat.bot or None,
        "rating": shown(placing.before) if placing else seat.rating,
        "rating_change": placing.change if placing else None,
        "mover": str(seat.mover),
        "bank": seat.bank.total_seconds() if table.clock and player else None,
        "running": flag_falls_at(table, seat) is not None,
        "deadline": flag_falls_at(table, seat),
        "vacation_until": seat.vacation_until,
        "timeouts": seat.timeouts,
        "aborted": seat.aborted,
    }

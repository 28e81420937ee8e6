"""From a seat's view to what compiled code is given."""

from typing import Any, NamedTuple

import numpy as np

from games.bots.expert.compiling import Ints
from games.bots.expert.game import records
from games.bots.expert.game.bits import MARRY, NONE, index, mask
from games.bots.expert.game.records import GIFTS, Player, Records, packed
from games.engine.actions import Marry, Play
from games.engine.cards import Suit
from games.engine.rules import Rules
from games.engine.settlement import winning_contract
from games.engine.talon import has_bomb, shown_above
from games.engine.view import SeatView


class Position(NamedTuple):
    rules: records.Rules
    players: Records
    volunteered: int  # a bit for each player who has made a voluntary bid
    me: int
    hand: int
    gifts: Ints  # NONE where not given or not seen
    bid: int
    declarer: int  # NONE in the auction
    contract: int
    talon: int  # if everybody saw it
    plays: Ints


def action_code(action: Play | Marry) -> int:
    return index(action.card) + MARRY * isinstance(action, Marry)


def seats_of(view: SeatView) -> list[int]:
    """By player."""
    return sorted(range(view.rules.players), key=lambda seat: seat == view.sitting_out)


def encode(view: SeatView) -> Position:
    assert view.seat is not None
    seats, gifts = seats_of(view), np.full(GIFTS, NONE)
    for number, gift in enumerate(view.gifts):
        gifts[number if gift.to is None else view.opponents.index(gift.to)] = index(gift.card)
    leads = {marriage.trick for marriage in view.marriages}
    plays = [
        index(played.card) + MARRY * (turn == 0 and number in leads)
        for number, trick in enumerate([*(trick.plays for trick in view.tricks), view.trick])
        for turn, played in enumerate(trick)
    ]
    players = [_player(view, seat) for seat in seats]
    return Position(
        rules=encode_rules(view.rules),
        players=packed(players),
        volunteered=sum(1 << n for n, one in enumerate(players) if one.highest_bid > view.rules.min_bid),
        me=seats.index(view.seat),
        hand=mask(view.hand),
        gifts=gifts,
        bid=view.bid,
        declarer=NONE if view.declarer is None else seats.index(view.declarer),
        contract=view.contract or view.bid,
        talon=mask(view.talon) if view.bid > shown_above(view.rules) else 0,
        plays=np.array(plays, np.int64),
    )


def encode_rules(rules: Rules) -> Any:
    compiled = records.Rules(
        marriage=np.array([rules.marriage_values[suit] for suit in Suit]),
        hands=min(rules.players, records.HANDS),
        capped=rules.bid_cap == "marriages",
        shown_above=shown_above(rules),
        bolts_for_passes=rules.bolt == "passes",
        falls=rules.barrel_failure == "falls",
        winning_contract=winning_contract(rules),
        **{name: getattr(rules, name) for name in records.Rules._fields if hasattr(rules, name)},
    )
    return packed([compiled])[0]


def _player(view: SeatView, seat: int) -> Player:
    highest = passed_at = standing = 0
    for call in view.calls:
        standing = call.bid or standing
        if call.seat == seat and call.bid:
            highest = call.bid
        elif call.seat == seat:
            passed_at = standing + view.rules.bid_step
    bombs = has_bomb(view.rules, view.bombs[seat]), view.bombs[seat] == 0
    return Player(view.on_barrel[seat], view.bolts[seat], *bombs, highest, passed_at)

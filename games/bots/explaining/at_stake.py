"""What the rules attach to an action at this score, besides its points."""

from collections.abc import Iterator

from games.bots.explaining.facts import Stake
from games.bots.heuristics.stakes import is_doubled, of_bomb, written
from games.engine.actions import Action, Bid, Bomb, Contract, Dark, Pass
from games.engine.scoring import Role
from games.engine.tally import is_voluntary
from games.engine.talon import has_bomb
from games.engine.view import SeatView


def at_stake(view: SeatView, seat: int, action: Action) -> tuple[Stake, ...]:
    match action:
        case Bid(amount):
            return tuple(_of_bid(view, seat, amount))
        case Contract(amount):
            return tuple(_of_contract(view, seat, amount))
        case Bomb():
            return tuple(_of_bomb(view, seat))
    return (Stake.DOUBLED,) if action == Dark() or (action == Pass() and view.dark) else ()


def _of_bid(view: SeatView, seat: int, amount: int) -> Iterator[Stake]:
    rules = view.rules
    waiting = {other for other in range(rules.players) if view.on_barrel[other] or view.locked[other]}
    if seat in waiting:
        yield Stake.NEEDS_CONTRACT
    if waiting - {seat, view.sitting_out} - {call.seat for call in view.calls if call.bid is None}:
        yield Stake.OPPONENT_NEEDS_CONTRACT
    volunteered = any(call.seat == seat and is_voluntary(rules, call) for call in view.calls)
    if rules.bolt == "passes" and view.bolts[seat] and amount > rules.min_bid and not volunteered:
        yield Stake.CLEARS_BOLTS
    if rules.bomb_costs == "nothing" and has_bomb(rules, view.bombs[seat]) and seat not in waiting:
        yield Stake.MAY_BOMB


def _of_contract(view: SeatView, seat: int, amount: int) -> Iterator[Stake]:
    rules, score, doubled = view.rules, view.scores[seat], is_doubled(view, seat)
    result = amount * (2 if doubled else 1)
    gain, wins = written(view, seat, Role.DECLARER, result)
    if wins:
        yield Stake.WINS
    elif gain > 0 and rules.on_barrel(score + gain):
        yield Stake.KNOCKS_OFF if any(view.on_barrel) and not rules.barrel_shared else Stake.ONTO_BARREL
    if score + result > 0 and rules.dumped(score + result):
        yield Stake.ONTO_TRUCK
    if score - result < 0 and rules.dumped(score - result):
        yield Stake.LIFTED
    if doubled:
        yield Stake.DOUBLED


def _of_bomb(view: SeatView, seat: int) -> Iterator[Stake]:
    rules, paid = view.rules, of_bomb(view, seat, Role.DEFENDER)
    own = view.scores[seat] + of_bomb(view, seat, Role.DECLARER)
    if own < 0 and rules.dumped(own):
        yield Stake.LIFTED
    if any(view.scores[other] > 0 and rules.dumped(view.scores[other] + paid) for other in view.opponents):
        yield Stake.TRUCKS_OPPONENT

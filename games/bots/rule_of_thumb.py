"""The medium bot: a sensible player that goes by rules of thumb. The expert is measured against it."""

import math
from itertools import combinations

from games.bots import card_play, stakes, strength
from games.bots.knowledge import Knowledge
from games.engine.actions import Action, Bid, Bomb, Contract, Give, Pass, Redeal, TakeTalon
from games.engine.cards import Card
from games.engine.deal import Phase
from games.engine.scoring import bomb_points
from games.engine.settlement import BOLTS_FOR_PENALTY
from games.engine.talon import may_give
from games.engine.view import SeatView

DEFENDERS_SHARE = 0.25  # of what a hand would take as declarer
GIFT_COST = 0.4  # of each point given away


def choose(view: SeatView) -> Action:
    """For the seat to act."""
    assert view.seat is not None
    match view.phase:
        case Phase.AUCTION:
            return _call(view, view.seat)
        case Phase.TALON:
            return TakeTalon(1)
        case Phase.GIVE | Phase.CONTRACT:
            return _declare(view, view.seat)
    return card_play.choose(Knowledge.of(view))


def _call(view: SeatView, seat: int) -> Action:
    prospect = strength.before_talon(view.rules, view.hand)
    if Redeal() in view.legal and prospect.chance(view.rules.min_bid) < 0.5:
        return Redeal()
    bids = [action for action in view.legal if isinstance(action, Bid)]
    if not view.calls or not bids:
        return bids[0] if bids else Pass()
    lowest = bids[0].amount
    # With the talon in hand the contract can still be raised.
    worth = max(stakes.declaring(view, seat, bid.amount, prospect.chance(bid.amount)) for bid in bids)
    passing = stakes.defending(view, seat, prospect.total * DEFENDERS_SHARE) - _bolt_risk(view, seat)
    hopeless = view.on_barrel[seat] and prospect.chance(lowest) < 0.35
    return bids[0] if worth > passing and not hopeless else Pass()


def _bolt_risk(view: SeatView, seat: int) -> float:
    has_bid = any(call.seat == seat and call.bid != view.rules.min_bid for call in view.calls)
    if view.rules.bolt != "passes" or view.on_barrel[seat] or has_bid:
        return 0
    return 0.6 * view.rules.bolt_penalty / math.pow(BOLTS_FOR_PENALTY - view.bolts[seat], 1.5)


def _declare(view: SeatView, seat: int) -> Action:
    """The gifts and the contract are planned together, whichever comes first."""
    give = None if view.gifts else _best_gifts(view)
    kept = [card for card in view.hand if not give or card not in (give.first, give.second)]
    prospect = strength.at_first_lead(view.rules, kept)
    amounts = [action.amount for action in view.legal if isinstance(action, Contract)]
    worth, contract = max(
        (stakes.declaring(view, seat, amount, prospect.chance(amount)), -amount)
        for amount in amounts or [view.contract or view.bid]
    )
    # A first bomb costs nothing now, but makes the next one pay the opponents.
    bomb_cost = bomb_points(view.rules) * (1.1 if view.bombs[seat] else 0.7)
    if Bomb() in view.legal and worth < -bomb_cost:
        return Bomb()
    return give if give and view.phase is Phase.GIVE else Contract(-contract)


def _best_gifts(view: SeatView) -> Give:
    def promise(first: Card, second: Card) -> float:
        kept = [card for card in view.hand if card not in (first, second)]
        return strength.at_first_lead(view.rules, kept).total - GIFT_COST * (first.points + second.points)

    cards = [card for card in view.hand if may_give(view.rules, card)]
    return Give(*max(combinations(cards, 2), key=lambda pair: promise(*pair)))

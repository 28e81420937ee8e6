"""The medium bot: a sensible player that goes by rules of thumb. The expert is measured against it."""

import math
from itertools import combinations

from games.bots.heuristics import card_play, stakes, strength
from games.bots.heuristics.knowledge import Knowledge
from games.engine.actions import Action, Bid, Bomb, Contract, Dark, Give, Look, Pass, Redeal, TakeTalon
from games.engine.cards import COUPLES, Card
from games.engine.deal import DARK_BID, Phase
from games.engine.rules import DECK_POINTS
from games.engine.scoring import COSTLY_BOMB, COSTLY_BOMB_PENALTY, Role, bomb_points, is_voluntary
from games.engine.settlement import BOLTS_FOR_PENALTY
from games.engine.talon import may_give
from games.engine.view import SeatView

DEFENDERS_SHARE = 0.25  # of what a hand would take as declarer
GIFT_COST = 0.4  # of each point given away
FRESH_DEAL = 30  # what a contract must be worth to beat new cards, since the defenders score too
MARRIAGE_AGAINST = {
    2: 0.5,
    3: 0.35,
}  # the chance, by hands, of one announced in a suit that the declarer leaves open
PLAYING_ON = 25  # points by which self-play shows poor hands to do better than this reckons
CLOSING_IN = 200  # points from the end, at which a leader has to be caught at once


def choose(view: SeatView) -> Action:
    """For the seat to act."""
    assert view.seat is not None
    match view.phase:
        case Phase.DARK:
            return Dark() if _must_gamble(view, view.seat) else Look()
        case Phase.AUCTION:
            return _call(view, view.seat)
        case Phase.TALON:
            return TakeTalon(1)
        case Phase.GIVE | Phase.CONTRACT:
            return _declare(view, view.seat)
    return card_play.choose(Knowledge.of(view))


def _must_gamble(view: SeatView, seat: int) -> bool:
    """A dark bid loses points on the whole, so it is for one who cannot catch up otherwise."""
    rules, behind = view.rules, stakes.behind(view, seat)
    if stakes.written(view, seat, Role.DECLARER, 2 * DARK_BID)[0] <= DARK_BID:
        return False  # the barrel or the dump truck would take the winnings
    if rules.deal_limit == 1 + (view.last_result.number if view.last_result else 0):
        return behind > DARK_BID
    end = rules.end_zone_at if rules.end_zone == "barrel" else rules.target
    return behind >= 2 * DARK_BID and end - max(view.scores) <= CLOSING_IN


def _call(view: SeatView, seat: int) -> Action:
    prospect = strength.before_talon(view.rules, view.hand)
    if Redeal() in view.legal and prospect.chance(view.rules.min_bid) < 0.5:
        return Redeal()
    bids = [action for action in view.legal if isinstance(action, Bid)]
    if not view.calls or not bids:
        return bids[0] if bids else Pass()
    lowest = bids[0].amount
    # With the talon in hand the contract can still be raised.
    amounts = range(lowest, view.rules.ceiling(view.hand) + 1, view.rules.bid_step)
    worth = max(stakes.declaring(view, seat, amount, prospect.chance(amount)) for amount in amounts)
    passing = stakes.defending(view, seat, prospect.total * DEFENDERS_SHARE) - _bolt_risk(view, seat)
    hopeless = view.on_barrel[seat] and prospect.chance(lowest) < 0.35
    return bids[0] if worth > passing and not hopeless else Pass()


def _bolt_risk(view: SeatView, seat: int) -> float:
    has_bid = any(call.seat == seat and is_voluntary(view.rules, call) for call in view.calls)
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
        for amount in amounts or [view.contract or _least_contract(view, seat, kept)]
    )
    if Redeal() in view.legal and worth < FRESH_DEAL:
        return Redeal()
    if Bomb() in view.legal and worth < _bombing(
        view, seat, prospect.total - view.rules.marriage_points(kept)
    ):
        return Bomb()
    return give if give and view.phase is Phase.GIVE else Contract(-contract)


def _least_contract(view: SeatView, seat: int, kept: list[Card]) -> int:
    """The bid, or a step more if that steers clear of the dump truck."""
    rules, raised = view.rules, view.bid + view.rules.bid_step
    return (
        raised if rules.dumped(view.scores[seat] + view.bid) and raised <= rules.ceiling(kept) else view.bid
    )


def _bombing(view: SeatView, seat: int, in_tricks: float) -> float:
    """What a bomb is worth, to set against playing a hand that would take this much in tricks."""
    rules = view.rules
    if rules.bomb_costs == "every_third" and not view.on_barrel[seat]:
        own = -COSTLY_BOMB_PENALTY / COSTLY_BOMB  # each brings the costly one nearer
    else:
        own = stakes.written(view, seat, Role.DECLARER, stakes.of_bomb(view, seat, Role.DECLARER))[0]
    if rules.bomb_gives == "after_first":
        # A first bomb costs nothing now, but makes the next one pay the opponents.
        return own - bomb_points(rules) * (1.1 if view.bombs[seat] else 0.7)
    # A write-off pays where the defenders would take more in play than it gives them.
    held = {*view.hand, *(gift.card for gift in view.gifts if gift.to is None)}
    left_open = sum(
        rules.marriage_values[suit] for suit, couple in COUPLES.items() if held.isdisjoint(couple)
    )
    defenders = len(view.opponents)
    theirs = DECK_POINTS - min(max(in_tricks, 0), DECK_POINTS) + MARRIAGE_AGAINST[defenders + 1] * left_open
    return own - stakes.of_bomb(view, seat, Role.DEFENDER) + theirs / defenders - PLAYING_ON


def _best_gifts(view: SeatView) -> Give:
    def promise(first: Card, second: Card) -> float:
        kept = [card for card in view.hand if card not in (first, second)]
        return strength.at_first_lead(view.rules, kept).total - GIFT_COST * (first.points + second.points)

    cards = [card for card in view.hand if may_give(view.rules, card)]
    return Give(*max(combinations(cards, 2), key=lambda pair: promise(*pair)))

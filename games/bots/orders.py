"""Moves that make themselves: forced ones, and those that a player ordered ahead.

Orders map an occasion to what to do then. Each stands until it is used or the deal ends.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from games.bots import stand_in
from games.engine.actions import Action, Bid, Marry, Pass, Play, Redeal, parse_action
from games.engine.cards import Card, Suit, married_cards
from games.engine.deal import Phase, Played
from games.engine.tricks import playable
from games.engine.view import SeatView

# The other occasions are the suits' letters: "when this suit is next led".
AUCTION, LEAD, REST = "auction", "lead", "rest"
PLAY_OUT = "play out"


@dataclass(frozen=True, slots=True)
class Outcome:
    action: Action | None  # None if the player has to be asked
    orders: dict[str, str]  # those that still stand
    dropped: str = ""  # one that turned out to be illegal


def choices(view: SeatView) -> dict[str, list[str]]:
    """What this seat can order now, by occasion."""
    if view.to_act is None or not view.hand:
        return {}
    found = {REST: [PLAY_OUT]}
    rules, hand = view.rules, view.hand
    if view.phase is Phase.AUCTION and not any(c.seat == view.seat and c.bid is None for c in view.calls):
        limits = range(max(rules.min_bid, view.bid + rules.bid_step), rules.ceiling(hand) + 1, rules.bid_step)
        found[AUCTION] = [str(Pass())] * (bool(view.calls) or view.to_act != view.seat) + [
            str(Bid(n)) for n in limits
        ]
    if view.seat == view.declarer and view.phase is not Phase.PLAY:
        return found  # the hand is about to change
    for suit in Suit:
        # Anything beats the nine, so must-beat rules no card out yet.
        cards = playable(rules, hand, [Played(0, Card("9" + suit))], view.trump)
        found[suit.value] = [str(Play(card)) for card in cards]
    return found | {LEAD: [str(lead) for lead in (*map(Marry, married_cards(hand)), *map(Play, hand))]}


def follow(view: SeatView, orders: Mapping[str, str], *, forced: bool, redeal: bool) -> Outcome:
    """For the seat to act. `forced` moves a player who has no choice; `redeal` one who has four nines."""
    left = standing(view, orders)
    if redeal and Redeal() in view.legal:
        return Outcome(Redeal(), left)
    action, dropped = None, ""
    if (occasion := _occasion(view)) in left:
        action = _call(view, left[occasion]) if occasion == AUCTION else parse_action(left[occasion])
        if action not in view.legal:
            action, dropped = None, left[occasion]
        if not isinstance(action, Bid):
            del left[occasion]
    if action is None and forced and len(view.legal) == 1:
        return Outcome(view.legal[0], left)
    if action is None and REST in left:
        return Outcome(stand_in.choose(view), left)
    return Outcome(action, left, dropped)


def standing(view: SeatView, orders: Mapping[str, str]) -> dict[str, str]:
    """Without the orders that events have overtaken: their occasion has passed, or their card has gone."""
    possible = choices(view)
    return {
        occasion: order
        for occasion, order in orders.items()
        if occasion in possible and (occasion in (AUCTION, REST) or order.split()[1] in view.hand)
    }


def _occasion(view: SeatView) -> str:
    if view.phase is Phase.PLAY:
        return view.trick[0].card.suit.value if view.trick else LEAD
    return AUCTION if view.phase is Phase.AUCTION else ""


def _call(view: SeatView, order: str) -> Action:
    """The lowest bid while it is within the limit, and then a pass."""
    limit, lowest = parse_action(order), view.legal[0]
    within = isinstance(limit, Bid) and isinstance(lowest, Bid) and lowest.amount <= limit.amount
    return lowest if within else Pass()

"""The easy bot. Its mistakes are those of somebody in their first week.

It remembers no cards and watches no bolts. It bids on a marriage whatever goes with it, gives away the nine
that guards a ten, announces before cashing its aces, and takes a trick with the highest card that it has.
"""

from games.bots.heuristics import four_aces, stakes
from games.engine.actions import (
    Action,
    Bid,
    Bomb,
    Contract,
    Dark,
    Give,
    Look,
    Marry,
    Pass,
    Play,
    Redeal,
    TakeTalon,
)
from games.engine.cards import Card, card_points, marriages_in
from games.engine.deal import Phase
from games.engine.settlement import winning_contract
from games.engine.tricks import beats, marriage_suit, winning
from games.engine.view import SeatView

TALON_HOPE = 15  # points
HOPELESS = 45  # points short of the bid, at which even a write-off looks better
FAR_BEHIND = 400  # points, at which the dark bid tempts


def choose(view: SeatView) -> Action:
    """For the seat to act."""
    assert view.seat is not None
    if Redeal() in view.legal and (view.phase is Phase.AUCTION or _counted(view) < view.bid + TALON_HOPE):
        return Redeal()
    match view.phase:
        case Phase.DARK:
            return Dark() if stakes.behind(view, view.seat) >= FAR_BEHIND else Look()
        case Phase.AUCTION:
            bid = next((action for action in view.legal if isinstance(action, Bid)), None)
            return bid if bid and (not view.calls or bid.amount <= _counted(view) + TALON_HOPE) else Pass()
        case Phase.TALON:
            return TakeTalon(1)
        case Phase.GIVE | Phase.CONTRACT:
            return _declare(view)
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    return _follow(view, cards) if view.trick else _lead(view, cards)


def _counted(view: SeatView) -> float:
    """As if every card in the hand were sure to come home."""
    aces = sum(card.rank == "A" for card in view.hand)
    couples = sum(view.rules.marriage_values[suit] for suit in marriages_in(view.hand))
    return card_points(view.hand) + 6 * aces + couples + four_aces.expected(view.rules, view.hand)


def _declare(view: SeatView) -> Action:
    assert view.seat is not None
    short = HOPELESS if view.rules.bomb_costs == "bid" else TALON_HOPE
    if Bomb() in view.legal and _counted(view) < view.bid - short:
        return Bomb()
    if view.phase is Phase.GIVE:
        gifts = (action for action in view.legal if isinstance(action, Give))
        return min(gifts, key=lambda give: _dearness(view, give.first) + _dearness(view, give.second))
    aim = winning_contract(view.rules) if view.on_barrel[view.seat] else _counted(view) - 50
    contracts = [action for action in view.legal if isinstance(action, Contract)]
    score, times = view.scores[view.seat], 2 if stakes.is_doubled(view, view.seat) else 1
    contracts = [one for one in contracts if not view.rules.dumped(score + times * one.amount)] or contracts
    return next((contract for contract in contracts if contract.amount >= aim), contracts[-1])


def _lead(view: SeatView, cards: list[Card]) -> Action:
    if marriages := [action for action in view.legal if isinstance(action, Marry)]:
        return max(
            marriages,
            key=lambda marry: (view.rules.marriage_value(marriage_suit(marry.card)), marry.card.points),
        )
    return Play(four_aces.way_in(view.rules, view.hand) or max(cards, key=lambda card: card.points))


def _follow(view: SeatView, cards: list[Card]) -> Action:
    best = winning(view.trick, view.trump).card
    if winners := [card for card in cards if beats(card, best, view.trump)]:
        return Play(max(winners, key=lambda card: card.points))
    return Play(min(cards, key=lambda card: _dearness(view, card)))


def _dearness(view: SeatView, card: Card) -> int:
    return card.points + 20 * (card in view.rules.marriage_cards(view.hand))

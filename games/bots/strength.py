"""How many points a declarer can expect from a hand. The weights are rounded from fits to self-play."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from games.engine.cards import RANKS, Card, Suit, card_points, marriages_in
from games.engine.rules import DECK_POINTS, Rules


@dataclass(frozen=True, slots=True)
class Prospect:
    total: float
    spread: float
    most: int  # that the hand could possibly take

    def chance(self, contract: int) -> float:
        if contract > self.most:
            return 0
        return 1 / (1 + math.exp((contract - self.total) / self.spread))


@dataclass(frozen=True, slots=True)
class Weights:
    base: float
    winner: float  # for each trick that can be cashed from the top
    winner_point: float
    other_point: float
    trump: float  # for each further card in the suit of the marriage
    spread: float


# By the number of hands in play.
_BEFORE_TALON = {2: Weights(34, 4, 0.7, 0.5, 1, 24), 3: Weights(20, 3.5, 1.25, 0.5, 3.5, 24)}
_AT_FIRST_LEAD = {2: Weights(4, 7, 0.5, 0.5, 4, 14), 3: Weights(-14, 10, 0.8, 0.35, 7, 12)}


def before_talon(rules: Rules, hand: Collection[Card]) -> Prospect:
    weights = _BEFORE_TALON[min(rules.players, 3)]
    return Prospect(_total(rules, hand, weights), weights.spread, rules.max_bid)


def at_first_lead(rules: Rules, hand: Collection[Card]) -> Prospect:
    weights = _AT_FIRST_LEAD[min(rules.players, 3)]
    return Prospect(_total(rules, hand, weights), weights.spread, DECK_POINTS + rules.marriage_points(hand))


def _total(rules: Rules, hand: Collection[Card], weights: Weights) -> float:
    runs = {suit: _run(hand, suit) for suit in Suit}
    winners = [card for run in runs.values() for card in run]
    marriages = sorted(marriages_in(hand), key=lambda suit: -rules.marriage_values[suit])
    # Announcing a marriage gives up the lead, unless its king is a winner; so any further one is a hope.
    loose = [suit for suit in marriages if "K" + suit not in winners]
    hopes = loose[1:] if winners or rules.marriage_on_first_lead else loose
    trumps = sum(card.suit in loose[:1] and card not in winners for card in hand)
    return (
        weights.base
        + weights.winner * len(winners)
        + weights.winner_point * card_points(winners)
        + weights.other_point * (card_points(hand) - card_points(winners))
        + weights.trump * trumps
        + sum(rules.marriage_values[suit] / (2 if suit in hopes else 1) for suit in marriages)
    )


def _run(hand: Collection[Card], suit: Suit) -> list[Card]:
    """The cards that take tricks when this suit is led from the top."""
    held = [Card(rank + suit) for rank in reversed(RANKS) if rank + suit in hand]
    top = sum(card.rank == rank for card, rank in zip(held, reversed(RANKS), strict=False))
    return held if top and top >= len(RANKS) - len(held) else held[:top]

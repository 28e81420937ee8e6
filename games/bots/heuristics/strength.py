"""How many points a declarer can expect from a hand. The weights are rounded from fits to self-play."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from games.bots.heuristics import four_aces
from games.engine.cards import COUPLES, DECK, RANKS, Card, Hand, Suit, card_points, in_order, marriages_in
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
    guarded_ten: float  # without its ace
    spread: float
    half: float = 0  # of the value of a marriage that the talon might complete


@dataclass(frozen=True, slots=True)
class _Holding:
    """The cards of one suit in a hand."""

    winners: Hand  # those that take tricks when the suit is led from the top
    others: int
    guarded_ten: bool
    half: bool  # of a marriage


_SUITS = {suit: frozenset(card for card in DECK if card.suit == suit) for suit in Suit}
# By the number of hands in play.
_BEFORE_TALON = {2: Weights(28, 4, 0.7, 0.45, 1, 2, 24, 0.12), 3: Weights(33, 6, 0.85, 0.3, 3.5, 3, 28, 0.19)}
_AT_FIRST_LEAD = {2: Weights(6, 7, 0.5, 0.3, 4, 4, 14), 3: Weights(-14, 13.5, 0.3, 0, 9, 6.5, 13)}


def before_talon(rules: Rules, hand: Collection[Card]) -> Prospect:
    weights = _BEFORE_TALON[min(rules.players, 3)]
    return Prospect(_total(rules, hand, weights), weights.spread, rules.max_bid)


def at_first_lead(rules: Rules, hand: Collection[Card]) -> Prospect:
    weights = _AT_FIRST_LEAD[min(rules.players, 3)]
    return Prospect(_total(rules, hand, weights), weights.spread, DECK_POINTS + rules.marriage_points(hand))


def _total(rules: Rules, hand: Collection[Card], weights: Weights) -> float:
    suits = {suit: _holding(cards.intersection(hand)) for suit, cards in _SUITS.items()}
    winners = [card for held in suits.values() for card in held.winners]
    marriages = sorted(marriages_in(hand), key=lambda suit: -rules.marriage_values[suit])
    # Announcing a marriage gives up the lead, unless its king is a winner; so any further one is a hope.
    loose = [suit for suit in marriages if set(COUPLES[suit]).isdisjoint(winners)]
    hopes = loose[1:] if winners or rules.marriage_on_first_lead else loose
    trumps = suits[loose[0]].others if loose else 0
    halves = [] if marriages else [suit for suit, held in suits.items() if held.half]
    return (
        weights.base
        + weights.winner * len(winners)
        + weights.winner_point * card_points(winners)
        + weights.other_point * (card_points(hand) - card_points(winners))
        + weights.trump * trumps
        + weights.guarded_ten * sum(held.guarded_ten for held in suits.values())
        + weights.half * sum(rules.marriage_values[suit] for suit in halves)
        + sum(rules.marriage_values[suit] / (2 if suit in hopes else 1) for suit in marriages)
        + four_aces.expected(rules, hand)
    )


@cache  # a suit can be held in only 64 ways, and a choice of gifts asks about hundreds
def _holding(cards: frozenset[Card]) -> _Holding:
    held, ranks = in_order(cards), {card.rank for card in cards}
    top = sum(card.rank == rank for card, rank in zip(held, reversed(RANKS), strict=False))
    winners = held if top and top >= len(RANKS) - len(held) else held[:top]
    return _Holding(
        winners,
        others=len(held) - len(winners),
        guarded_ten="T" in ranks and "A" not in ranks and len(held) > 1,
        half=any(card in COUPLES[card.suit] for card in cards),
    )

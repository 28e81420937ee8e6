"""Two small networks, learned by `training.py`: which card to play or give, and what a hand will take.

Each adds up the rows that its features pick, and has one more hidden layer after that.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.expert.compiling import Floats, Ints, compiled, inlined
from games.bots.expert.game import play
from games.bots.expert.game.bits import CARDS, MARRY, PER_SUIT, SUITS, lowest, ranks
from games.bots.expert.game.records import Deal, Rules
from games.bots.expert.policy import features, heuristic_policy
from games.bots.expert.policy.features import WEIGHTS, Rows, Sight
from games.bots.expert.policy.vectors import (
    WIDTH,
    Vector,
    add,
    aligned,
    dot,
    load,
    positive_units,
    store,
    where_positive,
)

FILE = Path(__file__).with_name("weights.npz")
LOWEST_TOTAL, TOTAL_STEP, TOTALS = 100, 5, 81  # the totals whose chances are learned: 100, 105 … 500
POINTS = 25.0  # that one unit of the policy's output stands for

CARD_LAYER, HAND_LAYER = WEIGHTS.take(units=WIDTH)[0], WEIGHTS.take(units=WIDTH)[0]
CHOICES = WEIGHTS.take(marrying=2, rank=PER_SUIT)[0]
CHANCES = WEIGHTS.take(total=TOTALS)[0]
FIRST, SECOND = range(2)  # rows of `hidden`


class Brain(NamedTuple):
    """The weights, and room to work in. A thread needs one of its own."""

    weights: Floats
    hidden: Floats
    actions: Ints
    scores: Floats
    by_thumb: bool  # the tricks are played by rules of thumb instead


def brain(weights: Floats | None = None, *, by_thumb: bool = False) -> Brain:
    hidden = aligned(np.zeros((2, WIDTH), np.float32))
    actions, scores = np.zeros(CARDS, np.int64), np.zeros(CARDS, np.float32)
    return Brain(_stored() if weights is None else weights, hidden, actions, scores, by_thumb)


@cache
def _stored() -> Floats:
    with np.load(FILE) as file:
        return aligned(file["weights"])


@inlined
def _sum(weights: Floats, rows: Rows) -> Vector:
    total: Vector = load(weights, rows[0])
    for place in range(1, len(rows)):
        total = add(total, load(weights, rows[place]), 1)
    return total


@inlined
def _think(mind: Brain, inputs: Vector, layer: int) -> None:
    """Fills `hidden`. The second layer starts as a copy of the first, whose units are mostly 0."""
    total = where_positive(inputs, inputs)
    store(mind.hidden, FIRST, total)
    active = positive_units(inputs)
    while active:
        unit = lowest(active)
        total = add(total, load(mind.weights, layer + unit), mind.hidden[FIRST, unit])
        active &= active - 1
    store(mind.hidden, SECOND, where_positive(total, total))


@inlined
def output(mind: Brain, row: int) -> float:
    return float(dot(load(mind.weights, row), load(mind.hidden, SECOND)))


@inlined
def choice_of(action: int) -> int:
    return CHOICES + action % PER_SUIT + PER_SUIT * (action >= MARRY)


@inlined
def look_at_deal(mind: Brain, rules: Rules, deal: Deal, seen: Sight) -> Vector:
    total = _sum(mind.weights, features.of_deal(rules, deal, seen))
    for suit in range(SUITS):
        total = add(total, _sum(mind.weights, features.of_any_suit(rules, deal, seen, suit)), 1)
    return total


@inlined
def look_at_suit(mind: Brain, rules: Rules, deal: Deal, seen: Sight, suit: int, whole: Vector) -> None:
    _think(
        mind, add(whole, _sum(mind.weights, features.of_this_suit(rules, deal, seen, suit)), 1), CARD_LAYER
    )


@compiled
def score_actions(mind: Brain, rules: Rules, deal: Deal, legal: int) -> int:
    """Fills `actions` by suit, and their `scores`, whose differences are points. Returns how many."""
    seen = features.sight(rules, deal)
    found, whole = 0, look_at_deal(mind, rules, deal, seen)
    for suit in range(SUITS):
        if ranks(legal, suit):
            look_at_suit(mind, rules, deal, seen, suit, whole)
            actions = (ranks(legal, suit) | ranks(legal >> MARRY, suit) << MARRY) << PER_SUIT * suit
            while actions:
                action = mind.actions[found] = lowest(actions)
                mind.scores[found] = POINTS * output(mind, choice_of(action))
                actions &= actions - 1
                found += 1
    return found


@compiled
def to_chances(scores: Floats, found: int, temperature: float) -> None:
    top, total = scores[0], 0.0
    for index in range(found):
        top = max(top, scores[index])
    for index in range(found):
        scores[index] = np.exp((scores[index] - top) / np.float32(temperature))
        total += scores[index]
    for index in range(found):
        scores[index] /= total


@inlined
def best_action(mind: Brain, rules: Rules, deal: Deal) -> int:
    legal = play.legal(rules, deal)
    if legal & legal - 1 == 0:
        return lowest(legal)
    if mind.by_thumb and not deal.gifts_due:
        return heuristic_policy.choose(rules, deal, legal)
    best = 0
    for index in range(score_actions(mind, rules, deal, legal)):
        if mind.scores[index] > mind.scores[best]:
            best = index
    return int(mind.actions[best])


@compiled
def play_out(mind: Brain, rules: Rules, deal: Deal) -> None:
    while not play.is_over(deal):
        play.apply(rules, deal, best_action(mind, rules, deal))


@compiled
def look_at_hand(mind: Brain, rules: Rules, hand: int, at_first_lead: bool) -> None:
    """A would-be declarer's cards, as dealt or at the first lead; `chance_of` then answers."""
    _think(mind, _sum(mind.weights, features.of_hand(rules, hand, at_first_lead)), HAND_LAYER)


@inlined
def chance_of(mind: Brain, total: int) -> float:
    """Of taking at least this."""
    row = CHANCES + max(0, min((total - LOWEST_TOTAL) // TOTAL_STEP, TOTALS - 1))
    return float(1 / (1 + np.exp(np.float32(-output(mind, row)))))

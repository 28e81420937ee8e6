"""Two small networks, learned by `training.py`: which card to play or give, and what a hand will take."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bots.expert import layout as at
from games.bots.expert import play, thumb
from games.bots.expert.bits import ACE, KING, QUEEN, TEN, lowest, married, ranks
from games.bots.expert.compiling import Floats, Ints, compiled
from games.bots.expert.features import ACTIVE, describe

FILE = Path(__file__).with_name("weights.npz")
WIDTH = 64
CHOICES = 8  # in a suit: its six cards, then marrying with the queen and the king
LOWEST_TOTAL, TOTALS = 100, 61  # the totals whose chances are learned: 100, 105 … 400
HAND_ROWS, HAND_ACTIVE = 4 * 64 + 4 * 21 * 4 + 16, 9


class Brain(NamedTuple):
    """The weights, and room to work in. A thread needs one of its own."""

    cards_in: Floats
    cards_out: Floats
    hand_in: Floats
    hand_out: Floats
    rows: Ints
    hidden: Floats
    actions: Ints
    scores: Floats
    by_thumb: bool  # the tricks are played by rules of thumb instead


def brain(weights: tuple[Floats, ...] | None = None, *, by_thumb: bool = False) -> Brain:
    room = (
        np.zeros(ACTIVE, np.int64),
        np.zeros(WIDTH, np.float32),
        np.zeros(24, np.int64),
        np.zeros(24, np.float32),
    )
    cards_in, cards_out, hand_in, hand_out = weights or _stored()
    return Brain(cards_in, cards_out, hand_in, hand_out, *room, by_thumb)


@cache
def _stored() -> tuple[Floats, ...]:
    with np.load(FILE) as file:
        return tuple(file[name].astype(np.float32) for name in Brain._fields[:4])


@compiled
def first_layer(weights: Floats, rows: Ints, active: int, hidden: Floats) -> None:
    for unit in range(WIDTH):
        hidden[unit] = 0
    for feature in range(active):
        row = np.uint64(rows[feature])
        for unit in range(WIDTH):
            hidden[unit] += weights[row, unit]
    for unit in range(WIDTH):
        hidden[unit] = max(hidden[unit], np.float32(0))


@compiled
def output(weights: Floats, row: int, hidden: Floats) -> float:
    total = np.float32(0)
    for unit in range(WIDTH):
        total += weights[np.uint64(row), unit] * hidden[unit]
    return float(total)


@compiled
def choice_of(action: int) -> int:
    return action % 6 if action < at.MARRY else 6 + action % 6 - QUEEN


@compiled
def score_actions(mind: Brain, rules: Ints, deal: Ints, legal: int) -> int:
    """Fills `actions` and their `scores`, which are log odds. Returns how many there are."""
    found = 0
    for suit in range(4):
        cards = ranks(legal, suit)
        if cards:
            describe(rules, deal, suit, mind.rows)
            first_layer(mind.cards_in, mind.rows, ACTIVE, mind.hidden)
            cards |= (ranks(legal >> at.MARRY, suit) >> QUEEN) << 6
            for choice in range(CHOICES):
                if cards >> choice & 1:
                    mind.actions[found] = 6 * suit + (choice if choice < 6 else at.MARRY + choice - 7 + KING)
                    mind.scores[found] = output(mind.cards_out, choice, mind.hidden)
                    found += 1
    return found


@compiled
def to_chances(scores: Floats, found: int, temperature: float) -> None:
    top, total = scores[0], 0.0
    for index in range(found):
        top = max(top, scores[index])
    for index in range(found):
        scores[index] = np.exp((scores[index] - top) / temperature)
        total += scores[index]
    for index in range(found):
        scores[index] /= total


@compiled
def best_action(mind: Brain, rules: Ints, deal: Ints) -> int:
    legal = play.legal(rules, deal)
    if legal & legal - 1 == 0:
        return lowest(legal)
    if mind.by_thumb and not deal[at.GIFTS_DUE]:
        return thumb.choose(rules, deal, legal)
    best = 0
    for index in range(score_actions(mind, rules, deal, legal)):
        if mind.scores[index] > mind.scores[best]:
            best = index
    return int(mind.actions[best])


@compiled
def play_out(mind: Brain, rules: Ints, deal: Ints) -> None:
    while not play.is_over(deal):
        play.apply(rules, deal, best_action(mind, rules, deal))


@compiled
def look_at_hand(mind: Brain, rules: Ints, hand: int, at_first_lead: bool) -> None:
    """A would-be declarer's cards, as dealt or at the first lead. `chance_of` then answers for them."""
    kind, rows = (rules[at.HANDS] - 2) * 2 + at_first_lead, mind.rows
    for suit in range(4):
        cards = ranks(hand, suit)
        rows[suit] = kind * 64 + cards
        pair = married(hand, suit)
        backing = (cards >> ACE & 1) * 2 + (cards >> TEN & 1) if pair else 0
        rows[4 + suit] = 256 + (kind * 21 + pair * rules[at.VALUE + suit] // 10) * 4 + backing
    rows[8] = HAND_ROWS - 16 + kind * 4 + rules[at.MUST_BEAT] * 2 + rules[at.FIRST_LEAD]
    first_layer(mind.hand_in, rows, HAND_ACTIVE, mind.hidden)


@compiled
def chance_of(mind: Brain, total: int) -> float:
    """Of taking at least this."""
    row = min((total - LOWEST_TOTAL) // 5, TOTALS - 1)
    return float(1 / (1 + np.exp(-output(mind.hand_out, row, mind.hidden))))

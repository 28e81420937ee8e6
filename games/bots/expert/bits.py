"""Cards as bits: six to a suit, the weakest lowest."""

import numpy as np

from games.bots.expert.compiling import Random, compiled

ALL = (1 << 24) - 1
KING_AND_QUEEN = 0b001100
ACES_AND_TENS = 0b110000 * 0b000001_000001_000001_000001
NINE, JACK, QUEEN, KING, TEN, ACE = range(6)
RANK_POINTS = np.array([0, 2, 3, 4, 10, 11])
_COUNTS = np.array([bits.bit_count() for bits in range(4096)], np.uint8)


@compiled
def count(cards: int) -> int:
    return int(np.int64(_COUNTS[cards & 4095]) + np.int64(_COUNTS[cards >> 12 & 4095]))


@compiled
def lowest(cards: int) -> int:
    return count((cards & -cards) - 1)


@compiled
def suit_mask(suit: int) -> int:
    """Empty for -1, which is no suit."""
    return 63 << 6 * suit if suit >= 0 else 0


@compiled
def ranks(cards: int, suit: int) -> int:
    return cards >> 6 * suit & 63


@compiled
def married(cards: int, suit: int) -> bool:
    return ranks(cards, suit) & KING_AND_QUEEN == KING_AND_QUEEN


@compiled
def beaters(card: int, trump: int) -> int:
    suit = card // 6
    return suit_mask(suit) & -(2 << card) | (suit_mask(trump) if trump != suit else 0)


@compiled
def draw(rng: Random, cards: int, how_many: int) -> int:
    """That many of these cards, at random."""
    drawn, left = 0, count(cards)
    while how_many > 0:
        card = cards & -cards
        if rng.random() * left < how_many:
            drawn |= card
            how_many -= 1
        cards ^= card
        left -= 1
    return drawn

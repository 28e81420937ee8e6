"""A shuffle that players can check afterwards. `docs/records.md` states it: it must never change."""

import hashlib
import hmac
from collections.abc import Iterator
from itertools import count, islice

from games.engine.cards import DECK, Card
from games.engine.deal import Layout, hand_sizes, talon_sizes
from games.engine.match import Match


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def next_layout(match: Match, secret: str) -> Layout:
    """The cards that this secret gives to the match's next deal."""
    players = match.rules.players
    deck = iter(shuffled(secret, match.deals_dealt + 1))
    hands = tuple(tuple(islice(deck, size)) for size in hand_sizes(players, match.dealer))
    talons = tuple(tuple(islice(deck, size)) for size in talon_sizes(players))
    return Layout(hands, talons).in_order()


def shuffled(secret: str, number: int) -> list[Card]:
    """Fisher-Yates on the deck, for the deal with this number (from 1)."""
    deck, stream = list(DECK), _bytes(secret, number)
    for last in range(len(deck) - 1, 0, -1):
        other = below(last + 1, stream)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def below(bound: int, stream: Iterator[int]) -> int:
    """A fair number under `bound`: bytes past its last whole multiple would favour the small ones."""
    limit = 256 - 256 % bound
    return next(byte for byte in stream if byte < limit) % bound


def _bytes(secret: str, number: int) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(secret.encode(), f"{number}:{block}".encode(), "sha256")

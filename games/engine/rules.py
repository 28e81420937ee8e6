"""One table's rules. The defaults are Classic; `options.py` makes checked values of this."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from games.engine.cards import Card, Suit, marriages_in

DECK_POINTS = 120


@dataclass(frozen=True, slots=True)
class MarriageValues:
    H: int = 100
    D: int = 80
    C: int = 60
    S: int = 40

    def __getitem__(self, suit: Suit) -> int:
        value: int = getattr(self, suit)
        return value


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = 3
    min_bid: int = 100
    bid_step: int = 5
    opening_jump: bool = True
    bid_cap: Literal["marriages", "none"] = "marriages"
    max_bid: int = 300
    four_nines_redeal: bool = False
    talon_shown: Literal["always", "above_minimum", "never"] = "always"
    contract_before_giving: bool = True
    give_aces_and_tens: bool = True
    bomb_limit: int | None = 0
    must_beat: bool = False
    marriage_values: MarriageValues = MarriageValues()
    marriage_on_first_lead: bool = True
    marriage_needs_trick: bool = True
    rounding: int = 5
    dealer_bonus: bool = False
    bolt: Literal["passes", "no_tricks", "none"] = "passes"
    bolt_penalty: int = 120
    target: int = 1000
    end_zone: Literal["barrel", "lock", "none"] = "barrel"
    end_zone_at: int = 880
    barrel_tries: int = 3
    barrel_penalty: int = 120
    barrel_failure: Literal["spends_try", "falls"] = "spends_try"
    barrel_compulsory: bool = True
    win_by_contract_only: bool = True
    deal_limit: int | None = None

    def marriage_points(self, cards: Collection[Card]) -> int:
        return sum(self.marriage_values[suit] for suit in marriages_in(cards))

    def ceiling(self, hand: Collection[Card]) -> int:
        """The most that this hand may bid or play for."""
        if self.bid_cap == "none":
            return self.max_bid
        return min(self.max_bid, DECK_POINTS + self.marriage_points(hand))

    def on_barrel(self, score: int) -> bool:
        return self.end_zone == "barrel" and score == self.end_zone_at

    def locked(self, score: int) -> bool:
        return self.end_zone == "lock" and score >= self.end_zone_at

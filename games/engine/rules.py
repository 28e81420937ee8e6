"""One table's rules. Each option is declared here, once; `options.py` reads and checks them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from games.engine.cards import Card, Suit, marriages_in

DECK_POINTS = 120
_PENALTY = range(10, 301, 10)


@dataclass(frozen=True, slots=True)
class MarriageValues:
    H: int = 100
    D: int = 80
    C: int = 60
    S: int = 40

    def __getitem__(self, suit: Suit) -> int:
        value: int = getattr(self, suit)
        return value


def _option(default: object, numbers: Sequence[int] = (), **presets: object) -> Any:
    """The values are those of the field's type, or these `numbers`. Presets say where they differ.

    The default is what a stored match, set or record means when it lacks the option, so it may never change.
    To change Classic, give `classic=`.
    """
    return field(default=default, metadata={"numbers": numbers, "presets": presets})


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = _option(3, (2, 3, 4))
    min_bid: int = _option(100, (100, 120))
    bid_step: int = _option(5, (5, 10), polish=10)
    opening_jump: bool = _option(True, polish=False)
    bid_cap: Literal["marriages", "none"] = _option("marriages")
    max_bid: int = _option(300, range(120, 401, 10), polish=400)
    four_nines_redeal: bool = _option(False, polish=True)
    talon_shown: Literal["always", "above_minimum", "never"] = _option("always", strict="never")
    contract_before_giving: bool = _option(True, polish=False)
    give_aces_and_tens: bool = _option(True, strict=False)
    bomb_limit: int | None = _option(0, range(10), polish=None)
    must_beat: bool = _option(False, polish=True, strict=True)
    marriage_values: MarriageValues = _option(MarriageValues(), range(10, 201, 10))  # noqa: RUF009
    marriage_on_first_lead: bool = _option(True)
    marriage_needs_trick: bool = _option(True, polish=False)
    rounding: int = _option(5, (5, 10), polish=10)
    dealer_bonus: bool = _option(False, polish=True)
    bolt: Literal["passes", "no_tricks", "none"] = _option("passes", polish="none")
    bolt_penalty: int = _option(120, _PENALTY)
    target: int = _option(1000, range(300, 3001), short=555, long=1500)
    end_zone: Literal["barrel", "lock", "none"] = _option("barrel", polish="lock")
    end_zone_at: int = _option(880, range(100, 2991, 10), polish=800, short=440, long=1380)
    barrel_tries: int = _option(3, range(1, 10), tough=2)
    barrel_penalty: int = _option(120, _PENALTY, tough=150)
    barrel_failure: Literal["spends_try", "falls"] = _option("spends_try")
    barrel_compulsory: bool = _option(True, polish=False)
    win_by_contract_only: bool = _option(True, polish=False)
    deal_limit: int | None = _option(None, range(1, 201))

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

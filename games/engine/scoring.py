"""The first stage of scoring: what each player took in a deal and what it is worth, whatever the scores."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import Literal, NamedTuple

from games.engine.cards import Card, Hand, Suit, card_points
from games.engine.deal import Deal, Ending
from games.engine.rules import DECK_POINTS, Rules  # noqa: F401  (released)

DEALERS_ACE = 50
Bolt = Literal["earned", "cleared", "unchanged"]


class Role(IntEnum):
    DECLARER, DEFENDER, SITS_OUT = range(3)


class ResultReason(StrEnum):
    """How a result came about."""

    TOOK = auto()
    SET_ASIDE = auto()
    MARRIAGE_LOST = auto()
    MADE = auto()
    FAILED = auto()
    ROUNDED = auto()
    SAT_OUT = auto()
    DEALER_BONUS = auto()
    BOMB_THROWN = auto()
    BOMB_FREE = auto()
    BOMB_PAID = auto()


@dataclass(frozen=True, slots=True)
class Haul:
    """What one player has taken in a deal, so far or in all."""

    tricks: int
    card_points: int
    marriages: tuple[Suit, ...]
    total: int


class Part(NamedTuple):
    """All that counts of one seat's part in a deal. A bot can score a part that it only imagines."""

    role: Role
    contract: int = 0
    total: int = 0
    took_trick: bool = False
    volunteered: bool = False  # a bid
    bombed: bool = False
    first_bomb: bool = False  # of the declarer's
    talon: Hand = ()


class Outcome(NamedTuple):
    """What a part comes to, for `settlement.py` to write down."""

    role: Role
    result: int
    bolt: Bolt = "unchanged"
    threw_bomb: bool = False


def haul(rules: Rules, deal: Deal, seat: int) -> Haul:
    return _haul(rules, deal, seat)[0]


def result(rules: Rules, deal: Deal, seat: int, *, first_bomb: bool) -> int:
    return score_seat(rules, deal, seat, first_bomb=first_bomb)[1].result


def score_seat(
    rules: Rules, deal: Deal, seat: int, *, first_bomb: bool
) -> tuple[Haul, Outcome, tuple[ResultReason, ...]]:
    took, reasons = _haul(rules, deal, seat)
    role = Role.DECLARER if seat == deal.declarer else Role.SITS_OUT if deal.sits_out(seat) else Role.DEFENDER
    # Only the opening can be exactly the minimum, and that one is compulsory.
    volunteered = any(call.seat == seat and call.bid not in (None, rules.min_bid) for call in deal.calls)
    contract, bombed, talon = deal.contract or deal.bid, deal.ending is Ending.BOMBED, deal.dealt.talons[0]
    part = Part(role, contract, took.total, took.tricks > 0, volunteered, bombed, first_bomb, talon)
    return took, outcome(rules, part), tuple(filter(None, (*reasons, _result(rules, part)[1])))


def outcome(rules: Rules, part: Part) -> Outcome:
    threw_bomb = part.bombed and part.role is Role.DECLARER
    return Outcome(part.role, _result(rules, part)[0], _bolt(rules, part), threw_bomb)


def bomb_points(rules: Rules) -> int:
    return 40 if rules.players == 4 else 60


def rounded(total: int, step: int) -> int:
    """Halves go up, which `round` would not do."""
    return (2 * total + step) // (2 * step) * step


def _haul(rules: Rules, deal: Deal, seat: int) -> tuple[Haul, list[ResultReason]]:
    taken = [trick for trick in deal.tricks if trick.winner == seat]
    points = card_points(played.card for trick in taken for played in trick.plays)
    marriages = tuple(marriage.suit for marriage in deal.marriages if marriage.seat == seat)
    reasons = []
    if deal.ending is Ending.PLAYED and not deal.sits_out(seat):
        reasons.append(ResultReason.TOOK)
        if deal.tricks[-1].winner == seat and (aside := _left_aside(deal)):
            points += card_points(aside)
            reasons.append(ResultReason.SET_ASIDE)
        if rules.marriage_needs_trick and marriages and not taken:
            marriages = ()
            reasons.append(ResultReason.MARRIAGE_LOST)
    total = points + sum(rules.marriage_values[suit] for suit in marriages)
    return Haul(len(taken), points, marriages, total), reasons


def _left_aside(deal: Deal) -> list[Card]:
    """The other talon and the discards of a two-player deal; nothing with more players."""
    talons = (talon for index, talon in enumerate(deal.dealt.talons) if index != deal.talon_taken)
    return [card for talon in talons for card in talon] + [g.card for g in deal.gifts if g.to is None]


def _result(rules: Rules, part: Part) -> tuple[int, ResultReason | None]:
    match part.role:
        case Role.DECLARER if part.bombed:
            return 0, ResultReason.BOMB_THROWN
        case _ if part.bombed and part.first_bomb:
            return 0, ResultReason.BOMB_FREE
        case _ if part.bombed:
            return bomb_points(rules), ResultReason.BOMB_PAID
        case Role.DECLARER if part.total >= part.contract:
            return part.contract, ResultReason.MADE
        case Role.DECLARER:
            return -part.contract, ResultReason.FAILED
        case Role.SITS_OUT if rules.dealer_bonus and (bonus := _talon_worth(rules, part.talon)):
            return bonus, ResultReason.DEALER_BONUS
        case Role.SITS_OUT:
            return 0, ResultReason.SAT_OUT
    points = rounded(part.total, rules.rounding)
    return points, None if points == part.total else ResultReason.ROUNDED


def _talon_worth(rules: Rules, talon: Hand) -> int:
    return DEALERS_ACE * sum(card.rank == "A" for card in talon) + rules.marriage_points(talon)


def _bolt(rules: Rules, part: Part) -> Bolt:
    if rules.bolt == "none" or part.role is Role.SITS_OUT:
        return "unchanged"
    if rules.bolt == "no_tricks":
        return "unchanged" if part.took_trick or part.bombed else "earned"
    return "cleared" if part.volunteered or part.role is Role.DECLARER else "earned"

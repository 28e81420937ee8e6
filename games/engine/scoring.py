"""What each player took in a deal and what it is worth, before barrels, locks and bolts."""

from dataclasses import dataclass

from games.engine.cards import Suit, card_points
from games.engine.deal import Deal, Ending
from games.engine.rules import DECK_POINTS, Rules

DEALERS_ACE = 50


@dataclass(frozen=True, slots=True)
class Haul:
    """What one player has taken in a deal, so far or in all."""

    tricks: int
    card_points: int
    marriages: tuple[Suit, ...]
    total: int


def haul(rules: Rules, deal: Deal, seat: int) -> Haul:
    taken = [trick for trick in deal.tricks if trick.winner == seat]
    points = card_points(played.card for trick in taken for played in trick.plays)
    marriages = tuple(marriage.suit for marriage in deal.marriages if marriage.seat == seat)
    if deal.ending is Ending.PLAYED:
        if deal.tricks[-1].winner == seat:
            points += _left_aside(deal)
        if rules.marriage_needs_trick and not taken:
            marriages = ()
    return Haul(len(taken), points, marriages, points + sum(rules.marriage_values[s] for s in marriages))


def result(rules: Rules, deal: Deal, seat: int, *, first_bomb: bool) -> int:
    if deal.ending is Ending.BOMBED:
        return 0 if first_bomb or seat == deal.declarer else bomb_points(rules)
    if deal.sits_out(seat):
        return _dealer_bonus(rules, deal)
    total = haul(rules, deal, seat).total
    if seat != deal.declarer:
        return rounded(total, rules.rounding)
    assert deal.contract is not None
    return deal.contract if total >= deal.contract else -deal.contract


def bomb_points(rules: Rules) -> int:
    return 40 if rules.players == 4 else 60


def rounded(total: int, step: int) -> int:
    """Halves go up, which `round` would not do."""
    return (2 * total + step) // (2 * step) * step


def _left_aside(deal: Deal) -> int:
    """The other talon and the discards of a two-player deal; nothing with more players."""
    return DECK_POINTS - card_points(played.card for trick in deal.tricks for played in trick.plays)


def _dealer_bonus(rules: Rules, deal: Deal) -> int:
    if not rules.dealer_bonus:
        return 0
    talon = deal.dealt.talons[0]
    return DEALERS_ACE * sum(card.rank == "A" for card in talon) + rules.marriage_points(talon)

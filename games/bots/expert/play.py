"""The giving and the tricks on bit masks. `tests/bots/test_compiled.py` holds it to the engine."""

from games.bots.expert import layout as at
from games.bots.expert.bits import (
    ACES_AND_TENS,
    KING_AND_QUEEN,
    RANK_POINTS,
    beaters,
    married,
    suit_mask,
)
from games.bots.expert.compiling import Ints, compiled


@compiled
def begin(deal: Ints, declarer: int, contract: int, shown_talon: int) -> None:
    """The declarer has the talon in hand. The caller fills in the hands."""
    for cell in range(at.SHOWN, at.DEAL_SIZE):
        deal[cell] = 0
    deal[at.TRUMP], deal[at.GIFTS_DUE] = -1, 2
    deal[at.TURN] = deal[at.DECLARER] = declarer
    deal[at.CONTRACT], deal[at.TALON] = contract, shown_talon


@compiled
def copy(deal: Ints, onto: Ints) -> None:
    for cell in range(at.DEAL_SIZE):
        onto[cell] = deal[cell]


@compiled
def ceiling(rules: Ints, hand: int) -> int:
    most = 120
    for suit in range(4):
        most += rules[at.VALUE + suit] * married(hand, suit)
    return int(min(most, rules[at.MAX_BID]) if rules[at.CAPPED] else rules[at.MAX_BID])


@compiled
def legal(rules: Ints, deal: Ints) -> int:
    """A bit for each action."""
    hand: int = deal[at.HAND + deal[at.TURN]]
    if deal[at.GIFTS_DUE]:
        return hand if rules[at.GIVE_HIGH] else hand & ~ACES_AND_TENS
    if deal[at.PLAYED] == 0:
        actions = hand
        for suit in range(4):
            if married(hand, suit) and (deal[at.GONE] or rules[at.FIRST_LEAD]):
                actions |= KING_AND_QUEEN << 6 * suit + at.MARRY
        return actions
    cards = hand & suit_mask(deal[at.LED]) or hand & suit_mask(deal[at.TRUMP]) or hand
    winners = cards & beaters(deal[at.BEST], deal[at.TRUMP])
    return winners if winners and rules[at.MUST_BEAT] else cards


@compiled
def apply(rules: Ints, deal: Ints, action: int) -> None:
    player, card = deal[at.TURN], action % at.MARRY
    deal[at.HAND + player] &= ~(1 << card)
    if deal[at.GIFTS_DUE]:
        _give(rules, deal, card)
        return
    suit = card // 6
    if action >= at.MARRY:
        deal[at.TRUMP] = suit
        deal[at.MARRIAGES + player] += rules[at.VALUE + suit]
        deal[at.SHOWN + player] |= KING_AND_QUEEN << 6 * suit
    if deal[at.PLAYED] == 0:
        deal[at.LED], deal[at.BEST], deal[at.WINNER] = suit, card, player
    else:
        _follow(rules, deal, card)
    deal[at.GONE] |= 1 << card
    deal[at.POT] += RANK_POINTS[card % 6]
    deal[at.PLAYED] += 1
    if deal[at.PLAYED] < rules[at.HANDS]:
        deal[at.TURN] = player + 1 if player + 1 < rules[at.HANDS] else 0
        return
    winner = deal[at.TURN] = deal[at.WINNER]
    deal[at.POINTS + winner] += deal[at.POT]
    deal[at.TRICKS + winner] += 1
    deal[at.PLAYED] = deal[at.POT] = 0


@compiled
def is_over(deal: Ints) -> bool:
    return bool(deal[at.HAND + deal[at.TURN]] == 0)


@compiled
def total(rules: Ints, deal: Ints, player: int) -> int:
    """Once the deal is over."""
    points: int = deal[at.POINTS + player]
    if deal[at.WINNER] == player:  # the last trick brings whatever lies aside
        points += 120 - deal[at.POINTS] - deal[at.POINTS + 1] - deal[at.POINTS + 2]
    if deal[at.TRICKS + player] or not rules[at.NEEDS_TRICK]:
        points += deal[at.MARRIAGES + player]
    return points


@compiled
def _give(rules: Ints, deal: Ints, card: int) -> None:
    if rules[at.HANDS] == 2:
        deal[at.DISCARDS] |= 1 << card
    else:
        opponent = (deal[at.TURN] + 3 - deal[at.GIFTS_DUE]) % 3
        deal[at.HAND + opponent] |= 1 << card
        deal[at.GIFT + opponent] = 1 << card
    deal[at.GIFTS_DUE] -= 1


@compiled
def _follow(rules: Ints, deal: Ints, card: int) -> None:
    """Also notes what the card shows that its player cannot hold."""
    player, suit, led, trump = deal[at.TURN], card // 6, deal[at.LED], deal[at.TRUMP]
    if suit != led:
        deal[at.LACKS + player] |= suit_mask(led) | (suit_mask(trump) if suit != trump else 0)
    winners = beaters(deal[at.BEST], trump)
    if winners >> card & 1:
        deal[at.BEST], deal[at.WINNER] = card, player
    elif rules[at.MUST_BEAT]:
        deal[at.LACKS + player] |= winners & suit_mask(suit)

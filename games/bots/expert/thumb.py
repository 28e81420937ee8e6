"""The medium bot's choice of a card, on bit masks: the policy of the yardstick that the expert must beat.

It follows `card_play.py` rule for rule, with a rougher guess at where each unseen card is.
"""

from games.bots.card_play import SURE, THROWN_IN
from games.bots.expert import layout as at
from games.bots.expert.bits import (
    ALL,
    KING,
    QUEEN,
    RANK_POINTS,
    TEN,
    beaters,
    count,
    married,
    ranks,
    suit_mask,
)
from games.bots.expert.compiling import Ints, compiled

_FIRST, _SECOND = 2000.0, 1000.0  # added to put a kind of lead ahead of the others


@compiled
def choose(rules: Ints, deal: Ints, legal: int) -> int:
    me = deal[at.TURN]
    hand = deal[at.HAND + me]
    out = ALL & ~hand & ~deal[at.GONE] & ~(deal[at.DISCARDS] if me == deal[at.DECLARER] else 0)
    cash, marriages = 0, 0
    if deal[at.PLAYED] == 0:
        for card in range(24):
            if legal >> card & 1 and not _married(hand, card) and _wins(rules, deal, out, card) > SURE:
                cash |= 1 << card
        marriages = count(legal >> at.MARRY) // 2
    if count(cash) == 1 and marriages > 1:
        cash = 0
    best, most = 0, -1e9
    for action in range(2 * at.MARRY):
        if legal >> action & 1:
            card = action % at.MARRY
            if action >= at.MARRY:
                keeps_lead = _above(out, card) == 0
                liking = _SECOND + 400 * keeps_lead + rules[at.VALUE + card // 6] + (card % 6 == QUEEN)
            elif cash >> card & 1:
                liking = _FIRST + 400 * (card // 6 == deal[at.TRUMP]) + RANK_POINTS[card % 6] / 100
                liking += 100 * _wins(rules, deal, out, card)
            else:
                liking = _playing(rules, deal, out, card) - _keeping(rules, deal, out, card)
            if liking > most:
                best, most = action, liking
    return best


@compiled
def _playing(rules: Ints, deal: Ints, out: int, card: int) -> float:
    hand, points = deal[at.HAND + deal[at.TURN]], RANK_POINTS[card % 6]
    takes = deal[at.PLAYED] == 0 or beaters(deal[at.BEST], deal[at.TRUMP]) >> card & 1 == 1
    chance = _wins(rules, deal, out, card) if takes else 0.0
    gain = float(deal[at.POT] + points + THROWN_IN * (rules[at.HANDS] - 1 - deal[at.PLAYED]))
    if deal[at.PLAYED] == 0:
        return float(chance * gain - (1 - chance) * points + count(ranks(hand, card // 6)))
    marriage = 0
    for suit in range(4):
        marriage = max(marriage, rules[at.VALUE + suit] * married(hand & ~(1 << card), suit))
    return float(chance * (gain + 4 + marriage / 2) - (1 - chance) * points)


@compiled
def _keeping(rules: Ints, deal: Ints, out: int, card: int) -> float:
    hand, suit, above = deal[at.HAND + deal[at.TURN]], card // 6, _above(out, card)
    worth, held = rules[at.VALUE + suit] / 2 if _married(hand, card) else 0.0, ranks(hand, suit)
    if count(held & (1 << card % 6) - 1) >= above:
        worth += (RANK_POINTS[card % 6] + THROWN_IN * (rules[at.HANDS] - 1)) * 0.6 / (1 + above)
    if count(held) == 2 and held >> TEN & 1 and card % 6 != TEN and _above(out, 6 * suit + TEN):
        worth += 6
    return float(worth + 4 * (suit == deal[at.TRUMP]))


@compiled
def _wins(rules: Ints, deal: Ints, out: int, card: int) -> float:
    """The chance that nobody still to play beats this card."""
    led = suit_mask(deal[at.LED] if deal[at.PLAYED] else card // 6)
    better, chance = beaters(card, deal[at.TRUMP]) & out, 1.0
    for step in range(1, rules[at.HANDS] - deal[at.PLAYED]):
        other = (deal[at.TURN] + step) % rules[at.HANDS]
        trumps = _holds_none(rules, deal, out, other, led & out)
        trumps *= 1 - _holds_none(rules, deal, out, other, better & ~led)
        chance *= _holds_none(rules, deal, out, other, better & led) - trumps
    return chance


@compiled
def _holds_none(rules: Ints, deal: Ints, out: int, other: int, cards: int) -> float:
    me, declarer, third = deal[at.TURN], deal[at.DECLARER], 3 - deal[at.TURN] - other
    has = deal[at.SHOWN + other] | (deal[at.GIFT + other] if me == declarer else 0)
    lacks, talon = deal[at.LACKS + other], deal[at.TALON]
    if rules[at.HANDS] == 3:
        has |= deal[at.LACKS + third]
        lacks |= deal[at.SHOWN + third] | (deal[at.GIFT + third] if me == declarer else 0)
    cards &= ~lacks
    if cards & has:
        return 0.0
    share = count(deal[at.HAND + other]) / count(out)
    return float(
        (0.1 if other == declarer else 0.9) ** count(cards & talon) * (1 - share) ** count(cards & ~talon)
    )


@compiled
def _above(out: int, card: int) -> int:
    return count(ranks(out, card // 6) >> card % 6 + 1)


@compiled
def _married(hand: int, card: int) -> bool:
    return QUEEN <= card % 6 <= KING and married(hand, card // 6)

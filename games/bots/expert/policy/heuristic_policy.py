"""The medium bot's choice of a card, on bit masks: the policy of the yardstick that the expert must beat.

It follows `card_play.py` rule for rule, with a rougher guess at where each unseen card is.
"""

from games.bots.expert.compiling import compiled
from games.bots.expert.game import bits, play
from games.bots.expert.game.bits import MARRY, PER_SUIT, beaters, count, married, ranks, suit_mask
from games.bots.expert.game.records import Deal, Rules
from games.bots.heuristics.card_play import SURE, THROWN_IN

_FIRST, _SECOND = 2000.0, 1000.0  # added to put a kind of lead ahead of the others


@compiled
def choose(rules: Rules, deal: Deal, legal: int) -> int:
    hand, out = deal.hand[deal.turn], play.unseen(deal)
    cash, marriages = 0, 0
    if deal.played == 0:
        for card in range(bits.CARDS):
            if legal >> card & 1 and not _married(hand, card) and _wins(rules, deal, out, card) > SURE:
                cash |= 1 << card
        marriages = count(legal >> MARRY) // 2
    if play.has_aces(rules, hand):
        cash &= ~bits.ACES
    if count(cash) == 1 and marriages > 1:
        cash = 0
    best, most = 0, -1e9
    for action in range(2 * MARRY):
        if legal >> action & 1:
            card = action % MARRY
            suit, rank = divmod(card, PER_SUIT)
            if action >= MARRY and rank == bits.ACE:
                liking = _FIRST + _SECOND
            elif action >= MARRY:
                keeps_lead = _above(out, card) == 0
                liking = _SECOND + 400 * keeps_lead + rules.marriage[suit] + (rank == bits.QUEEN)
            elif cash >> card & 1:
                liking = _FIRST + 400 * (suit == deal.trump) + bits.RANK_POINTS[rank] / 100
                liking += 100 * _wins(rules, deal, out, card)
            else:
                liking = _playing(rules, deal, out, card) - _keeping(rules, deal, out, card)
            if liking > most:
                best, most = action, liking
    return best


@compiled
def _playing(rules: Rules, deal: Deal, out: int, card: int) -> float:
    hand, points = deal.hand[deal.turn], bits.RANK_POINTS[card % PER_SUIT]
    takes = deal.played == 0 or beaters(deal.best, deal.trump) >> card & 1 == 1
    chance = _wins(rules, deal, out, card) if takes else 0.0
    gain = float(deal.pot + points + THROWN_IN * (rules.hands - 1 - deal.played))
    if deal.played == 0:
        return float(chance * gain - (1 - chance) * points + count(ranks(hand, card // PER_SUIT)))
    marriage = play.best_marriage(rules, hand & ~(1 << card))
    return float(chance * (gain + 4 + marriage / 2) - (1 - chance) * points)


@compiled
def _keeping(rules: Rules, deal: Deal, out: int, card: int) -> float:
    hand, (suit, rank), above = deal.hand[deal.turn], divmod(card, PER_SUIT), _above(out, card)
    worth, held = rules.marriage[suit] / 2 if _married(hand, card) else 0.0, ranks(hand, suit)
    if count(held & (1 << rank) - 1) >= above:
        worth += (bits.RANK_POINTS[rank] + THROWN_IN * (rules.hands - 1)) * 0.6 / (1 + above)
    ten = PER_SUIT * suit + bits.TEN
    if count(held) == 2 and hand >> ten & 1 and card != ten and _above(out, ten):
        worth += 6
    return float(worth + 4 * (suit == deal.trump))


@compiled
def _wins(rules: Rules, deal: Deal, out: int, card: int) -> float:
    """The chance that nobody still to play beats this card."""
    led = suit_mask(deal.led if deal.played else card // PER_SUIT)
    better, chance = beaters(card, deal.trump) & out, 1.0
    for step in range(1, rules.hands - deal.played):
        other = (deal.turn + step) % rules.hands
        trumps = _holds_none(rules, deal, out, other, led & out)
        trumps *= 1 - _holds_none(rules, deal, out, other, better & ~led)
        chance *= _holds_none(rules, deal, out, other, better & led) - trumps
    return chance


@compiled
def _holds_none(rules: Rules, deal: Deal, out: int, other: int, cards: int) -> float:
    has, lacks = play.located(rules, deal, other)
    cards &= ~lacks
    if cards & has:
        return 0.0
    share = count(deal.hand[other]) / count(out)
    elsewhere = 0.1 if other == deal.declarer else 0.9  # the chance, for a card of the shown talon
    return float(elsewhere ** count(cards & deal.talon) * (1 - share) ** count(cards & ~deal.talon))


@compiled
def _above(out: int, card: int) -> int:
    return int(count(ranks(out, card // PER_SUIT) >> card % PER_SUIT + 1))


@compiled
def _married(hand: int, card: int) -> bool:
    return bits.COUPLE >> card % PER_SUIT & 1 == 1 and married(hand, card // PER_SUIT)

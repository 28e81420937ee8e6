"""What the policy is told when it weighs the cards of one suit: only what the player to act may know.

Each feature picks one row of the network's first layer.
"""

import numpy as np

from games.bots.expert import layout as at
from games.bots.expert.bits import ALL, KING_AND_QUEEN, TEN, beaters, count, married, ranks, suit_mask
from games.bots.expert.compiling import Ints, compiled

_SIZES = {
    "holding": 3 * 729,
    "situation": 2 * 2 * 5 * 3 * 4,
    "best card": 6 * 3 * 3 * 2,
    "pot": 2 * 2 * 6,
    "marriage": 3 * 3 * 11,
    "cards left": 2 * 13,
    "need": 2 * 4 * 17,
    "trumps": 2 * 5 * 5 * 2,
    "next player": 4 * 16,
    "last player": 4 * 16,
    "next player's cards": 2 * 64,
    "last player's cards": 2 * 64,
    "other suit": 3 * 5 * 4 * 3 * 2 * 2,
}
_FIRST_ROW = np.cumsum([0, *_SIZES.values()])
ROWS = int(_FIRST_ROW[-1])
ACTIVE = len(_SIZES) + 2  # there are three other suits
_BASE_3 = np.array([int(f"{bits:b}", 3) for bits in range(64)])
# The cards held that are higher than all those out, up to three, for each holding and each set out.
_TOPS = np.array(
    [[min((held >> out.bit_length()).bit_count(), 3) for out in range(64)] for held in range(64)]
)


@compiled
def describe(rules: Ints, deal: Ints, suit: int, rows: Ints) -> None:
    me, hands, trump, played = deal[at.TURN], rules[at.HANDS], deal[at.TRUMP], deal[at.PLAYED]
    hand, declarer, duel = deal[at.HAND + me], deal[at.DECLARER], 3 - hands
    out = ALL & ~hand & ~deal[at.GONE] & ~(deal[at.DISCARDS] if me == declarer else 0)
    role = declarer - me if declarer >= me else declarer - me + hands
    task = 2 if deal[at.GIFTS_DUE] else min(played, 1)  # lead, follow or give
    moment = 2 + deal[at.GIFTS_DUE] if task == 2 else played
    last = played == hands - 1
    status = 0 if trump < 0 else 1 if suit == trump else 2
    status = 3 if played and suit != deal[at.LED] and suit != trump else status

    rows[0] = task * 729 + _BASE_3[ranks(hand, suit)] + 2 * _BASE_3[ranks(out, suit)]
    rows[1] = (((duel * 2 + rules[at.MUST_BEAT]) * 5 + moment) * 3 + role) * 4 + status
    rows[2] = rows[3] = 0
    if played:
        best = deal[at.BEST]
        kin = 0 if best // 6 == suit else 1 if beaters(best, trump) & suit_mask(suit) else 2
        whose = 0 if role == 0 else 1 if deal[at.WINNER] == declarer else 2
        rows[2] = ((best % 6 * 3 + kin) * 3 + whose) * 2 + last
        rows[3] = (2 + last) * 6 + min(deal[at.POT] // 4, 5)
    pair = 1 if married(hand, suit) else 2 if married(out, suit) else 0
    rows[4] = (task * 3 + pair) * 11 + rules[at.VALUE + suit] // 20
    rows[5] = duel * 13 + count(hand)
    rows[6] = _need(rules, deal, role)
    rows[7] = 0
    if trump >= 0:
        mine, theirs = ranks(hand, trump), ranks(out, trump)
        rows[7] = ((5 + min(count(mine), 4)) * 5 + min(count(theirs), 4)) * 2 + (mine > theirs)
    for side in range(2):
        other = (me + 1 + side * (hands - 2)) % hands
        rows[8 + side], rows[10 + side] = _opponent(deal, other, hands, suit, out)
    for step in range(3):
        rows[12 + step] = _other_suit(hand, out, (suit + 1 + step) & 3, trump, task)
    for feature in range(ACTIVE):
        rows[feature] += _FIRST_ROW[min(feature, 12)]


@compiled
def _need(rules: Ints, deal: Ints, role: int) -> int:
    """What the declarer still needs; a declarer counts on their own best marriage."""
    declarer, in_hand = deal[at.DECLARER], 0
    for suit in range(4):
        if role == 0 and married(deal[at.HAND + declarer], suit):
            in_hand = max(in_hand, rules[at.VALUE + suit])
    need = deal[at.CONTRACT] - deal[at.POINTS + declarer] - deal[at.MARRIAGES + declarer] - in_hand
    left = 120 - deal[at.POINTS] - deal[at.POINTS + 1] - deal[at.POINTS + 2]
    slack = 0 if need > left else 1 if need > left - 12 else 2 if need > left - 30 else 3
    return int((min(role, 1) * 4 + slack) * 17 + max(0, min((need + 7) // 8, 16)))


@compiled
def _opponent(deal: Ints, other: int, hands: int, suit: int, out: int) -> tuple[int, int]:
    me, declarer, trump = deal[at.TURN], deal[at.DECLARER], deal[at.TRUMP]
    holds = deal[at.SHOWN + other] | (deal[at.GIFT + other] if me == declarer else 0)
    if other == declarer:
        holds |= deal[at.TALON]
    may = out & ~deal[at.LACKS + other]
    if hands == 3:
        third = 3 - me - other
        may &= ~deal[at.SHOWN + third] & ~(deal[at.GIFT + third] if me == declarer else 0)
        holds |= deal[at.LACKS + third]
    theirs = ranks(may, suit)
    higher = theirs > ranks(deal[at.HAND + me], suit)
    traits = (higher * 2 + (may & suit_mask(trump) > 0)) * 4 + (other == declarer) * 2 + (deal[at.PLAYED] > 0)
    return min(count(theirs), 3) * 16 + traits, (other == declarer) * 64 + ranks(holds & may, suit)


@compiled
def _other_suit(hand: int, out: int, suit: int, trump: int, task: int) -> int:
    mine, theirs = ranks(hand, suit), ranks(out, suit)
    pair = (
        1
        if mine & KING_AND_QUEEN == KING_AND_QUEEN
        else 2
        if theirs & KING_AND_QUEEN == KING_AND_QUEEN
        else 0
    )
    weak_ten = mine >> TEN == 1 and theirs >> TEN == 2
    shape = (task * 5 + min(count(mine), 4)) * 4 + _TOPS[mine, theirs]
    return int(((shape * 3 + pair) * 2 + weak_ten) * 2 + (suit == trump))

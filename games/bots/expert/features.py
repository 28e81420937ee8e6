"""What the networks are told: only what the player to act may know.

A feature is a few small numbers, which together pick one row of a network's first layer. The weights were
learned for these rows in this order.
"""

from math import prod

import numpy as np

from games.bots.expert.compiling import Ints, compiled
from games.bots.expert.game import bits, play
from games.bots.expert.game.bits import HOLDINGS, PER_SUIT, SUITS, beaters, count, married, ranks, suit_mask
from games.bots.expert.game.records import HANDS, Deal, Rules


class _Layer:
    rows = 0

    def feature(self, **sizes: int) -> tuple[int, ...]:
        """Takes the next rows. Returns the first of them, and how many values each number has."""
        self.rows += prod(sizes.values())
        return self.rows - prod(sizes.values()), *sizes.values()


CARD_LAYER, HAND_LAYER = _Layer(), _Layer()
_HOLDING = CARD_LAYER.feature(task=3, whereabouts=3**PER_SUIT)
_SITUATION = CARD_LAYER.feature(duel=2, must_beat=2, moment=5, role=HANDS, status=4)
_BEST_CARD = CARD_LAYER.feature(rank=PER_SUIT, kin=3, whose=3, last=2)
_POT = CARD_LAYER.feature(following=2, last=2, points=6)
_MARRIAGE = CARD_LAYER.feature(task=3, pair=3, value=11)
_CARDS_LEFT = CARD_LAYER.feature(duel=2, cards=13)
_NEED = CARD_LAYER.feature(defending=2, slack=4, points=17)
_TRUMPS = CARD_LAYER.feature(named=2, mine=5, theirs=5, highest=2)
_PLAYERS = tuple(CARD_LAYER.feature(cards=4, higher=2, trumps=2, declares=2, following=2) for _ in range(2))
_THEIR_CARDS = tuple(CARD_LAYER.feature(declares=2, holding=HOLDINGS) for _ in _PLAYERS)
_OTHER_SUIT = CARD_LAYER.feature(task=3, cards=5, tops=4, pair=3, weak_ten=2, trump=2)
_HAND_SUIT = HAND_LAYER.feature(kind=4, holding=HOLDINGS)
_HAND_MARRIAGE = HAND_LAYER.feature(kind=4, value=21, backing=4)
_HAND_RULES = HAND_LAYER.feature(kind=4, must_beat=2, first_lead=2)

_LEAD, _FOLLOW, _GIVE = range(3)
_BASE_3 = np.array([int(f"{held:b}", 3) for held in range(HOLDINGS)])
# The cards held that are higher than all those out, up to three, for each holding and each set out.
_TOPS = np.array(
    [[min((held >> out.bit_length()).bit_count(), 3) for out in range(HOLDINGS)] for held in range(HOLDINGS)]
)


@compiled
def describe_suit(rules: Rules, deal: Deal, suit: int, rows: Ints) -> int:
    """For weighing the cards of one suit. Fills `rows`, and returns how many there are."""
    me, hands, trump, played, best = deal.turn, rules.hands, deal.trump, deal.played, deal.best
    hand, out, duel = deal.hand[me], play.unseen(deal), HANDS - hands
    role = deal.declarer - me if deal.declarer >= me else deal.declarer - me + hands
    task = _GIVE if deal.gifts_due else _FOLLOW if played else _LEAD
    moment, last = _GIVE + deal.gifts_due if task == _GIVE else played, int(played == hands - 1)
    status = 0 if trump < 0 else 1 if suit == trump else 2
    status = 3 if played and suit != deal.led and suit != trump else status
    kin = 0 if best // PER_SUIT == suit else 1 if beaters(best, trump) & suit_mask(suit) else 2
    whose = 0 if role == 0 else 1 if deal.winner == deal.declarer else 2
    found = (
        _row(_HOLDING, task, _BASE_3[ranks(hand, suit)] + 2 * _BASE_3[ranks(out, suit)]),
        _row(_SITUATION, duel, rules.must_beat, moment, role, status),
        _row(_BEST_CARD, best % PER_SUIT, kin, whose, last) if played else _BEST_CARD[0],
        _row(_POT, min(played, 1), last, min(deal.pot // 4, 5)) if played else _POT[0],
        _row(_MARRIAGE, task, _pair(hand, out, suit), rules.marriage[suit] // 20),
        _row(_CARDS_LEFT, duel, count(hand)),
        _need(rules, deal, role),
        _trumps(hand, out, trump) if trump >= 0 else _TRUMPS[0],
    )
    for active, row in enumerate(found):
        rows[active] = row
    active, sides = len(found), len(_PLAYERS)
    for side in range(sides):  # the next player, and the last
        rows[active + side], rows[active + sides + side] = _opponent(rules, deal, side, suit, out)
    active += 2 * sides
    for step in range(SUITS - 1):
        rows[active + step] = _other_suit(hand, out, (suit + 1 + step) % SUITS, trump, task)
    return active + SUITS - 1


@compiled
def describe_hand(rules: Rules, hand: int, at_first_lead: bool, rows: Ints) -> int:
    kind = (rules.hands - 2) * 2 + at_first_lead
    for suit in range(SUITS):
        cards, pair = ranks(hand, suit), married(hand, suit)
        backing = (cards >> bits.ACE & 1) * 2 + (cards >> bits.TEN & 1)
        rows[suit] = _row(_HAND_SUIT, kind, cards)
        rows[SUITS + suit] = _row(_HAND_MARRIAGE, kind, pair * rules.marriage[suit] // 10, pair * backing)
    rows[2 * SUITS] = _row(_HAND_RULES, kind, rules.must_beat, rules.marriage_on_first_lead)
    return 2 * SUITS + 1


@compiled
def _row(feature: tuple[int, ...], *numbers: int) -> int:
    row = 0
    for place, number in enumerate(numbers):
        row = row * feature[1 + place] + number
    return feature[0] + row


@compiled
def _pair(hand: int, out: int, suit: int) -> int:
    return 1 if married(hand, suit) else 2 if married(out, suit) else 0


@compiled
def _need(rules: Rules, deal: Deal, role: int) -> int:
    """What the declarer still needs; a declarer counts on their own best marriage."""
    in_hand = play.best_marriage(rules, deal.hand[deal.declarer]) if role == 0 else 0
    need = deal.contract - deal.points[deal.declarer] - deal.marriages[deal.declarer] - in_hand
    left = play.points_left(deal)
    slack = 0 if need > left else 1 if need > left - 12 else 2 if need > left - 30 else 3
    return _row(_NEED, min(role, 1), slack, max(0, min((need + 7) // 8, 16)))


@compiled
def _trumps(hand: int, out: int, trump: int) -> int:
    mine, theirs = ranks(hand, trump), ranks(out, trump)
    return _row(_TRUMPS, int(trump >= 0), min(count(mine), 4), min(count(theirs), 4), int(mine > theirs))


@compiled
def _opponent(rules: Rules, deal: Deal, side: int, suit: int, out: int) -> tuple[int, int]:
    other = (deal.turn + 1 + side * (rules.hands - 2)) % rules.hands
    holds, lacks = play.located(rules, deal, other)
    may, declares = out & ~lacks, int(other == deal.declarer)
    theirs, trumps = ranks(may, suit), int(may & suit_mask(deal.trump) > 0)
    higher = int(theirs > ranks(deal.hand[deal.turn], suit))
    return (
        _row(_PLAYERS[side], min(count(theirs), 3), higher, trumps, declares, min(deal.played, 1)),
        _row(_THEIR_CARDS[side], declares, ranks((holds | deal.talon * declares) & may, suit)),
    )


@compiled
def _other_suit(hand: int, out: int, suit: int, trump: int, task: int) -> int:
    mine, theirs = ranks(hand, suit), ranks(out, suit)
    cards, weak_ten = min(count(mine), 4), int(mine >> bits.TEN == 1 and theirs >> bits.TEN == 2)
    return _row(
        _OTHER_SUIT, task, cards, _TOPS[mine, theirs], _pair(hand, out, suit), weak_ten, int(suit == trump)
    )

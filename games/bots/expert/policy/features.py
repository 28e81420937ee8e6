"""What the networks are told: only what the player to act may know.

A feature is a few small numbers, which together pick one row of the weights. The weights were learned
for these rows in this order.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from games.bots.expert.compiling import inlined
from games.bots.expert.game import bits, play
from games.bots.expert.game.bits import HOLDINGS, PER_SUIT, count, married, ranks, suit_mask
from games.bots.expert.game.records import HANDS, Deal, Rules

Rows = tuple[int, ...]


class _Weights:
    rows = 0

    def take(self, **sizes: int) -> Rows:
        """Takes the next rows. Returns the first of them, and how many values each number has."""
        self.rows += prod(sizes.values())
        return self.rows - prod(sizes.values()), *sizes.values()


WEIGHTS = _Weights()
_LEAD, _FOLLOW, _GIVE = range(3)
_WHEREABOUTS = 3**PER_SUIT  # each card of a suit is mine, out or gone
_BASE_3 = np.array([int(f"{held:b}", 3) for held in range(HOLDINGS)])

_MOMENT = WEIGHTS.take(duel=2, must_beat=2, moment=5, role=HANDS, trumps=2)
_CARDS_LEFT = WEIGHTS.take(duel=2, declaring=2, cards=13, may_marry=2, aces=2)
_POT = WEIGHTS.take(last=2, whose=3, points=12)
_NEED = WEIGHTS.take(declaring=2, points=50)
_SPARE = WEIGHTS.take(declaring=2, points=50)
_TRUMPS = WEIGHTS.take(declaring=2, mine=5, theirs=5, highest=2, next_may=2, last_may=2)

_ANY_SUIT = WEIGHTS.take(kind=3, whereabouts=_WHEREABOUTS)
_ANY_MARRIAGE = WEIGHTS.take(role=HANDS, pair=4, value=11)
_ANY_VOIDS = WEIGHTS.take(role=HANDS, mine=3, next_void=2, last_void=2, status=3)

_THIS_SUIT = WEIGHTS.take(task=3, whereabouts=_WHEREABOUTS)
_THIS_HOLDING = WEIGHTS.take(declaring=2, status=4, holding=HOLDINGS)
_THIS_MOMENT = WEIGHTS.take(duel=2, must_beat=2, moment=5, role=HANDS, status=4)
_THIS_MARRIAGE = WEIGHTS.take(task=3, declaring=2, pair=4, value=11)
_BEST_CARD = WEIGHTS.take(rank=PER_SUIT, kin=3, whose=3, last=2)
_DECLARERS_PLAY = WEIGHTS.take(gave=2, holding=HOLDINGS)
_PLAYERS = tuple(WEIGHTS.take(cards=4, higher=2, trumps=2, declares=2, following=2) for _ in range(2))
_THEIR_CARDS = tuple(WEIGHTS.take(declares=2, holding=HOLDINGS) for _ in _PLAYERS)

_HAND_SUIT = WEIGHTS.take(kind=4, holding=HOLDINGS)
_HAND_MARRIAGE = WEIGHTS.take(kind=4, value=21, halves=3, backing=4)
_HAND_RULES = WEIGHTS.take(kind=4, must_beat=2, first_lead=2, aces=2)


class Sight(NamedTuple):
    """What the player to act sees, worked out once for all the suits."""

    hand: int
    out: int
    role: int  # how many seats later the declarer sits
    may_hold: tuple[int, int]  # the next player, and the last
    holds: tuple[int, int]  # as far as is known, or likely from the talon


@inlined
def sight(rules: Rules, deal: Deal) -> Sight:
    me, hands, out = deal.turn, rules.hands, play.unseen(deal)
    following, last = me + 1 if me + 1 < hands else 0, me - 1 if me else hands - 1
    (holds_next, lacks_next), (holds_last, lacks_last) = (
        play.located(rules, deal, following),
        play.located(rules, deal, last),
    )
    holds_next |= deal.talon * (following == deal.declarer)
    holds_last |= deal.talon * (last == deal.declarer)
    role = deal.declarer - me + hands * (deal.declarer < me)
    return Sight(deal.hand[me], out, role, (out & ~lacks_next, out & ~lacks_last), (holds_next, holds_last))


@inlined
def of_deal(rules: Rules, deal: Deal, seen: Sight) -> Rows:
    hand, duel, trumps = seen.hand, HANDS - rules.hands, suit_mask(deal.trump)
    declaring, may_marry = int(seen.role == 0), int(deal.gone != 0 or rules.marriage_on_first_lead != 0)
    # A declarer counts on their own best marriage.
    need = deal.contract - deal.points[deal.declarer] - deal.marriages[deal.declarer]
    need -= play.best_marriage(rules, hand) * declaring
    mine, theirs, pot = hand & trumps, seen.out & trumps, min((deal.pot + 1) // 2, 11)
    return (
        _row(_MOMENT, duel, rules.must_beat, _moment(deal), seen.role, int(trumps != 0)),
        _row(_CARDS_LEFT, duel, declaring, count(hand), may_marry, int(play.has_aces(rules, hand))),
        _row(_POT, _is_last(rules, deal), _whose(deal), pot) if deal.played else _POT[0],
        _row(_NEED, declaring, max(0, min((need + 3) // 4, 49))),
        _row(_SPARE, declaring, max(0, min((play.points_left(deal) - need) // 4 + 30, 49))),
        _row(
            _TRUMPS,
            declaring,
            min(count(mine), 4),
            min(count(theirs), 4),
            int(mine > theirs),
            int(seen.may_hold[0] & trumps != 0),
            int(seen.may_hold[1] & trumps != 0),
        ),
    )


@inlined
def of_any_suit(rules: Rules, deal: Deal, seen: Sight, suit: int) -> Rows:
    """What each of the four suits adds to the picture, whichever is being weighed."""
    trump, cards = int(suit == deal.trump), min(count(ranks(seen.hand, suit)), 2)
    next_void, last_void = int(ranks(seen.may_hold[0], suit) == 0), int(ranks(seen.may_hold[1], suit) == 0)
    return (
        _row(_ANY_SUIT, 2 if deal.gifts_due else trump, _whereabouts(seen, suit)),
        _row(_ANY_MARRIAGE, seen.role, _pair(deal, seen, suit), rules.marriage[suit] // 20),
        _row(_ANY_VOIDS, seen.role, cards, next_void, last_void, int(deal.trump >= 0) + trump),
    )


@inlined
def of_this_suit(rules: Rules, deal: Deal, seen: Sight, suit: int) -> Rows:
    """For weighing the cards of one suit."""
    trump, played, declaring = deal.trump, deal.played, int(seen.role == 0)
    task, given = (
        _GIVE if deal.gifts_due else min(played, _FOLLOW),
        int(ranks(deal.gift[deal.turn], suit) != 0),
    )
    status = 3 if played and suit != deal.led and suit != trump else int(trump >= 0) + int(suit == trump)
    return (
        _row(_THIS_SUIT, task, _whereabouts(seen, suit)),
        _row(_THIS_HOLDING, declaring, status, ranks(seen.hand, suit)),
        _row(_THIS_MOMENT, HANDS - rules.hands, rules.must_beat, _moment(deal), seen.role, status),
        _row(_THIS_MARRIAGE, task, declaring, _pair(deal, seen, suit), rules.marriage[suit] // 20),
        _best_card(rules, deal, suit) if played else _BEST_CARD[0],
        _row(_DECLARERS_PLAY, given, 0 if declaring else ranks(deal.declarers_gone, suit)),
        *_opponent(deal, seen, 0, int(seen.role == 1), suit),
        *_opponent(deal, seen, 1, int(seen.role == rules.hands - 1), suit),
    )


@inlined
def of_hand(rules: Rules, hand: int, at_first_lead: bool) -> Rows:
    kind, aces = (rules.hands - 2) * 2 + at_first_lead, int(play.has_aces(rules, hand))
    return (
        _row(_HAND_RULES, kind, rules.must_beat, rules.marriage_on_first_lead, aces),
        *_held(rules, hand, kind, 0),
        *_held(rules, hand, kind, 1),
        *_held(rules, hand, kind, 2),
        *_held(rules, hand, kind, 3),
    )


@inlined
def _row(feature: Rows, *numbers: int) -> int:
    row = 0
    for place, number in enumerate(numbers):
        row = row * feature[1 + place] + number
    return feature[0] + row


@inlined
def _moment(deal: Deal) -> int:
    return _GIVE + deal.gifts_due if deal.gifts_due else deal.played


@inlined
def _is_last(rules: Rules, deal: Deal) -> int:
    return int(deal.played == rules.hands - 1)


@inlined
def _whose(deal: Deal) -> int:
    """The trick so far: anybody's for the declarer, else the declarer's or the other defender's."""
    return 0 if deal.turn == deal.declarer else 1 if deal.winner == deal.declarer else 2


@inlined
def _best_card(rules: Rules, deal: Deal, suit: int) -> int:
    """Of the trick so far. It is of this suit, or can be trumped by it, or neither."""
    kin = 0 if ranks(1 << deal.best, suit) else 1 if suit == deal.trump else 2
    return _row(_BEST_CARD, deal.best % PER_SUIT, kin, _whose(deal), _is_last(rules, deal))


@inlined
def _whereabouts(seen: Sight, suit: int) -> int:
    return int(_BASE_3[ranks(seen.hand, suit)] + 2 * _BASE_3[ranks(seen.out, suit)])


@inlined
def _pair(deal: Deal, seen: Sight, suit: int) -> int:
    """The marriage is broken, mine, out, or out with part of it shown in the talon."""
    shown = int(ranks(deal.talon, suit) & bits.COUPLE != 0)
    return int(married(seen.hand, suit)) + int(married(seen.out, suit)) * (2 + shown)


@inlined
def _opponent(deal: Deal, seen: Sight, side: int, declares: int, suit: int) -> tuple[int, int]:
    may = seen.may_hold[side]
    theirs, trumps = ranks(may, suit), int(may & suit_mask(deal.trump) > 0)
    higher = int(theirs > ranks(seen.hand, suit))
    return (
        _row(_PLAYERS[side], min(count(theirs), 3), higher, trumps, declares, min(deal.played, 1)),
        _row(_THEIR_CARDS[side], declares, ranks(seen.holds[side], suit) & theirs),
    )


@inlined
def _held(rules: Rules, hand: int, kind: int, suit: int) -> tuple[int, int]:
    cards = ranks(hand, suit)
    halves, backing = count(cards & bits.COUPLE), cards >> bits.TEN
    value = rules.marriage[suit] // 10 if halves else 0
    return _row(_HAND_SUIT, kind, cards), _row(_HAND_MARRIAGE, kind, value, halves, backing)

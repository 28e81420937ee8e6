"""From a seat's view to the arrays of `layout.py`."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from games.bots.expert import layout as at
from games.bots.expert.compiling import Ints
from games.engine.actions import Marry, Play
from games.engine.cards import Card, Suit
from games.engine.rules import Rules
from games.engine.scoring import bomb_points
from games.engine.view import SeatView

_SUITS = list(Suit)
ENDLESS = 1000


class Position(NamedTuple):
    rules: Ints
    players: Ints  # a row each
    known: Ints
    public: Ints  # the deal's declarer, contract and shown talon; the declarer is -1 in the auction
    plays: Ints


def index(card: Card) -> int:
    return 6 * _SUITS.index(card.suit) + card.strength


def action_code(action: Play | Marry) -> int:
    return index(action.card) + at.MARRY * isinstance(action, Marry)


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << index(card) for card in cards)


def encode(view: SeatView) -> Position:
    assert view.seat is not None
    seats = sorted(range(view.rules.players), key=lambda seat: seat == view.sitting_out)
    players = np.array([_row(view, seat) for seat in seats], np.int64)

    known = np.zeros(at.KNOWN_SIZE, np.int64)
    known[[at.ME, at.OWN_HAND, at.BID]] = seats.index(view.seat), mask(view.hand), view.bid
    known[[at.FIRST_GIFT, at.SECOND_GIFT]] = -1
    for number, gift in enumerate(view.gifts):
        known[at.FIRST_GIFT + (number if gift.to is None else view.opponents.index(gift.to))] = index(
            gift.card
        )

    rules = encode_rules(view.rules, view.last_result.number if view.last_result else 0)
    public = np.zeros(at.DEAL_SIZE, np.int64)
    public[at.DECLARER] = -1 if view.declarer is None else seats.index(view.declarer)
    public[at.CONTRACT] = view.contract or view.bid
    public[at.TALON] = mask(view.talon) if view.bid > rules[at.SHOWN_ABOVE] else 0

    leads = {marriage.trick for marriage in view.marriages}
    plays = [
        index(played.card) + at.MARRY * (turn == 0 and number in leads)
        for number, trick in enumerate([*(trick.plays for trick in view.tricks), view.trick])
        for turn, played in enumerate(trick)
    ]
    return Position(rules, players, known, public, np.array(plays, np.int64))


def encode_rules(rules: Rules, deals_scored: int) -> Ints:
    cells = {
        **{at.VALUE + number: rules.marriage_values[suit] for number, suit in enumerate(Suit)},
        at.HANDS: min(rules.players, 3),
        at.SEATS: rules.players,
        at.MUST_BEAT: rules.must_beat,
        at.FIRST_LEAD: rules.marriage_on_first_lead,
        at.NEEDS_TRICK: rules.marriage_needs_trick,
        at.GIVE_HIGH: rules.give_aces_and_tens,
        at.CONTRACT_FIRST: rules.contract_before_giving,
        at.MIN_BID: rules.min_bid,
        at.BID_STEP: rules.bid_step,
        at.MAX_BID: rules.max_bid,
        at.CAPPED: rules.bid_cap == "marriages",
        at.SHOWN_ABOVE: {"always": 0, "above_minimum": rules.min_bid, "never": ENDLESS}[rules.talon_shown],
        at.BOMB_LIMIT: ENDLESS if rules.bomb_limit is None else rules.bomb_limit,
        at.BOMB_POINTS: bomb_points(rules),
        at.ROUNDING: rules.rounding,
        at.BOLT: {"none": at.NO_BOLTS, "passes": at.FOR_PASSES, "no_tricks": at.FOR_NO_TRICKS}[rules.bolt],
        at.BOLT_PENALTY: rules.bolt_penalty,
        at.TARGET: rules.target,
        at.ZONE: {"none": at.NO_ZONE, "barrel": at.BARREL, "lock": at.LOCK}[rules.end_zone],
        at.ZONE_AT: rules.end_zone_at,
        at.TRIES: rules.barrel_tries,
        at.BARREL_PENALTY: rules.barrel_penalty,
        at.FALLS: rules.barrel_failure == "falls",
        at.COMPULSORY: rules.end_zone == "barrel" and rules.barrel_compulsory,
        at.BY_CONTRACT: rules.win_by_contract_only,
        at.DEALER_BONUS: rules.dealer_bonus,
        at.DEALS_LEFT: rules.deal_limit - deals_scored - 1 if rules.deal_limit else ENDLESS,  # after this one
    }
    return np.array([cells[cell] for cell in range(at.RULES_SIZE)], np.int64)


def _row(view: SeatView, seat: int) -> list[int]:
    highest = passed_at = standing = 0
    for call in view.calls:
        standing = call.bid or standing
        if call.seat == seat and call.bid:
            highest = call.bid
        elif call.seat == seat:
            passed_at = standing + view.rules.bid_step
    return [
        view.scores[seat],
        view.bolts[seat],
        view.barrel_tries[seat],
        view.bombs[seat],
        highest,
        passed_at,
    ]

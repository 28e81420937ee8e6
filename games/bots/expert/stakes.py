"""What the end of a deal is worth to one player, in points, given the state of the match.

Each standing is turned into a distance from winning, and the distances into chances. A change of chance is
priced at what one point on the sheet buys now, so a win, a bolt and a leader's loss are on one scale.
"""

from typing import NamedTuple

import numpy as np

from games.bots.expert import layout as at
from games.bots.expert.compiling import ZERO, Ints, Worths, compiled, entry
from games.bots.expert.settling import on_barrel, settle

PACE = 45.0  # the points that a player gains in an average deal
LUCK = 11.0  # a lead of this, times the root of the distance left, multiplies the odds by e
BARREL_CHANCE = 0.9  # of some try succeeding in a deal, shared among the hands
OWN_CONTRACT = 100.0  # the wait for one, where nothing else can end the match
FOR_THE_MATCH = 0.85  # the rest is plain margin, so that a decided match is still played properly


class Stakes(NamedTuple):
    rules: Ints
    players: Ints
    me: int
    chance: float  # of winning, before this deal
    price: float  # of the whole match
    lead: float
    for_the_match: float
    after: Ints  # room to work in
    distances: Worths


def stakes_of(rules: Ints, players: Ints, me: int, for_the_match: float) -> Stakes:
    distances = np.zeros(len(players))
    chance, spread, lead = _outlook_before(rules, players, me, distances)
    price = spread / max(chance * (1 - chance), 0.1)
    return Stakes(rules, players, me, chance, price, lead, for_the_match, players.copy(), distances)


@entry
def _outlook_before(rules: Ints, players: Ints, me: int, distances: Worths) -> tuple[float, float, float]:
    return _outlook(rules, players, me, rules[at.DEALS_LEFT] + 1, ZERO, distances)


@compiled
def worth(stakes: Stakes, deal: Ints, contract: int, volunteered: int) -> float:
    rules, after, me = stakes.rules, stakes.after, stakes.me
    finished = settle(rules, stakes.players, deal, contract, volunteered, after)
    winners = _winners(rules, after, finished, deal[at.DECLARER])
    chance, _, lead = _outlook(rules, after, me, rules[at.DEALS_LEFT], winners, stakes.distances)
    share = stakes.for_the_match
    return share * stakes.price * (chance - stakes.chance) + (1 - share) * (lead - stakes.lead)


@compiled
def _winners(rules: Ints, after: Ints, finished: int, declarer: int) -> int:
    if finished >> declarer & 1:
        return 1 << declarer
    winners = finished
    for player in range(rules[at.SEATS]):
        for other in range(rules[at.SEATS]):
            if finished >> other & 1 and after[other, at.SCORE] > after[player, at.SCORE]:
                winners &= ~(1 << player)
    return winners


@compiled
def _outlook(
    rules: Ints, players: Ints, me: int, deals_left: int, winners: int, distances: Worths
) -> tuple[float, float, float]:
    """My chance of winning, the lead that multiplies my odds by e, and my lead over the others' mean."""
    seats, horizon, lead = rules[at.SEATS], PACE * deals_left, 0.0
    for player in range(seats):
        distance = 0.0 if winners >> player & 1 else _distance(rules, players, player, deals_left)
        distances[player] = distance
        if distance > 0:  # past the target, only the deal limit says how much is left
            horizon = min(horizon, distance)
        lead += -distance if player == me else distance / (seats - 1)
    spread, odds = LUCK * np.sqrt(horizon + 0.1), 0.0
    for player in range(seats):
        odds += np.exp(min((distances[me] - distances[player]) / spread, 50.0))
    return float(winners >> me & 1) if winners else 1 / odds, spread, lead


@compiled
def _distance(rules: Ints, players: Ints, player: int, deals_left: int) -> float:
    score, bolts, bombs = players[player, at.SCORE], players[player, at.BOLTS], players[player, at.BOMBS]
    # With a deal limit near, the score may decide before any finish does.
    reach, distance = min(deals_left / 3, 1.0), float(rules[at.TARGET] - score)
    distance -= reach * min(distance, 0.0)
    if rules[at.ZONE] == at.BARREL:
        spent = players[player, at.TRIES_SPENT]
        on_it = _barrel(rules, rules[at.TRIES] - spent)
        distance += reach * (on_it - rules[at.TARGET] + rules[at.ZONE_AT])
        if on_barrel(rules, score):
            return float(distance)
        distance += reach * PACE / 2  # however close, getting there takes a deal
    elif rules[at.ZONE] == at.LOCK or rules[at.BY_CONTRACT]:
        distance += reach * OWN_CONTRACT
    # Bolts and spent bombs cost something only while enough of the match is left.
    left = min(max(distance, 0.0), PACE * deals_left)
    threat = bolts * bolts / 10 if rules[at.BOLT] == at.FOR_PASSES else bolts / 3
    distance += threat * rules[at.BOLT_PENALTY] * min(left / (3 * PACE), 1.0)
    spent_bombs = min(bombs, 1) + (0.5 * bombs if rules[at.BOMB_LIMIT] < 10 else 0.0)
    return float(distance + spent_bombs * rules[at.BOMB_POINTS] * min(left / (12 * PACE), 0.9))


@compiled
def _barrel(rules: Ints, tries: int) -> float:
    """The distance from a seat on the barrel with this many tries left, falls and returns included."""
    chance = BARREL_CHANCE / rules[at.HANDS]
    fall, fall_now = (1 - chance) ** rules[at.TRIES], (1 - chance) ** tries
    fresh = PACE / chance + fall / (1 - fall) * rules[at.BARREL_PENALTY]
    return float((1 - fall_now) * PACE / chance + fall_now * (rules[at.BARREL_PENALTY] + fresh))

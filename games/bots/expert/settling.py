"""The score sheet in compiled code. `tests/bots/test_compiled.py` holds it to the engine."""

from games.bots.expert import layout as at
from games.bots.expert import play
from games.bots.expert.bits import ACE, married
from games.bots.expert.compiling import Ints, compiled
from games.engine.scoring import DEALERS_ACE
from games.engine.settlement import BARREL_CONTRACT, BOLTS_FOR_PENALTY


@compiled
def on_barrel(rules: Ints, score: int) -> bool:
    return bool(rules[at.ZONE] == at.BARREL and score == rules[at.ZONE_AT])


@compiled
def volunteers(rules: Ints, players: Ints) -> int:
    """A bit for each player who has made a voluntary bid."""
    found = 0
    for player in range(rules[at.HANDS]):
        found |= (players[player, at.HIGHEST_BID] > rules[at.MIN_BID]) << player
    return found


@compiled
def settle(rules: Ints, before: Ints, deal: Ints, contract: int, volunteered: int, after: Ints) -> int:
    """Writes the standings after a finished deal. Returns a bit for each player who has finished."""
    finished = 0
    for player in range(rules[at.SEATS]):
        for cell in range(at.ROW_SIZE):
            after[player, cell] = before[player, cell]
        result = _result(rules, before, deal, contract, player)
        if on_barrel(rules, before[player, at.SCORE]):
            finished |= _try_barrel(rules, after, deal, player, result) << player
        else:
            _count_bolts(rules, after, deal, contract, volunteered, player)
            finished |= _add(rules, before, after, deal, player, result) << player
    after[deal[at.DECLARER], at.BOMBS] += contract == at.BOMBED
    return finished


@compiled
def _result(rules: Ints, before: Ints, deal: Ints, contract: int, player: int) -> int:
    declarer = deal[at.DECLARER]
    if contract == at.BOMBED:
        return int(rules[at.BOMB_POINTS]) if before[declarer, at.BOMBS] and player != declarer else 0
    if player == rules[at.HANDS]:
        bonus, talon = 0, deal[at.TALON]  # one that is not shown counts for nothing here
        for suit in range(4):
            bonus += DEALERS_ACE * (talon >> 6 * suit + ACE & 1)
            bonus += rules[at.VALUE + suit] * married(talon, suit)
        return int(bonus * rules[at.DEALER_BONUS])
    total, step = play.total(rules, deal, player), rules[at.ROUNDING]
    if player == declarer:
        return contract if total >= contract else -contract
    return int((2 * total + step) // (2 * step) * step)


@compiled
def _try_barrel(rules: Ints, after: Ints, deal: Ints, player: int, result: int) -> bool:
    if player == rules[at.HANDS]:
        return False
    if player == deal[at.DECLARER]:
        won = result >= BARREL_CONTRACT and after[player, at.SCORE] + result >= rules[at.TARGET]
        if won or (result < 0 and rules[at.FALLS] == 1):
            after[player, at.SCORE] += result
            after[player, at.TRIES_SPENT] = 0
            return bool(won)
    after[player, at.TRIES_SPENT] += 1
    if after[player, at.TRIES_SPENT] == rules[at.TRIES]:
        after[player, at.SCORE] -= rules[at.BARREL_PENALTY]
        after[player, at.TRIES_SPENT] = 0
    return False


@compiled
def _count_bolts(rules: Ints, after: Ints, deal: Ints, contract: int, volunteered: int, player: int) -> None:
    if player == rules[at.HANDS]:
        return
    if rules[at.BOLT] == at.FOR_NO_TRICKS:
        after[player, at.BOLTS] += contract != at.BOMBED and deal[at.TRICKS + player] == 0
    elif rules[at.BOLT] == at.FOR_PASSES:
        bold = volunteered >> player & 1 == 1 or player == deal[at.DECLARER]
        after[player, at.BOLTS] = 0 if bold else after[player, at.BOLTS] + 1
    if after[player, at.BOLTS] == BOLTS_FOR_PENALTY:
        after[player, at.SCORE] -= rules[at.BOLT_PENALTY]
        after[player, at.BOLTS] = 0


@compiled
def _add(rules: Ints, before: Ints, after: Ints, deal: Ints, player: int, result: int) -> bool:
    declared, barrel = player == deal[at.DECLARER], rules[at.ZONE] == at.BARREL
    if declared or rules[at.ZONE] != at.LOCK or before[player, at.SCORE] < rules[at.ZONE_AT]:
        after[player, at.SCORE] += result
    may_finish = rules[at.COMPULSORY] == 0 and (rules[at.BY_CONTRACT] == 0 or (declared and result > 0))
    if may_finish and after[player, at.SCORE] >= rules[at.TARGET]:
        return True
    if barrel:
        after[player, at.SCORE] = min(after[player, at.SCORE], rules[at.ZONE_AT])
    return False

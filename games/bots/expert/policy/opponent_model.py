"""How players are expected to bid, declare and play. It serves both to read them and to stand in for them."""

import numpy as np

from games.bots.expert.compiling import Random, Worths, compiled
from games.bots.expert.game import play
from games.bots.expert.game.bits import CARDS, count, lowest
from games.bots.expert.game.records import HANDS, Deal, Player, Rules
from games.bots.expert.policy import network
from games.bots.expert.policy.network import Brain
from games.engine.rules import DECK_POINTS

# Rounded from the calls and cards of the medium bot and of the expert, which bids light far more often.
DOUBT = 0.12  # how widely players differ in the chance that they want for a bid
WHIM = 0.06  # no legal call is taken to be less likely than this
LIGHT = 0.2  # the same for a bid that needs no marriage
# Points that make a choice e times as likely as another, and the share of choices taken to be made at random.
CARD_LOOSENESS, GIFT_LOOSENESS, SLIP = 8.0, 10.0, 0.05
CONTRACT_LOOSENESS, CONTRACT_SLIP = 5.0, 0.08
BOLDNESS = 0.6  # how much higher players declare than the network would
FOLLY = 0.0005  # the chance of naming a contract that the cards cannot make
REDEAL_UNDER, BOMB_UNDER, WRITE_OFF_UNDER = 0.65, 0.4, 0.03  # chances of making a contract
_WAVERING = np.random.default_rng(0).gumbel(0, 5.0, 4096)  # points; added to scores, it draws by their odds
_NO_NERVE = 10.0  # a whim under which no chance is good enough
USUAL_AIM = 120  # the contract that a player has in mind before working one out


@compiled
def _nerve(rules: Rules, player: Player) -> float:
    """The chance of making a bid at which this player is ready to make it."""
    if player.on_barrel:
        return 0.45 if rules.falls else 0.25
    return 0.5 if player.has_bomb and rules.bomb_saves else 0.65


@compiled
def _urge(rules: Rules, player: Player) -> float:
    """What comes off that chance for the one bid that clears their bolts."""
    return 0.15 + 0.2 * player.bolts if rules.bolts_for_passes else 0.0


@compiled
def _willing(chance: float, wanted: float) -> float:
    return float(WHIM + (1 - 2 * WHIM) / (1 + np.exp((wanted - chance) / DOUBT)))


@compiled
def calls_likelihood(mind: Brain, rules: Rules, player: Player, dealt: int) -> float:
    if player.silenced or player.forfeited:
        return 1.0
    bid, passed_at = player.highest_bid, player.passed_at
    network.look_at_hand(mind, rules, dealt, False)
    likelihood, wanted, urge = 1.0, _nerve(rules, player), _urge(rules, player)
    if bid > DECK_POINTS:
        likelihood = _willing(network.chance_of(mind, bid), wanted)
    elif bid > rules.min_bid and not player.bid_blind:
        likelihood = LIGHT + (1 - LIGHT) * _willing(network.chance_of(mind, bid), wanted - urge)
    if 0 < passed_at <= play.ceiling(rules, dealt):
        wanted += DOUBT if bid > rules.min_bid else DOUBT - urge
        likelihood *= 1 - _willing(network.chance_of(mind, passed_at), wanted)
    return likelihood


@compiled
def _promise(mind: Brain, contract: int, boldness: float) -> float:
    """What a contract brings on the whole, for the hand last looked at."""
    chance = network.chance_of(mind, contract)
    return contract * (2 * chance - 1 + boldness * chance * (1 - chance))


@compiled
def contract_likelihood(mind: Brain, rules: Rules, kept: int, bid: int, contract: int) -> float:
    most = max(bid, min(play.ceiling(rules, kept), play.most_to_take(rules, kept)))
    if contract > most:
        return FOLLY
    network.look_at_hand(mind, rules, kept, True)
    named, odds = 0.0, 0.0
    for amount in range(bid, most + 1, rules.bid_step):
        promise = _promise(mind, amount, BOLDNESS)
        if amount > bid and promise < 0:  # nobody raises to what they expect to lose
            break
        liking = np.exp(promise / CONTRACT_LOOSENESS)
        named, odds = named + liking * (amount == contract), odds + liking
    return (1 - CONTRACT_SLIP) * named / odds + CONTRACT_SLIP / (1 + (most - bid) // rules.bid_step)


@compiled
def action_likelihood(mind: Brain, rules: Rules, deal: Deal, action: int) -> float:
    legal = play.legal(rules, deal)
    if legal & legal - 1 == 0:
        return 1.0
    found, chance = network.score_actions(mind, rules, deal, legal), 0.0
    network.to_chances(mind.scores, found, GIFT_LOOSENESS if deal.gifts_due else CARD_LOOSENESS)
    for index in range(found):
        if mind.actions[index] == action:
            chance = mind.scores[index]
    return (1 - SLIP) * chance + SLIP / found


@compiled
def likely_action(mind: Brain, rules: Rules, deal: Deal, world: int) -> int:
    """A card that the policy likes, and not always its favourite: a plan must not count on one exact answer.

    The chance in it is fixed by the world and the moment, so that each of my choices meets the same players.
    """
    legal = play.legal(rules, deal)
    if legal & legal - 1 == 0:
        return lowest(legal)
    best, most, place = 0, -1e9, 61 * world + 2 * CARDS * count(deal.gone)
    for index in range(network.score_actions(mind, rules, deal, legal)):
        action = mind.actions[index]
        score = mind.scores[index] + _WAVERING[(place + action) % len(_WAVERING)]
        if score > most:
            best, most = action, score
    return best


def whims(rng: Random, worlds: int) -> Worths:
    """For `bid_limits`, by world and player. Drawn once, so that every call of mine meets the same bidders.

    Now and then a player passes with anything, so no bluff is sure to be outbid.
    """
    size = worlds, HANDS
    return np.where(rng.random(size) < WHIM / 2, _NO_NERVE, rng.triangular(-1, 0, 1, size))


@compiled
def bid_limits(mind: Brain, rules: Rules, player: Player, dealt: int, whim: float) -> tuple[int, int]:
    """How high a player would go with their first voluntary bid, and with later ones."""
    if player.silenced or player.forfeited:
        return 0, 0
    wanted = _nerve(rules, player) + 3 * DOUBT * whim
    network.look_at_hand(mind, rules, dealt, False)
    first = _most(mind, rules, dealt, max(wanted - _urge(rules, player), 0.05))
    return first, _most(mind, rules, dealt, max(wanted, 0.05))


@compiled
def plan_contract(mind: Brain, rules: Rules, player: Player, kept: int) -> tuple[int, int]:
    """What a declarer would raise to, and the highest bid that they would play rather than bomb."""
    network.look_at_hand(mind, rules, kept, True)
    if player.on_barrel:
        return rules.winning_contract * (rules.winning_contract <= play.ceiling(rules, kept)), rules.max_bid
    contract, most = 0, 0.0
    for amount in range(rules.min_bid, play.ceiling(rules, kept) + 1, rules.bid_step):
        promise = _promise(mind, amount, 0.0)
        if promise < 0:
            break
        if promise > most:
            contract, most = amount, promise
    least = BOMB_UNDER if rules.bomb_saves else WRITE_OFF_UNDER
    return contract, _most(mind, rules, kept, least) if player.has_bomb else rules.max_bid


@compiled
def content_up_to(mind: Brain, rules: Rules, kept: int) -> int:
    """The highest bid that a declarer would play rather than ask for a redeal."""
    network.look_at_hand(mind, rules, kept, True)
    return _most(mind, rules, kept, REDEAL_UNDER)


@compiled
def _most(mind: Brain, rules: Rules, hand: int, wanted: float) -> int:
    """For the hand last looked at; under the minimum if it is not good for that."""
    amount, step, ceiling = rules.min_bid, rules.bid_step, play.ceiling(rules, hand)
    while amount <= ceiling and network.chance_of(mind, amount) > wanted:
        amount += step
    return amount - step

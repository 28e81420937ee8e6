"""Playing each choice out in every world. The last axis of each answer is the world."""

import numpy as np

from games.bots.expert import habits, network, play
from games.bots.expert import layout as at
from games.bots.expert.bits import count, lowest
from games.bots.expert.compiling import ZERO, Ints, Random, Worths, compiled, entry
from games.bots.expert.network import Brain
from games.bots.expert.settling import volunteers
from games.bots.expert.stakes import Stakes, worth

LIMITS = 12  # how many steps past a bid are considered, as the point at which to give up


@entry
def of_cards(mind: Brain, stakes: Stakes, worlds: Ints, actions: Ints, instinct: float) -> Worths:
    """The policy's own liking is added, times `instinct`, to settle what the rollouts leave even."""
    rules, trial = stakes.rules, np.zeros(at.DEAL_SIZE, np.int64)
    worths, volunteered = np.zeros((len(actions), len(worlds))), volunteers(rules, stakes.players)
    for world in range(len(worlds)):
        for index in range(len(actions)):
            play.copy(worlds[world], trial)
            play.apply(rules, trial, actions[index])
            network.play_out(mind, rules, trial)
            worths[index, world] = worth(stakes, trial, trial[at.CONTRACT], volunteered)
    for index in range(len(actions)):
        liking = instinct * habits.action_likelihood(mind, rules, worlds[0], actions[index])
        for world in range(len(worlds)):
            worths[index, world] += liking
    return worths


@entry
def of_bomb(stakes: Stakes, world: Ints) -> float:
    return worth(stakes, world, ZERO + at.BOMBED, volunteers(stakes.rules, stakes.players))


@entry
def of_plans(mind: Brain, stakes: Stakes, worlds: Ints, gifts: Ints, aims: Ints, contracts: Ints) -> Worths:
    """For each pair of gifts and each contract. A pair is played out once, for its aim."""
    rules, trial = stakes.rules, np.zeros(at.DEAL_SIZE, np.int64)
    worths = np.zeros((len(gifts), len(contracts), len(worlds)))
    volunteered = volunteers(rules, stakes.players)
    for world in range(len(worlds)):
        for pair in range(len(gifts)):
            play.copy(worlds[world], trial)
            for number in range(trial[at.GIFTS_DUE]):
                play.apply(rules, trial, gifts[pair, number])
            trial[at.CONTRACT] = aims[pair]
            network.play_out(mind, rules, trial)
            for index in range(len(contracts)):
                worths[pair, index, world] = worth(stakes, trial, contracts[index], volunteered)
    return worths


@entry
def first_thoughts(mind: Brain, stakes: Stakes, world: Ints, gifts: Ints) -> tuple[Worths, Ints]:
    """How much the policy likes each pair of gifts, and the contract that it suggests."""
    rules, trial = stakes.rules, np.zeros(at.DEAL_SIZE, np.int64)
    liking, aims = np.ones(len(gifts)), np.zeros(len(gifts), np.int64)
    for pair in range(len(gifts)):
        play.copy(world, trial)
        for number in range(trial[at.GIFTS_DUE]):
            liking[pair] *= habits.action_likelihood(mind, rules, trial, gifts[pair, number])
            play.apply(rules, trial, gifts[pair, number])
        aims[pair], _ = habits.plan_contract(
            mind, rules, stakes.players, stakes.me, trial[at.HAND + stakes.me]
        )
    return liking, aims


@entry
def of_calls(mind: Brain, stakes: Stakes, worlds: Ints, standing: int, bids: Ints, rng: Random) -> Worths:
    """For each bid (0 is a pass), and each number of steps that I would go on after it."""
    rules, players, me = stakes.rules, stakes.players, stakes.me
    worths = np.zeros((len(bids), LIMITS, len(worlds)))
    deals = np.zeros((3, at.DEAL_SIZE), np.int64)  # as played by each declarer
    limits = np.zeros((3, 2), np.int64)  # before and after a player's first voluntary bid
    contracts, bomb_above = np.zeros(3, np.int64), np.zeros(3, np.int64)
    for world in range(len(worlds)):
        cards, still_in = worlds[world], 0
        for player in range(rules[at.HANDS]):
            if players[player, at.PASSED_AT]:
                continue
            still_in |= 1 << player
            limits[player, 0], limits[player, 1] = habits.bid_limits(
                mind, rules, players, player, cards[at.HAND + player], rng
            )
            if player == me or limits[player, 0] > standing or players[player, at.HIGHEST_BID] == standing:
                contracts[player], bomb_above[player] = _declare(
                    mind, stakes, cards, player, max(standing, rules[at.MIN_BID]), deals[player]
                )
        ceiling = play.ceiling(rules, cards[at.HAND + me])
        for index in range(len(bids)):
            for steps in range(LIMITS):
                limits[me, 0] = limits[me, 1] = min(bids[index] + steps * rules[at.BID_STEP], ceiling)
                declarer, bid, volunteered = _auction(stakes, limits, still_in, standing, bids[index])
                contract = at.BOMBED if bid > bomb_above[declarer] else max(bid, contracts[declarer])
                worths[index, steps, world] = worth(stakes, deals[declarer], contract, volunteered)
    return worths


@compiled
def _declare(
    mind: Brain, stakes: Stakes, cards: Ints, declarer: int, bid: int, deal: Ints
) -> tuple[int, int]:
    rules = stakes.rules
    play.copy(cards, deal)
    deal[at.HAND + declarer] |= cards[at.TALON]
    play.begin(deal, declarer, max(bid, 120), cards[at.TALON] if bid >= rules[at.SHOWN_ABOVE] else 0)
    while deal[at.GIFTS_DUE]:
        play.apply(rules, deal, network.best_action(mind, rules, deal))
    contract, bomb_above = habits.plan_contract(
        mind, rules, stakes.players, declarer, deal[at.HAND + declarer]
    )
    deal[at.CONTRACT] = max(bid + rules[at.BID_STEP], contract)
    network.play_out(mind, rules, deal)
    return contract, bomb_above


@compiled
def _auction(stakes: Stakes, limits: Ints, still_in: int, standing: int, call: int) -> tuple[int, int, int]:
    """After my call, everybody bids a step at a time up to their limit."""
    rules, turn, bid = stakes.rules, stakes.me, max(standing, call)
    volunteered = volunteers(rules, stakes.players) | (call > rules[at.MIN_BID]) << turn
    if call == 0:
        still_in ^= 1 << turn
    while count(still_in) > 1:
        turn = turn + 1 if turn + 1 < rules[at.HANDS] else 0
        if still_in >> turn & 1 and limits[turn, volunteered >> turn & 1] > bid:
            bid += rules[at.BID_STEP]
            volunteered |= 1 << turn
        else:
            still_in &= ~(1 << turn)
    return lowest(still_in), bid, volunteered

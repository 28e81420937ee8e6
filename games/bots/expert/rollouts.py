"""Playing each choice out in every world. The last axis of each answer is the world."""

import numpy as np

from games.bots.expert.compiling import ZERO, Ints, Worths, compiled, entry
from games.bots.expert.game import play
from games.bots.expert.game.bits import count, lowest
from games.bots.expert.game.encoding import Position
from games.bots.expert.game.outcomes import BOMBED, is_dark
from games.bots.expert.game.records import DEAL, HANDS, Deal, Records
from games.bots.expert.policy import network, opponent_model
from games.bots.expert.policy.network import Brain
from games.bots.expert.policy.opponent_model import USUAL_AIM
from games.bots.expert.stakes import Stakes, of_a_point, worth

# Points that a declarer gains by working the gifts and the contract out. `_declare` goes by the networks.
PLANNING, THEIR_PLANNING = 9.0, 6.0
LIMITS = 12  # how many steps past a bid are considered, as the point at which to give up


@entry
def of_bomb(stakes: Stakes, world: Deal) -> float:
    return worth(stakes, world, stakes.position.bid, ZERO + BOMBED, stakes.position.volunteered)


@entry
def of_plans(
    mind: Brain, stakes: Stakes, worlds: Records, plans: Ints, aims: Ints, contracts: Ints, wavering: bool
) -> Worths:
    """For each plan and each contract. A plan is played out once, for its aim.

    A plan is the actions to begin with: a card, two gifts, or none.
    With `wavering`, the others do not always play the card that the policy likes best.
    """
    rules, volunteered, room = stakes.position.rules, stakes.position.volunteered, np.zeros(1, DEAL)
    bid, worths = stakes.position.bid, np.zeros((len(plans), len(contracts), len(worlds)))
    for world in range(len(worlds)):
        for plan in range(len(plans)):
            trial = play.copy(worlds[world], room)
            for action in plans[plan]:
                play.apply(rules, trial, action)
            trial.contract = aims[plan]
            while wavering and not play.is_over(trial):
                if trial.turn == stakes.position.me:
                    play.apply(rules, trial, network.best_action(mind, rules, trial))
                else:
                    play.apply(rules, trial, opponent_model.likely_action(mind, rules, trial, world))
            network.play_out(mind, rules, trial)
            for index in range(len(contracts)):
                worths[plan, index, world] = worth(stakes, trial, bid, contracts[index], volunteered)
    return worths


@entry
def first_thoughts(mind: Brain, position: Position, world: Deal, plans: Ints) -> tuple[Worths, Ints]:
    """The points that the policy thinks each plan loses, and the contract that the cards left suggest."""
    rules, me, room = position.rules, position.me, np.zeros(1, DEAL)
    losses, aims = np.zeros(len(plans)), np.zeros(len(plans), np.int64)
    for plan in range(len(plans)):
        trial = play.copy(world, room)
        for action in plans[plan]:
            found = network.score_actions(mind, rules, trial, play.legal(rules, trial))
            scores = mind.scores[:found]
            losses[plan] += scores.max() - scores[(mind.actions[:found] == action).argmax()]
            play.apply(rules, trial, action)
        if not trial.gone:
            aims[plan], _ = opponent_model.plan_contract(mind, rules, position.players[me], trial.hand[me])
    return losses, aims


@entry
def of_calls(mind: Brain, stakes: Stakes, worlds: Records, bids: Ints, whims: Worths) -> Worths:
    """For each bid (0 is a pass), and each number of steps that I would go on after it.

    An opener who has not looked will have done so by then, and goes on as anybody would with those cards.
    """
    position = stakes.position
    rules, players, me, standing = position.rules, position.players, position.me, position.bid
    worths = np.zeros((len(bids), LIMITS, len(worlds)))
    deals = np.zeros(HANDS, DEAL)  # as played by each declarer
    limits = np.zeros((HANDS, 2), np.int64)  # before and after a player's first voluntary bid
    contracts, bomb_above = np.zeros(HANDS, np.int64), np.zeros(HANDS, np.int64)
    redeal_above = np.zeros(HANDS, np.int64)
    for world in range(len(worlds)):
        cards, still_in = worlds[world], 0
        for player in range(rules.hands):
            if players[player].passed_at:
                continue
            still_in |= 1 << player
            hand, whim = cards.hand[player], whims[world, player]
            first, later = opponent_model.bid_limits(mind, rules, players[player], hand, whim)
            limits[player, 0], limits[player, 1] = first, later
            if player == me or first > standing or players[player].highest_bid == standing:
                deals[player], bid = cards, max(standing, rules.min_bid)
                plan = _declare(mind, position, deals[player], player, bid)
                contracts[player], bomb_above[player], redeal_above[player] = plan
        ceiling = 0 if players[me].silenced else play.ceiling(rules, cards.hand[me])
        for index in range(len(bids)):
            ended = 0, 0, 0
            for steps in range(LIMITS):
                if position.hand:
                    limits[me, 0] = limits[me, 1] = min(bids[index] + steps * rules.bid_step, ceiling)
                declarer, bid, volunteered = _auction(position, limits, still_in, bids[index])
                if (declarer, bid, volunteered) == ended:
                    worths[index, steps, world] = worths[index, steps - 1, world]
                    continue
                ended = declarer, bid, volunteered
                may_give_up = not is_dark(position, bid)
                if may_give_up and redeal_above[declarer] < bid <= rules.talon_redeal_up_to:
                    continue  # a redeal is worth 0
                bombs = may_give_up and bid > bomb_above[declarer]
                contract = BOMBED if bombs else max(bid, contracts[declarer])
                planning = (
                    0.0 if bombs else PLANNING if declarer == me else -THEIR_PLANNING / (rules.hands - 1)
                )
                found = worth(stakes, deals[declarer], bid, contract, volunteered)
                worths[index, steps, world] = found + planning * of_a_point(stakes)
    return worths


@compiled
def _declare(mind: Brain, position: Position, deal: Deal, declarer: int, bid: int) -> tuple[int, int, int]:
    """Plays the deal out. Returns the contract, and the bids above which they would bomb, and redeal."""
    rules, player = position.rules, position.players[declarer]
    weak_talon = play.is_weak_talon(rules, deal.talon)
    deal.hand[declarer] |= deal.talon
    play.begin(deal, declarer, max(bid, USUAL_AIM), deal.talon if bid >= rules.shown_above else 0)
    while deal.gifts_due:
        play.apply(rules, deal, network.best_action(mind, rules, deal))
    contract, bomb_above = opponent_model.plan_contract(mind, rules, player, deal.hand[declarer])
    redeal_above = (
        opponent_model.content_up_to(mind, rules, deal.hand[declarer]) if weak_talon else rules.max_bid
    )
    deal.contract = max(bid + rules.bid_step, contract)
    network.play_out(mind, rules, deal)
    return contract, bomb_above, redeal_above


@compiled
def _auction(position: Position, limits: Ints, still_in: int, call: int) -> tuple[int, int, int]:
    """After my call, everybody bids a step at a time up to their limit."""
    rules, turn, bid = position.rules, position.me, max(position.bid, call)
    volunteered = position.volunteered | (call > rules.min_bid) << turn
    if call == 0:
        still_in ^= 1 << turn
    while count(still_in) > 1:
        turn = turn + 1 if turn + 1 < rules.hands else 0
        if still_in >> turn & 1 and limits[turn, volunteered >> turn & 1] > bid:
            bid += rules.bid_step
            volunteered |= 1 << turn
        else:
            still_in &= ~(1 << turn)
    return lowest(still_in), bid, volunteered

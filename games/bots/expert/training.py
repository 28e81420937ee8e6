"""Learns `weights.npz` from self-play: `python -m games.bots.expert.training`.

At each choice every legal action is played out against the cards as they really lie. The policy, which sees
only its own hand, is moved towards the actions that did better, so over many deals it learns their averages.
"""

import argparse
from typing import NamedTuple

import numpy as np
from tqdm import trange

from games.bots.expert import layout as at
from games.bots.expert import network, play
from games.bots.expert.bits import ALL, draw, lowest
from games.bots.expert.compiling import ZERO, Floats, Ints, Random, Worths, compiled, entry
from games.bots.expert.encoding import encode_rules
from games.bots.expert.features import ACTIVE, ROWS, describe
from games.bots.expert.network import WIDTH, Brain
from games.engine.options import PRESETS

BATCH = 10_000  # deals
SOFTNESS = 0.02  # hundreds of points that make one action e times as likely as another
CURIOSITY = 0.03  # the least weight that an action has in learning


class Memory(NamedTuple):
    """For RMSprop, the mean squared gradient of each row of each layer; and room for the hidden gradient."""

    cards_in: Floats
    cards_out: Floats
    hand_in: Floats
    hand_out: Floats
    blame: Floats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1_200_000)
    batches = parser.parse_args().deals // BATCH
    rng = np.random.default_rng(1000)
    shapes = (ROWS, network.CHOICES, network.HAND_ROWS, network.TOTALS)
    weights = tuple(rng.normal(0, 0.1, (rows, WIDTH)).astype(np.float32) for rows in shapes)
    mind, memory = network.brain(weights), Memory(*(np.zeros(size, np.float32) for size in (*shapes, WIDTH)))
    for batch in trange(batches):
        _learn(mind, memory, encode_rules(PRESETS["classic"], 0), rng, 0.004 * (1.02 - batch / batches))
    halves = {name: layer.astype(np.float16) for name, layer in zip(Brain._fields, weights, strict=False)}
    np.savez_compressed(network.FILE, allow_pickle=False, **halves)


@entry
def _learn(mind: Brain, memory: Memory, rules: Ints, rng: Random, rate: float) -> None:
    deal, trial, worth = np.zeros(at.DEAL_SIZE, np.int64), np.zeros(at.DEAL_SIZE, np.int64), np.zeros(24)
    for _ in range(BATCH):
        _vary(rules, rng)
        dealt = _deal(mind, rules, rng, deal)
        declarer, kept = deal[at.DECLARER], 0
        while not play.is_over(deal):
            if deal[at.GIFTS_DUE] == 0 and kept == 0:
                kept = deal[at.HAND + declarer]
            legal = play.legal(rules, deal)
            action = lowest(legal)
            if legal & legal - 1:
                action = _study(mind, memory, rules, rng, deal, trial, worth, rate)
            play.apply(rules, deal, action)
        _fit_hand(mind, memory, rules, dealt, False, play.total(rules, deal, declarer), rate)
        _fit_hand(mind, memory, rules, kept, True, play.total(rules, deal, declarer), rate)


@compiled
def _vary(rules: Ints, rng: Random) -> None:
    rules[at.HANDS] = 2 if rng.random() < 0.3 else 3
    rules[at.MUST_BEAT] = rng.random() < (0.75 if rules[at.HANDS] == 2 else 0.45)
    rules[at.NEEDS_TRICK] = rng.random() < 0.5
    rules[at.FIRST_LEAD], rules[at.GIVE_HIGH] = rng.random() < 0.95, rng.random() < 0.95
    usual = rng.random() < 0.9
    for suit, value in enumerate((100, 60, 80, 40)):
        rules[at.VALUE + suit] = value if usual else 10 + 10 * int(rng.random() * 20)


@entry
def _deal(mind: Brain, rules: Ints, rng: Random, deal: Ints) -> int:
    """Mostly the best hand declares, for about what it can make. Returns that hand as dealt."""
    deck, declarer, best = ALL, ZERO, 0.0
    deal[at.HAND + 2] = 0
    for player in range(rules[at.HANDS]):
        hand = deal[at.HAND + player] = draw(rng, deck, 10 if rules[at.HANDS] == 2 else 7)
        deck ^= hand
        network.look_at_hand(mind, rules, hand, False)
        eagerness = network.chance_of(mind, 120) + 0.5 * rng.random()
        if eagerness > best:
            declarer, best = player, eagerness
    dealt: int = deal[at.HAND + declarer]
    talon = draw(rng, deck, rules[at.HANDS])
    deal[at.HAND + declarer] |= talon
    play.begin(deal, declarer, 100, talon if rng.random() < 0.9 else 0)
    trial = deal.copy()
    while trial[at.GIFTS_DUE]:
        play.apply(rules, trial, network.best_action(mind, rules, trial))
    network.look_at_hand(mind, rules, trial[at.HAND + declarer], True)
    contract, nerve = 100 + 5 * int(5 * rng.random() ** 2), 0.55 + 0.4 * rng.random()
    while (
        contract < play.ceiling(rules, deal[at.HAND + declarer])
        and network.chance_of(mind, contract + 5) > nerve
    ):
        contract += 5
    deal[at.CONTRACT] = contract
    return dealt


@entry
def _study(
    mind: Brain, memory: Memory, rules: Ints, rng: Random, deal: Ints, trial: Ints, worth: Worths, rate: float
) -> int:
    """Learns from one choice, and returns the action to go on with."""
    found = network.score_actions(mind, rules, deal, play.legal(rules, deal))
    actions, scores = mind.actions[:found].copy(), mind.scores[:found].copy()
    chances = scores.copy()
    network.to_chances(chances, found, 1.0)
    baseline = 0.0
    for index in range(found):
        play.copy(deal, trial)
        play.apply(rules, trial, actions[index])
        network.play_out(mind, rules, trial)
        worth[index] = _margin(rules, trial, deal[at.TURN]) - SOFTNESS * scores[index]
        baseline += (chances[index] + CURIOSITY) * worth[index] / (1 + CURIOSITY * found)
    index = 0
    while index < found:
        suit = actions[index] % at.MARRY // 6
        describe(rules, deal, suit, mind.rows)
        network.first_layer(mind.cards_in, mind.rows, ACTIVE, mind.hidden)
        while index < found and actions[index] % at.MARRY // 6 == suit:
            push = (chances[index] + CURIOSITY) * (worth[index] - baseline)
            _push_output(
                mind.cards_out, memory.cards_out, network.choice_of(actions[index]), mind, memory, push, rate
            )
            index += 1
        _push_inputs(mind.cards_in, memory.cards_in, ACTIVE, mind, memory, rate)
    luck = rng.random()
    for index in range(found):
        luck -= chances[index]
        if luck < 0:
            break
    return int(actions[index])


@compiled
def _margin(rules: Ints, deal: Ints, me: int) -> float:
    """In hundreds of points. The declarer's total counts a little, so that a decided deal still teaches."""
    margin = 0.0
    for player in range(rules[at.HANDS]):
        result = float(play.total(rules, deal, player))
        if player == deal[at.DECLARER]:
            result = 0.15 * result + deal[at.CONTRACT] * (0.85 if result >= deal[at.CONTRACT] else -0.85)
        margin += result if player == me else -result / (rules[at.HANDS] - 1)
    return margin / 100


@compiled
def _fit_hand(
    mind: Brain, memory: Memory, rules: Ints, hand: int, at_first_lead: bool, total: int, rate: float
) -> None:
    network.look_at_hand(mind, rules, hand, at_first_lead)
    for row in range(network.TOTALS):
        goal = network.LOWEST_TOTAL + 5 * row
        push = (total >= goal) - network.chance_of(mind, goal)
        _push_output(mind.hand_out, memory.hand_out, row, mind, memory, push, rate)
    _push_inputs(mind.hand_in, memory.hand_in, network.HAND_ACTIVE, mind, memory, rate)


@compiled
def _push_output(
    weights: Floats, squares: Floats, row: int, mind: Brain, memory: Memory, push: float, rate: float
) -> None:
    size = np.float32(0)
    for unit in range(WIDTH):
        memory.blame[unit] += np.float32(push) * weights[row, unit] * (mind.hidden[unit] > 0)
        size += mind.hidden[unit] * mind.hidden[unit]
    step = np.float32(0.15 * push * _step(squares, row, push * push * float(size), rate))
    for unit in range(WIDTH):
        weights[row, unit] += step * mind.hidden[unit]


@compiled
def _push_inputs(
    weights: Floats, squares: Floats, active: int, mind: Brain, memory: Memory, rate: float
) -> None:
    size = np.float32(0)
    for unit in range(WIDTH):
        size += memory.blame[unit] * memory.blame[unit]
    for feature in range(active):
        row = mind.rows[feature]
        step = np.float32(_step(squares, row, float(size), rate))
        for unit in range(WIDTH):
            weights[row, unit] += step * memory.blame[unit]
    for unit in range(WIDTH):
        memory.blame[unit] = 0


@compiled
def _step(squares: Floats, row: int, square: float, rate: float) -> float:
    squares[row] = 0.995 * squares[row] + 0.005 * square / WIDTH + 1e-9
    return float(rate / np.sqrt(squares[row] + 1e-6))


if __name__ == "__main__":
    main()

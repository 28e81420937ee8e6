"""Learns `weights.npz` from self-play: `python -m games.bots.expert.training`.

At each choice every legal action is played out against the cards as they really lie. The policy, which sees
only its own hand, is moved towards the actions that did better, so over many deals it learns their averages.
"""

import argparse
from typing import Any, NamedTuple

import numpy as np
from tqdm import trange

from games.bots.expert import network
from games.bots.expert.compiling import ZERO, Floats, Random, Worths, compiled, entry
from games.bots.expert.features import CARD_LAYER, HAND_LAYER
from games.bots.expert.game import play
from games.bots.expert.game.bits import ALL, CARDS, MARRY, PER_SUIT, draw, lowest
from games.bots.expert.game.encoding import encode_rules
from games.bots.expert.game.records import DEAL, DEALT, Deal, Records, Rules
from games.bots.expert.network import WIDTH, Brain
from games.bots.expert.opponent_model import USUAL_AIM
from games.engine.cards import Suit
from games.engine.options import PRESETS

BATCH = 10_000  # deals
SOFTNESS = 0.02  # hundreds of points that make one action e times as likely as another
CURIOSITY = 0.03  # the least weight that an action has in learning
USUAL_MARRIAGES = tuple(PRESETS["classic"].marriage_values[suit] for suit in Suit)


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
    shapes = (CARD_LAYER.rows, network.CHOICES, HAND_LAYER.rows, network.TOTALS)
    weights = tuple(rng.normal(0, 0.1, (rows, WIDTH)).astype(np.float32) for rows in shapes)
    mind, memory = network.brain(weights), Memory(*(np.zeros(size, np.float32) for size in (*shapes, WIDTH)))
    for batch in trange(batches):
        _learn(mind, memory, encode_rules(PRESETS["classic"]), rng, 0.004 * (1.02 - batch / batches))
    halves = {name: layer.astype(np.float16) for name, layer in zip(network.LAYERS, weights, strict=True)}
    np.savez_compressed(network.FILE, allow_pickle=False, **halves)


@entry
def _learn(mind: Brain, memory: Memory, rules: Rules, rng: Random, rate: float) -> None:
    deals, room, worth = np.zeros(BATCH, DEAL), np.zeros(1, DEAL), np.zeros(CARDS)
    for number in range(BATCH):
        deal = deals[number]
        _vary(rules, rng)
        dealt = _deal(mind, rules, rng, deal, room)
        declarer, kept = deal.declarer, 0
        while not play.is_over(deal):
            if deal.gifts_due == 0 and kept == 0:
                kept = deal.hand[declarer]
            legal = play.legal(rules, deal)
            action = lowest(legal)
            if legal & legal - 1:
                action = _study(mind, memory, rules, rng, deal, room, worth, rate)
            play.apply(rules, deal, action)
        _fit_hand(mind, memory, rules, dealt, False, play.total(rules, deal, declarer), rate)
        _fit_hand(mind, memory, rules, kept, True, play.total(rules, deal, declarer), rate)


@compiled
def _vary(rules: Any, rng: Random) -> None:
    rules.hands = 2 if rng.random() < 0.3 else 3
    rules.must_beat = rng.random() < (0.75 if rules.hands == 2 else 0.45)
    rules.marriage_needs_trick = rng.random() < 0.5
    rules.marriage_on_first_lead, rules.give_aces_and_tens = rng.random() < 0.95, rng.random() < 0.95
    usual = rng.random() < 0.9
    for suit, value in enumerate(USUAL_MARRIAGES):
        rules.marriage[suit] = value if usual else 10 + 10 * int(rng.random() * 20)


@entry
def _deal(mind: Brain, rules: Rules, rng: Random, deal: Deal, room: Records) -> int:
    """Mostly the best hand declares, for about what it can make. Returns that hand as dealt."""
    deck, declarer, best = ALL, ZERO, 0.0
    for player in range(rules.hands):
        hand = deal.hand[player] = draw(rng, deck, DEALT[rules.hands])
        deck ^= hand
        network.look_at_hand(mind, rules, hand, False)
        eagerness = network.chance_of(mind, USUAL_AIM) + 0.5 * rng.random()
        if eagerness > best:
            declarer, best = player, eagerness
    dealt: int = deal.hand[declarer]
    talon = draw(rng, deck, rules.hands)
    deal.hand[declarer] |= talon
    play.begin(deal, declarer, 100, talon if rng.random() < 0.9 else 0)
    trial = play.copy(deal, room)
    while trial.gifts_due:
        play.apply(rules, trial, network.best_action(mind, rules, trial))
    network.look_at_hand(mind, rules, trial.hand[declarer], True)
    contract, nerve = 100 + 5 * int(5 * rng.random() ** 2), 0.55 + 0.4 * rng.random()
    while contract < play.ceiling(rules, dealt | talon) and network.chance_of(mind, contract + 5) > nerve:
        contract += 5
    deal.contract = contract
    return dealt


@entry
def _study(
    mind: Brain,
    memory: Memory,
    rules: Rules,
    rng: Random,
    deal: Deal,
    room: Records,
    worth: Worths,
    rate: float,
) -> int:
    """Learns from one choice, and returns the action to go on with."""
    found = network.score_actions(mind, rules, deal, play.legal(rules, deal))
    actions, scores = mind.actions[:found].copy(), mind.scores[:found].copy()
    chances = scores.copy()
    network.to_chances(chances, found, 1.0)
    baseline = 0.0
    for index in range(found):
        trial = play.copy(deal, room)
        play.apply(rules, trial, actions[index])
        network.play_out(mind, rules, trial)
        worth[index] = _margin(rules, trial, deal.turn) - SOFTNESS * scores[index]
        baseline += (chances[index] + CURIOSITY) * worth[index] / (1 + CURIOSITY * found)
    index = 0
    while index < found:
        suit = actions[index] % MARRY // PER_SUIT
        active = network.look_at_suit(mind, rules, deal, suit)
        while index < found and actions[index] % MARRY // PER_SUIT == suit:
            push = (chances[index] + CURIOSITY) * (worth[index] - baseline)
            _push_output(
                mind.cards_out, memory.cards_out, network.choice_of(actions[index]), mind, memory, push, rate
            )
            index += 1
        _push_inputs(mind.cards_in, memory.cards_in, active, mind, memory, rate)
    luck = rng.random()
    for index in range(found):
        luck -= chances[index]
        if luck < 0:
            break
    return int(actions[index])


@compiled
def _margin(rules: Rules, deal: Deal, me: int) -> float:
    """In hundreds of points. The declarer's total counts a little, so that a decided deal still teaches."""
    margin = 0.0
    for player in range(rules.hands):
        result = float(play.total(rules, deal, player))
        if player == deal.declarer:
            result = 0.15 * result + deal.contract * (0.85 if result >= deal.contract else -0.85)
        margin += result if player == me else -result / (rules.hands - 1)
    return margin / 100


@compiled
def _fit_hand(
    mind: Brain, memory: Memory, rules: Rules, hand: int, at_first_lead: bool, total: int, rate: float
) -> None:
    active = network.look_at_hand(mind, rules, hand, at_first_lead)
    for row in range(network.TOTALS):
        goal = network.LOWEST_TOTAL + network.TOTAL_STEP * row
        push = (total >= goal) - network.chance_of(mind, goal)
        _push_output(mind.hand_out, memory.hand_out, row, mind, memory, push, rate)
    _push_inputs(mind.hand_in, memory.hand_in, active, mind, memory, rate)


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

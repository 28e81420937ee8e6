"""Learns `policy/weights.npz` from self-play: `python -m games.bots.expert.training`.

At each choice the legal actions are played out against the cards as they really lie. The policy, which sees
only its own hand, is moved towards what each brought, so over many deals it learns their averages.
"""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from games.bots.expert.compiling import ZERO, Floats, Random, compiled, entry, inlined
from games.bots.expert.game import play
from games.bots.expert.game.bits import ALL, MARRY, PER_SUIT, SUITS, draw, lowest
from games.bots.expert.game.encoding import encode_rules
from games.bots.expert.game.records import DEAL, DEALT, Deal, Records, Rules
from games.bots.expert.policy import features, network
from games.bots.expert.policy.features import WEIGHTS, Rows
from games.bots.expert.policy.network import FIRST, SECOND, Brain
from games.bots.expert.policy.opponent_model import USUAL_AIM
from games.bots.expert.policy.vectors import WIDTH, add, aligned, dot, load, store, where_positive
from games.engine.cards import Suit
from games.engine.options import PRESETS

DEALS = 10_000_000
BATCH = 500  # deals
RATE, DECAY = 0.003, 0.03  # Adam's step at the start, and the share of it by which weights shrink
SOFTNESS = 8.0  # points that make one action e times as likely as another
CURIOSITY = (
    0.002  # the least weight that an action has in learning; more, and hopeless ones take up the network
)
GLANCE = 0.1  # the least chance that an action is played out
USUAL_MARRIAGES = tuple(PRESETS["classic"].marriage_values[suit] for suit in Suit)


class Lesson(NamedTuple):
    """The way in which each weight should move, and room to work it out."""

    gradient: Floats
    blame: Floats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS)
    batches = parser.parse_args().deals // BATCH
    *_, weights = tqdm(learn(batches), total=batches)
    np.savez_compressed(network.FILE, weights=weights.astype(np.float16))


def learn(batches: int) -> Iterator[Floats]:
    """The weights after each batch."""
    rng = np.random.default_rng(1000)
    weights = aligned(rng.normal(0, 0.03, (WEIGHTS.rows, WIDTH)).astype(np.float32))
    lesson = Lesson(aligned(np.zeros_like(weights)), np.zeros((2, WIDTH), np.float32))
    mind, rules = network.brain(weights), encode_rules(PRESETS["classic"])
    means, squares = np.zeros((2, weights.size), np.float32)
    for batch in range(batches):
        _play_batch(mind, lesson, rules, rng)
        rate = RATE * min((batch + 1) / 200, 1.005 - batch / batches)
        _adam(weights.ravel(), lesson.gradient.ravel(), means, squares, np.float32(rate))
        yield weights


@entry
def _adam(weights: Floats, gradient: Floats, means: Floats, squares: Floats, rate: np.float32) -> None:
    for cell in range(len(weights)):
        # The small terms keep what is never used from becoming a denormal number, which is slow.
        means[cell] += np.float32(0.1) * (gradient[cell] - means[cell]) + np.float32(1e-20)
        squares[cell] += np.float32(0.002) * (
            gradient[cell] * gradient[cell] - squares[cell] + np.float32(1e-3)
        )
        weights[cell] += rate * (means[cell] / np.sqrt(squares[cell]) - np.float32(DECAY) * weights[cell])
        gradient[cell] = 0


@entry
def _play_batch(mind: Brain, lesson: Lesson, rules: Rules, rng: Random) -> None:
    deals, room = np.zeros(BATCH, DEAL), np.zeros(1, DEAL)
    for number in range(BATCH):
        deal = deals[number]
        _vary(rules, rng)
        dealt = _deal(mind, rules, rng, deal, room)
        declarer, kept = deal.declarer, 0
        while not play.is_over(deal):
            if deal.gifts_due == 0 and kept == 0:
                kept = deal.hand[declarer]
            legal = play.legal(rules, deal)
            action = _study(mind, lesson, rules, rng, deal, room) if legal & legal - 1 else lowest(legal)
            play.apply(rules, deal, action)
        _fit_hand(mind, lesson, rules, dealt, False, play.total(rules, deal, declarer))
        _fit_hand(mind, lesson, rules, kept, True, play.total(rules, deal, declarer))


@compiled
def _vary(rules: Any, rng: Random) -> None:
    rules.hands = 2 if rng.random() < 0.15 else 3
    rules.must_beat = rng.random() < (0.75 if rules.hands == 2 else 0.45)
    rules.marriage_needs_trick, rules.ace_marriage = rng.random() < 0.5, rng.random() < 0.3
    rules.marriage_on_first_lead, rules.give_aces_and_tens = rng.random() < 0.85, rng.random() < 0.95
    rules.max_bid = 500
    usual = rng.random() < 0.93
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
    play.begin(deal, declarer, USUAL_AIM, talon if rng.random() < 0.9 else 0)
    trial = play.copy(deal, room)
    while trial.gifts_due:
        play.apply(rules, trial, network.best_action(mind, rules, trial))
    network.look_at_hand(mind, rules, trial.hand[declarer], True)
    contract, nerve = 100 + 5 * int(5 * rng.random() ** 2), 0.6 + 0.37 * rng.random()
    while contract < play.ceiling(rules, dealt | talon) and network.chance_of(mind, contract + 5) > nerve:
        contract += 5
    deal.contract = contract
    return dealt


@entry
def _study(mind: Brain, lesson: Lesson, rules: Rules, rng: Random, deal: Deal, room: Records) -> int:
    """Learns from one choice, and returns the action to go on with."""
    found = network.score_actions(mind, rules, deal, play.legal(rules, deal))
    actions, surprises = mind.actions[:found].copy(), -mind.scores[:found]
    network.to_chances(mind.scores, found, SOFTNESS)
    chances = mind.scores[:found].copy()
    heed = chances + np.float32(CURIOSITY)
    for index in range(found):
        glance = min(GLANCE + 10 * chances[index], 1.0)
        heed[index] *= (rng.random() < glance) / glance
        if heed[index]:
            trial = play.copy(deal, room)
            play.apply(rules, trial, actions[index])
            network.play_out(mind, rules, trial)
            surprises[index] += _margin(rules, trial, deal.turn)
    # Only differences between the actions matter, which leaves out the luck of the cards.
    pushes = heed * (surprises - (heed * surprises).sum() / heed.sum()) / np.float32(network.POINTS)
    _fit_actions(mind, lesson, rules, deal, actions, pushes)
    return int(actions[min(int(np.searchsorted(chances.cumsum(), rng.random())), found - 1)])


@compiled
def _margin(rules: Rules, deal: Deal, me: int) -> float:
    """The declarer's total counts a little, so that a decided deal still teaches."""
    margin = 0.0
    for player in range(rules.hands):
        result = float(play.total(rules, deal, player))
        if player == deal.declarer:
            result = 0.1 * result + deal.contract * (0.9 if result >= deal.contract else -0.9)
        margin += result if player == me else -result / (rules.hands - 1)
    return margin


@compiled
def _fit_actions(mind: Brain, lesson: Lesson, rules: Rules, deal: Deal, actions: Any, pushes: Floats) -> None:
    seen = features.sight(rules, deal)
    whole = network.look_at_deal(mind, rules, deal, seen)
    index = 0
    while index < len(actions):
        suit = actions[index] % MARRY // PER_SUIT
        network.look_at_suit(mind, rules, deal, seen, suit, whole)
        while index < len(actions) and actions[index] % MARRY // PER_SUIT == suit:
            _push_output(mind, lesson, network.choice_of(actions[index]), pushes[index])
            index += 1
        _push_layer(mind, lesson, network.CARD_LAYER)
        _push_inputs(lesson, features.of_this_suit(rules, deal, seen, suit))
        _push_inputs(lesson, features.of_deal(rules, deal, seen))
        for other in range(SUITS):
            _push_inputs(lesson, features.of_any_suit(rules, deal, seen, other))


@compiled
def _fit_hand(mind: Brain, lesson: Lesson, rules: Rules, hand: int, at_first_lead: bool, total: int) -> None:
    network.look_at_hand(mind, rules, hand, at_first_lead)
    for row in range(network.TOTALS):
        goal = network.LOWEST_TOTAL + network.TOTAL_STEP * row
        _push_output(mind, lesson, network.CHANCES + row, (total >= goal) - network.chance_of(mind, goal))
    _push_layer(mind, lesson, network.HAND_LAYER)
    _push_inputs(lesson, features.of_hand(rules, hand, at_first_lead))


@inlined
def _push(table: Floats, row: int, direction: Floats, times: float) -> None:
    store(table, row, add(load(table, row), direction, times))


@compiled
def _push_output(mind: Brain, lesson: Lesson, row: int, push: float) -> None:
    second = load(mind.hidden, SECOND)
    _push(lesson.gradient, row, second, push)
    _push(lesson.blame, SECOND, where_positive(second, load(mind.weights, row)), push)


@compiled
def _push_layer(mind: Brain, lesson: Lesson, layer: int) -> None:
    """Moves the blame from the second layer to the first."""
    blame = load(lesson.blame, SECOND)
    for unit in range(WIDTH):
        lesson.blame[FIRST, unit] = 0
        if mind.hidden[FIRST, unit] > 0:
            _push(lesson.gradient, layer + unit, blame, mind.hidden[FIRST, unit])
            lesson.blame[FIRST, unit] = lesson.blame[SECOND, unit] + dot(
                load(mind.weights, layer + unit), blame
            )
        lesson.blame[SECOND, unit] = 0


@inlined
def _push_inputs(lesson: Lesson, rows: Rows) -> None:
    for row in rows:
        _push(lesson.gradient, row, load(lesson.blame, FIRST), 1)


if __name__ == "__main__":
    main()

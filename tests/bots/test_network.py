import numpy as np
import pytest

from games.bots.expert.compiling import entry
from games.bots.expert.game.bits import mask
from games.bots.expert.game.encoding import encode_rules
from games.bots.expert.policy import features, network
from games.engine.cards import parse_cards
from games.engine.options import PRESETS


@entry
def rows_and_chance(mind, rules, hand, total):
    network.look_at_hand(mind, rules, hand, True)
    return features.of_hand(rules, hand, True), network.chance_of(mind, total)


def test_the_vector_instructions_give_what_plain_arithmetic_gives():
    mind, hand = network.brain(), mask(parse_cards("AH KH QH AS 9S JC TD KD"))
    rows, chance = rows_and_chance(mind, encode_rules(PRESETS["classic"]), hand, 160)
    weights = mind.weights.astype(float)
    first = weights[list(rows)].sum(axis=0).clip(min=0)
    second = (first + first @ weights[network.HAND_LAYER :][: len(first)]).clip(min=0)
    log_odds = second @ weights[network.CHANCES + (160 - network.LOWEST_TOTAL) // network.TOTAL_STEP]
    assert 0.05 < chance < 0.95
    assert chance == pytest.approx(1 / (1 + np.exp(-log_odds)), abs=1e-4)
    assert len(weights) == features.WEIGHTS.rows

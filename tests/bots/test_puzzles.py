from dataclasses import replace

import numpy as np
import pytest

from games.bots import levels, sprint
from games.bots.expert.appraisal import Appraisal
from games.bots.heuristics import rule_of_thumb
from games.bots.puzzles import clarity, mining
from games.bots.puzzles.options import alike, as_option, nearest, options_for
from games.bots.puzzles.themes import Theme, theme_of
from games.engine.actions import Bid, Contract, Marry, Pass, Play, parse_action
from games.engine.cards import Card, parse_cards
from games.engine.deal import Phase, Played
from games.engine.view import seat_view

OPENING = seat_view(sprint.dealt(sprint.rules_of("classic"), "", 0), 0)
HAND = parse_cards("AH TH QH 9S")
LEADING = replace(OPENING, phase=Phase.PLAY, hand=HAND, legal=tuple(map(Play, HAND)), declarer=0)
ACE, TEN, QUEEN, NINE = LEADING.legal


@pytest.mark.parametrize(
    ("changes", "theme"),
    [
        ({}, Theme.DECLARING),
        ({"declarer": 1}, Theme.DEFENCE),
        ({"legal": (Marry(Card("QH")),)}, Theme.MARRIAGES),
        ({"hand": HAND[:3]}, Theme.ENDINGS),
        ({"trick": (Played(2, Card("AC")),)}, Theme.DISCARDS),
        ({"trick": (Played(2, Card("AC")),), "trump": "S"}, Theme.DECLARING),
    ],
)
def test_themes(changes, theme):
    assert theme_of(replace(LEADING, **changes)) is theme


def test_the_best_contract_may_stand_anywhere_among_those_offered():
    view = replace(OPENING, legal=tuple(map(Contract, range(100, 305, 5))))
    offers = {options_for(view, 185, seed) for seed in range(40)}
    assert offers == {tuple(map(Contract, range(low, low + 80, 20))) for low in (125, 145, 165, 185)}
    assert nearest(min(offers, key=str), Contract(150)) == Contract(145)


def test_of_the_bids_only_the_lowest_is_offered():
    assert options_for(replace(OPENING, legal=(Pass(), Bid(105), Bid(110))), 0, 0) == (Bid(105), Pass())


def test_cards_are_alike_with_no_unseen_card_between_them():
    assert [alike(LEADING, TEN, other) for other in (ACE, QUEEN, NINE)] == [True, False, False]


@pytest.mark.parametrize(
    ("rounds", "right"),
    [
        ([(50, 0, 39, 0)] * 3, {ACE}),
        ([(50, 0, 41, 0)] * 3, None),  # not by enough
        ([(50, 48, 0, 0)] * 3, {ACE, TEN}),
        ([(50, 43, 0, 0)] * 3, None),  # neither as good nor clearly worse
        ([(50, 0, 0, 49)] * 3, None),  # two different ideas
        ([(50, 0, 0, 0), (50, 0, 0, 0), (0, 0, 50, 0)], None),  # it changes with the worlds
        ([(50, 0, np.resize([-300, 360], 100), 0)] * 3, None),  # within the noise
    ],
)
def test_what_counts_as_one_clear_answer(monkeypatch, rounds, right):
    seeds = []

    def appraise(view, seed, effort, also):
        seeds.append(seed)
        worths = {one: np.zeros(100) + worth for one, worth in zip(also, rounds[len(seeds) - 1], strict=True)}
        return Appraisal(worths, np.full(100, 0.01), None)

    monkeypatch.setattr(clarity, "appraise", appraise)
    cleared = clarity.clear_answer(LEADING, 0)
    assert (cleared and cleared[1].right) == right
    assert len(set(seeds)) == len(seeds)


@pytest.mark.parametrize(("unread", "kept"), [((30, 0, 29), True), ((30, 0, 31), False)])
def test_an_ending_may_not_rest_on_reading_the_others(monkeypatch, unread, kept):
    def appraise(view, seed, effort, also):
        worths = (np.full(100, worth) for worth in ((30, 0, 0) if effort.reads else unread))
        return Appraisal(dict(zip(also, worths, strict=True)), np.full(100, 0.01), None)

    monkeypatch.setattr(clarity, "appraise", appraise)
    assert bool(clarity.clear_answer(replace(LEADING, hand=HAND[:3], legal=LEADING.legal[:3]), 0)) is kept


@pytest.fixture(scope="module")
def mined(expert):
    return next(filter(None, (mining.mine(Theme.MARRIAGES, "classic", str(seed)) for seed in range(100))))


def test_a_mined_puzzle_fools_a_simple_bot_and_holds_in_other_worlds(mined):
    view = mining.view_at(mined.record)
    assert theme_of(view) is Theme.MARRIAGES
    assert {rule_of_thumb.choose(view), levels.choose("easy", view, 0)} - mined.right
    again = clarity.weigh(view, mined.options, 99, clarity.in_points(4000))
    assert again.ranked[0] in mined.right
    assert again.lead > clarity.CLEAR / 2
    explained = [as_option(parse_action(option.action)) for option in mined.explanation.options]
    assert explained[0] in mined.right
    assert set(explained) == set(mined.options)


def test_a_mistake_makes_a_puzzle_only_if_what_was_played_is_wrong(mined, monkeypatch):
    monkeypatch.setattr(mining, "_examine", lambda *_, **__: mined)
    made = {option for option in mined.options if mining.from_mistake(mined.record, option, 0)}
    assert made == set(mined.options) - mined.right

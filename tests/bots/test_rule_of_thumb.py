from statistics import fmean

import pytest

from games.bots import stand_in
from games.bots.heuristics import rule_of_thumb
from games.engine.options import PRESETS, read_rules
from games.engine.view import seat_view
from tests.bots.matches import play_match
from tests.engine.positions import WON, table


def choice(match):
    return str(rule_of_thumb.choose(seat_view(match, match.to_act)))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_bots_win_a_match_long_before_any_deal_limit(preset, players):
    rules = read_rules({"preset": preset, "players": players, "deal_limit": 200})
    _, deals = play_match(rules, [rule_of_thumb.choose] * players, "secret")
    assert len(deals) < 200


def test_it_beats_stand_ins():
    bots = [rule_of_thumb.choose, stand_in.choose, stand_in.choose]
    rules = read_rules({"preset": "short", "deal_limit": 40})
    assert sum(play_match(rules, bots, str(n))[0].places[0] == 1 for n in range(10)) >= 8


def test_it_bids_on_a_strong_hand_and_passes_on_a_weak_one():
    cards = "9H JH 9S JS 9C QC KD / AH TH KH QH AS TS AC / 9D JD QD KS JC KC TC | AD TD QS"
    assert choice(table("bid 100", cards)) == "bid 105"
    assert choice(table("bid 100, bid 105", cards)) == "pass"


def test_it_keeps_its_marriage_and_its_aces_when_giving():
    gifts = choice(table(f"{WON}, contract 120")).split()[1:]
    assert not {"KH", "QH", "AH", "TH", "AS"} & set(gifts)


def test_it_announces_its_marriage():
    cards = "KH QH 9S JS 9C JC 9D / AH TH AS TS AC TC AD / JH 9H KS KC TD KD QD | JD QS QC"
    assert choice(table(f"{WON}, contract 100, give QS QC", cards)) == "marry QH"


def test_it_bombs_a_hopeless_hand():
    cards = "JH 9H 9S JS 9C JC QD / AH TH AS TS AC TC AD / KH QH KS KC TD KD 9D | JD QS QC"
    assert choice(table(WON, cards, preset="polish")) == "bomb"


@pytest.mark.parametrize(("preset", "least"), [("classic", 0.62), ("polish", 0.70)])
def test_in_self_play_it_makes_most_of_its_contracts(preset, least):
    rules = read_rules({"preset": preset, "deal_limit": 200})
    deals = [deal for n in range(40) for deal in play_match(rules, [rule_of_thumb.choose] * 3, str(n))[1]]
    assert fmean(deal.made for deal in deals if not deal.bombed) >= least

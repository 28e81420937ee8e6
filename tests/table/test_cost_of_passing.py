from dataclasses import replace

import pytest

from games.engine.actions import parse_action
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.settlement import Standing
from games.engine.shuffle import next_layout
from games.table.forecasts.cost_of_passing import cost_of_passing
from games.table.socket.messages import PassCost

BOLTS, LAST_TRY = Standing(bolts=2), Standing(score=880, barrel_tries=2)


@pytest.mark.parametrize(
    ("options", "standing", "calls", "cost"),
    [
        ({"bolt": "passes"}, BOLTS, "bid 100", PassCost(120, "bolts")),
        ({"bolt": "passes"}, BOLTS, "bid 100, bid 105, bid 110, pass", None),  # a bid has cleared them
        ({"bolt": "passes"}, BOLTS, "bid 100, pass", None),  # it is too late to warn
        ({"bolt": "passes"}, Standing(bolts=1), "bid 100", None),
        ({"bolt": "no_tricks"}, BOLTS, "bid 100", None),
        ({}, LAST_TRY, "bid 100", PassCost(120, "barrel")),
        ({}, LAST_TRY, "bid 100, bid 105, bid 110, pass", PassCost(120, "barrel")),
        ({"barrel_penalty": 100}, LAST_TRY, "bid 100", PassCost(100, "barrel")),
        ({}, Standing(score=880, barrel_tries=1), "bid 100", None),
        ({"silence_below": 0}, Standing(score=-5, bolts=2), "bid 100", None),
        ({"dump_truck": "plus"}, Standing(score=675, bolts=2), "bid 100", PassCost(120, "bolts")),
        ({"falls_to_zero": True}, replace(LAST_TRY, falls=2), "bid 100", PassCost(880, "barrel")),
    ],
)
def test_only_a_penalty_that_a_pass_makes_certain_is_warned_of(options, standing, calls, cost):
    match = Match.begin(read_rules({"preset": "classic", **options}))
    match = replace(match, standings=(Standing(), standing, Standing()))
    match = match.deal_cards(next_layout(match, "00" * 32))
    for call in calls.split(", "):
        match = match.apply(parse_action(call))[0]
    assert cost_of_passing(match, 1) == cost

import pytest

from games.table.forecasts.prospects import score_after_bomb, truck_warnings
from tests.engine.positions import WON, table

GIVEN = f"{WON}, give 9S 9C"
DARK, GOLDEN = {"dark_from": 0}, {"golden_round": "scores_stand"}


def at(score, actions, **options):
    return table(actions, **{"preset": "russian", "start": {"scores": [score, 0, 0]}} | options)


@pytest.mark.parametrize(
    ("score", "actions", "options", "warned"),
    [
        (435, "", {}, [(120, "made")]),
        (435, GIVEN, {}, [(120, "made")]),
        (435, f"{GIVEN}, contract 120, play AH", {}, [(120, "made")]),  # it is kept in sight
        (435, f"{GIVEN}, contract 125", {}, []),
        (435, GIVEN, {"dump_truck": "none"}, []),
        (655, WON, {}, [(100, "failed"), (100, "bombed")]),
        (-455, WON, {}, [(100, "failed"), (100, "bombed")]),
        (-455, WON, {"dump_truck": "plus"}, []),
        (315, "", DARK, [(120, "made")]),
        (315, "look", DARK, []),  # this hand may not bid 240
        (315, "dark, pass, pass", DARK, [(120, "made")]),
        (795, "", GOLDEN, [(120, "failed")]),
        (435, "bid 100", {}, []),
    ],
)
def test_a_declarer_is_warned_of_what_would_land_them_on_555(score, actions, options, warned):
    match = at(score, actions, **options)
    legal = match.legal() if match.to_act == 0 else []
    warnings = truck_warnings(match, 0, legal)
    assert [(one.amount, one.when) for one in warnings] == warned
    assert all(one.score == (555 if score > 0 else -555) for one in warnings)


@pytest.mark.parametrize(
    ("score", "bolts", "played", "options", "warned"),
    [
        (775, 2, "", {}, ["no_trick"]),
        (775, 1, "", {}, []),
        (655, 1, "", {}, ["failed"]),
        (775, 2, ", play AH, play 9H, play QS", {}, []),  # a trick is taken
        (775, 2, "", {"bolt": "passes"}, []),
        (-305, 2, "", {"bolt": "no_tricks_in_a_row", "bolt_penalty": 150}, ["no_trick"]),
    ],
)
def test_the_warning_counts_the_penalty_for_a_third_bolt(score, bolts, played, options, warned):
    start = {"scores": [score, 0, 0], "bolts": [bolts, 0, 0]}
    match = at(score, f"{GIVEN}, contract 100{played}", start=start, **options)
    assert [one.when for one in truck_warnings(match, 0, ())] == warned


@pytest.mark.parametrize(
    ("score", "actions", "options", "after"),
    [
        (300, WON, {}, 200),
        (300, f"{GIVEN}, contract 150", {}, 150),
        (655, WON, {}, 0),
        (300, WON, {"bomb_costs": "every_third"}, 300),
        (0, WON, {"bomb_costs": "every_third", "start": {"bombs": [2, 0, 0]}}, -120),
        (880, WON, {}, None),
        (300, "", {}, None),
    ],
)
def test_the_score_after_a_write_off_is_known_beforehand(score, actions, options, after):
    match = at(score, actions, **options)
    assert score_after_bomb(match, 0, match.legal()) == after

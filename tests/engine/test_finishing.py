import pytest

from games.engine.deal import Phase
from games.engine.errors import Breach
from tests.engine.positions import WON, duel, failed, made, refusal, table

OPEN = {"end_zone": "none", "win_by_contract_only": False}


@pytest.mark.parametrize(("before", "over"), [(895, False), (900, True)])
def test_the_target_must_be_reached(before, over):
    assert made(preset="polish", start={"scores": [before, 0, 0]}).over is over


@pytest.mark.parametrize(("by_contract", "places"), [(True, None), (False, (2, 1, 3))])
def test_whether_a_defender_can_finish(by_contract, places):
    match = made(end_zone="none", win_by_contract_only=by_contract, start={"scores": [0, 990, 0]})
    assert (match.scores[1], match.places) == (1030, places)


@pytest.mark.parametrize(
    ("compulsory", "by_contract", "score"), [(True, False, 880), (False, True, 880), (False, False, 910)]
)
def test_a_defender_passes_the_barrel_only_if_both_options_allow(compulsory, by_contract, score):
    options = {"barrel_compulsory": compulsory, "win_by_contract_only": by_contract}
    match = made(target=900, start={"scores": [0, 870, 0]}, **options)
    assert (match.scores[1], match.over) == (score, score == 910)


def test_neither_a_failure_nor_a_bomb_is_a_made_contract():
    setup = {"end_zone": "none", "bomb_limit": 1, "start": {"scores": [1200, 0, 0]}}
    assert [match.over for match in (failed(**setup), table(f"{WON}, bomb", **setup))] == [False, False]


def test_a_dealer_can_finish_while_sitting_out():
    match = failed(players=4, dealer_bonus=True, start={"scores": [0, 0, 0, 950]}, **OPEN)
    assert match.places == (4, 2, 2, 1)


def test_the_declarer_wins_over_a_higher_finisher():
    match = made(start={"scores": [900, 990, 0]}, **OPEN)
    assert (match.scores, match.places) == ((1000, 1030, 0), (1, 2, 3))


@pytest.mark.parametrize(("scores", "places"), [([0, 980, 990], (3, 2, 1)), ([0, 990, 990], (3, 1, 1))])
def test_else_the_highest_finisher_and_equals_share(scores, places):
    assert failed(start={"scores": scores}, **OPEN).places == places


def test_the_winner_comes_before_a_higher_score_that_did_not_finish():
    assert made(end_zone="none", start={"scores": [900, 1200, 0]}).places == (1, 2, 3)


def test_the_others_go_by_score_and_equals_share():
    assert made(120, players=4, start={"scores": [880, 60, 100, 0]}).places == (1, 2, 2, 4)


def test_at_the_deal_limit_everyone_goes_by_score():
    assert [failed(deal_limit=limit).places for limit in (1, 2, None)] == [(3, 1, 1), None, None]
    assert duel(deal_limit=1).places == (2, 1)


def test_a_bombed_deal_counts_towards_the_limit():
    assert table(f"{WON}, bomb", preset="polish", deal_limit=1).places == (1, 1, 1)


def test_finishing_in_the_last_deal_still_wins():
    assert made(deal_limit=1, start={"scores": [900, 990, 0]}, **OPEN).places == (1, 2, 3)


def test_nothing_follows_the_end():
    match = made(deal_limit=1)
    assert (match.phase, match.to_act, match.legal()) == (Phase.OVER, None, [])
    assert refusal(match, "bid 100") is Breach.MATCH_OVER

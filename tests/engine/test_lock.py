import pytest

from tests.engine.positions import WON, duel, failed, made, table


@pytest.mark.parametrize(("before", "score"), [(790, 830), (800, 800), (950, 950)])
def test_a_defender_is_locked_by_the_score_before_the_deal(before, score):
    assert made(preset="polish", start={"scores": [0, before, 0]}).scores[1] == score


def test_a_declarer_is_never_locked():
    start = {"scores": [850, 0, 0]}
    assert [script(preset="polish", start=start).scores[0] for script in (made, failed)] == [950, 750]


def test_it_holds_back_bomb_points():
    start = {"scores": [0, 790, 800], "bombs": [1, 0, 0]}
    assert table(f"{WON}, bomb", preset="polish", start=start).scores == (0, 850, 800)


def test_it_holds_back_the_dealers_bonus():
    assert failed(preset="polish", players=4, start={"scores": [0, 0, 0, 800]}).scores[3] == 800


def test_it_starts_where_the_table_says():
    assert duel(preset="polish", end_zone_at=500, start={"scores": [0, 500]}).scores == (-100, 500)


def test_a_locked_player_still_gets_bolts():
    start = {"scores": [0, 800, 0], "bolts": [0, 2, 0]}
    assert made(preset="polish", bolt="passes", start=start).scores[1] == 680

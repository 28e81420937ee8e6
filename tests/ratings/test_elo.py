import pytest

from ratings.formulas.elo import Finisher, changes, k_factor, shown


def test_three_equals():
    assert changes([Finisher(1500, 20, place) for place in (1, 2, 3)]) == pytest.approx([40 / 3, 0, -40 / 3])


def test_a_shared_place_is_half_a_win():
    assert changes([Finisher(1500, 20, place) for place in (1, 2, 2)]) == pytest.approx(
        [40 / 3, -20 / 3, -20 / 3]
    )


def test_each_player_has_their_own_k():
    assert changes([Finisher(1500, 0, 1), Finisher(1900, 50, 2)]) == pytest.approx([600 / 11, -200 / 11])


def test_k_falls_after_ten_and_twenty_games():
    assert [k_factor(games) for games in (0, 9, 10, 19, 20)] == [60, 60, 40, 40, 20]


def test_halves_are_shown_rounded_up():
    assert [shown(rating) for rating in (1500.5, 1501.5, 1501.49)] == [1501, 1502, 1501]

import pytest

from games.engine.deal import Phase
from games.engine.errors import Breach
from tests.engine.positions import CARDS, TWO_HANDS, WON, after, column, legal, refusal, table

TABLES = [
    (2, TWO_HANDS, "bid 100, pass, talon 1", (0, 60)),
    (3, CARDS, WON, (0, 60, 60)),
    (4, CARDS, WON, (0, 40, 40, 40)),
]


@pytest.mark.parametrize("steps", ["", "give 9S 9C", "give 9S 9C, contract 100"])
def test_a_bomb_ends_the_deal_at_any_time_before_the_lead(steps):
    match = table(f"{WON}, {steps}", preset="polish")
    assert "bomb" in legal(match)
    assert after(match, "bomb").phase is Phase.DEAL


@pytest.mark.parametrize("cards", ["play AH", "play AH, play 9H, play 9C"])
def test_not_after_the_lead(cards):
    match = table(f"{WON}, give 9S 9C, contract 100, {cards}", preset="polish")
    assert refusal(match, "bomb") is Breach.WRONG_PHASE


def test_not_before_the_talon_is_taken():
    assert refusal(table("bid 100, pass", TWO_HANDS, preset="polish"), "bomb") is Breach.WRONG_PHASE


@pytest.mark.parametrize(("limit", "used"), [(0, 0), (1, 1), (9, 9)])
def test_not_at_the_limit(limit, used):
    assert refusal(table(WON, bomb_limit=limit, start={"bombs": [used, 0, 0]}), "bomb") is Breach.NO_BOMB


@pytest.mark.parametrize(("limit", "used"), [(1, 0), (9, 8), (None, 50)])
def test_the_limit_is_for_each_player(limit, used):
    match = table(f"{WON}, bomb", bomb_limit=limit, start={"bombs": [used, 9, 9]})
    assert column(match, "bombs") == (used + 1, 9, 9)


@pytest.mark.parametrize(("players", "cards", "actions", "later"), TABLES)
def test_a_declarers_first_bomb_is_free_and_later_ones_pay_the_others(players, cards, actions, later):
    def scores(bombs):
        return table(
            f"{actions}, bomb", cards, preset="polish", players=players, start={"bombs": bombs}
        ).scores

    assert scores([0] + [1] * (players - 1)) == (0,) * players
    assert scores([1] + [0] * (players - 1)) == later

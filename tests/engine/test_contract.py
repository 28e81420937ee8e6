import pytest

from games.engine.deal import Phase
from games.engine.errors import Breach
from tests.engine.positions import WON, after, amounts, refusal, table


@pytest.mark.parametrize(
    ("before", "first", "second"),
    [(True, "contract 100", "give 9S 9C"), (False, "give 9S 9C", "contract 100")],
)
def test_the_order_of_contract_and_giving(before, first, second):
    match = table(WON, contract_before_giving=before)
    assert refusal(match, second) is Breach.WRONG_PHASE
    assert refusal(after(match, first), "play AH") is Breach.WRONG_PHASE
    assert after(match, f"{first}, {second}").phase is Phase.PLAY


def test_from_the_winning_bid_to_the_ceiling():
    match = table("bid 150, pass, pass", bid_step=10)
    assert amounts(match) == list(range(150, 221, 10))
    assert refusal(match, "contract 140") is Breach.TOO_LOW
    assert refusal(match, "contract 155") is Breach.OFF_STEP
    assert refusal(match, "contract 230") is Breach.OVER_CEILING


@pytest.mark.parametrize(
    ("options", "ceiling"), [({}, 260), ({"max_bid": 200}, 200), ({"bid_cap": "none"}, 300)]
)
def test_the_talon_counts_towards_the_ceiling(options, ceiling):
    assert max(amounts(table("bid 100, pass, bid 105, pass", **options))) == ceiling


@pytest.mark.parametrize(("bid", "contracts"), [(100, [100, 110, 120]), (150, [150])])
def test_a_marriage_given_away_lowers_the_ceiling_but_the_bid_stays_legal(bid, contracts):
    match = table(f"bid {bid}, pass, pass, give KH 9S", contract_before_giving=False, bid_step=10)
    assert amounts(match) == contracts

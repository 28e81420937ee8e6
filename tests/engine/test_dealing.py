import pytest

from games.engine.deal import Phase
from games.engine.errors import Breach, IllegalError
from games.engine.match import Match
from games.engine.rules import Rules
from games.engine.shuffle import next_layout
from tests.engine.positions import WON, after, duel, made, refusal, table


@pytest.mark.parametrize(
    ("players", "hands", "talons"), [(2, [10, 10], [2, 2]), (3, [7, 7, 7], [3]), (4, [7, 7, 7, 0], [3])]
)
def test_hands_and_talons(players, hands, talons):
    layout = next_layout(Match.begin(Rules(players=players)), "secret")
    assert ([*map(len, layout.hands)], [*map(len, layout.talons)]) == (hands, talons)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deal_goes_clockwise_and_the_next_seat_opens(players):
    match = Match.begin(Rules(players=players))
    for turn in range(players + 1):
        match = match.deal_cards(next_layout(match, "secret"))
        assert (match.dealer, match.to_act) == ((turn - 1) % players, turn % players)
        while match.in_play:
            assert players < 4 or match.to_act != match.dealer
            match, _ = match.apply(match.legal()[0])


def test_played_and_bombed_deals_both_pass_the_deal():
    assert [match.dealer for match in (made(), duel(), table(f"{WON}, bomb", preset="polish"))] == [0, 0, 0]


def test_nobody_acts_between_deals():
    match = made()
    assert (match.phase, match.to_act, match.legal()) == (Phase.DEAL, None, [])
    assert refusal(match, "bid 100") is Breach.DEAL_OVER


def test_no_cards_are_dealt_during_a_deal():
    match = after(table(), "bid 100")
    with pytest.raises(IllegalError, match="not finished"):
        match.deal_cards(next_layout(match, "secret"))

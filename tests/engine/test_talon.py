import pytest

from games.engine.deal import Phase
from games.engine.errors import Breach
from games.engine.view import seat_view
from tests.engine.positions import TWO_HANDS, WON, after, legal, refusal, table


@pytest.mark.parametrize("players", [3, 4])
def test_a_single_talon_is_taken_without_an_action(players):
    match = table(WON, players=players)
    assert " ".join(match.deal.hand) == "AH TH KH QH QC 9C QD JD AS 9S"
    assert refusal(match, "talon 1") is Breach.WRONG_PHASE


@pytest.mark.parametrize(("number", "cards"), [(1, {"QC", "KC"}), (2, {"KH", "AS"})])
def test_with_two_players_the_declarer_picks_one_unseen(number, cards):
    match = table("bid 100, pass", TWO_HANDS)
    assert (match.phase, legal(match), seat_view(match, 0).talon) == (Phase.TALON, {"talon 1", "talon 2"}, ())
    assert set(after(match, f"talon {number}").deal.hand) - set(match.deal.hand) == cards


@pytest.mark.parametrize("number", [0, 3])
def test_there_is_no_other_talon(number):
    assert refusal(table("bid 100, pass", TWO_HANDS), f"talon {number}") is Breach.NO_SUCH_TALON


@pytest.mark.parametrize(
    ("talon_shown", "minimum", "bid", "shown"),
    [
        ("always", 100, 100, True),
        ("above_minimum", 100, 100, False),
        ("above_minimum", 100, 105, True),
        ("above_minimum", 120, 120, False),
        ("never", 100, 150, False),
    ],
)
def test_who_sees_the_talon(talon_shown, minimum, bid, shown):
    # A higher contract does not uncover it: only the winning bid counts.
    match = table(f"bid {bid}, pass, pass, contract 200", players=4, talon_shown=talon_shown, min_bid=minimum)
    talon = ("QC", "QD", "JD")
    assert seat_view(match, 0).talon == talon
    assert {seat_view(match, seat).talon for seat in (1, 2, 3, None)} == {talon if shown else ()}


def test_only_the_talon_taken_is_shown():
    assert seat_view(table("bid 100, pass, talon 2", TWO_HANDS), 1).talon == ("KH", "AS")

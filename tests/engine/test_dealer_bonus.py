import pytest

from games.engine.cards import DECK
from tests.engine.positions import WON, failed, table


def dealers_score(talon, **options):
    rest = [card for card in DECK if card not in talon]
    hands = " / ".join(" ".join(rest[seat::3]) for seat in range(3))
    match = table(WON, f"{hands} | {talon}", players=4, **options)
    while match.in_play:
        match, _ = match.apply(match.legal()[0])
    return match.scores[3]


@pytest.mark.parametrize(
    ("talon", "bonus"),
    [("TH KH QS", 0), ("AH 9S 9C", 50), ("AH AS AC", 150), ("KD QD 9S", 80), ("KH QH AS", 150)],
)
def test_aces_and_a_marriage_in_the_talon(talon, bonus):
    assert dealers_score(talon, dealer_bonus=True) == bonus


def test_nothing_without_the_option():
    assert dealers_score("KH QH AS", dealer_bonus=False) == 0


def test_nothing_for_a_dealer_who_plays():
    assert failed(dealer_bonus=True).scores == (-100, 30, 30)


def test_nothing_from_a_bombed_deal():
    assert table(f"{WON}, bomb", failed.cards, preset="polish", players=4).scores == (0, 0, 0, 0)

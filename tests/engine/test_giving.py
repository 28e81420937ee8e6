import pytest

from games.engine.errors import Breach
from games.engine.view import seat_view
from tests.engine.positions import TWO_HANDS, WON, after, legal, refusal, table

GIVING = f"{WON}, contract 100"


@pytest.mark.parametrize("players", [3, 4])
def test_the_first_card_goes_to_the_next_active_seat(players):
    match = table("bid 100, pass, bid 105, pass, contract 105, give QS JS", players=players)
    hands = match.deal.hands
    assert ("QS" in hands[0], "JS" in hands[1]) == (True, True)
    assert [len(hand) for hand in hands] == [8, 8, 8, 0][:players]


def test_each_card_is_seen_only_by_who_gave_and_who_got_it():
    match = table(f"{GIVING}, give 9S 9C", players=4)
    seen = [[gift.card for gift in seat_view(match, seat).gifts] for seat in (0, 1, 2, 3, None)]
    assert seen == [["9S", "9C"], ["9S"], ["9C"], [], []]


def test_any_two_cards_in_either_order():
    assert len(legal(table(GIVING))) == 10 * 9


def test_two_players_discard_and_the_order_means_nothing():
    match = table("bid 100, pass, talon 1, contract 100", TWO_HANDS)
    assert len(match.legal()) == 12 * 11 // 2
    given = after(match, "give 9S 9C")
    assert given == after(match, "give 9C 9S")
    assert [len(hand) for hand in given.deal.hands] == [10, 10]
    assert (seat_view(given, 1).gifts, seat_view(given, None).gifts) == ((), ())


@pytest.mark.parametrize("action", ["give AH 9S", "give 9S TH"])
def test_aces_and_tens_may_be_kept_back(action):
    assert action in legal(table(GIVING))
    assert refusal(table(GIVING, give_aces_and_tens=False), action) is Breach.GIFT_TOO_HIGH


def test_nor_may_they_be_discarded_then():
    match = table("bid 100, pass, talon 1, contract 100", TWO_HANDS, preset="strict")
    assert refusal(match, "give AD 9S") is Breach.GIFT_TOO_HIGH


def test_a_hand_with_every_ace_and_ten_still_has_two_to_give():
    cards = "AH TH AS TS AC TC AD / KH QH JH 9H KS QS JS / KC QC JC 9C KD QD JD | TD 9S 9D"
    assert legal(table(GIVING, cards, preset="strict")) == {"give 9S 9D", "give 9D 9S"}


def test_the_cards_are_two_and_the_declarers_own():
    assert refusal(table(GIVING), "give 9S 9S") is Breach.SAME_CARD_TWICE
    assert refusal(table(GIVING), "give 9S 9H") is Breach.NOT_IN_HAND

import pytest

from games.engine.actions import parse_action
from games.engine.cards import DECK, Card, Suit, card_points, marriages_in, parse_cards
from games.engine.errors import MalformedError


def test_there_are_24_cards_worth_120():
    assert (len(set(DECK)), card_points(DECK)) == (24, 120)


@pytest.mark.parametrize("suit", "SCDH")
def test_strength_and_points(suit):
    cards = sorted((card for card in DECK if card.suit == suit), key=lambda card: -card.strength)
    assert [f"{card.rank}={card.points}" for card in cards] == ["A=11", "T=10", "K=4", "Q=3", "J=2", "9=0"]


def test_a_marriage_is_the_king_and_queen_of_one_suit():
    assert marriages_in(parse_cards("KH QH KS QC AD KD")) == [Suit.HEARTS]


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "T♥", "10♥\ufe0f", " T❤\ufe0f "])
def test_ways_to_write_a_card(text):
    assert Card.parse(text) == "TH"


def test_every_suit_sign():
    assert parse_cards("a♠  a♣\ufe0f\ta♦\u00a0a♥") == ("AS", "AC", "AD", "AH")


@pytest.mark.parametrize("text", ["", "T", "8H", "HT", "1H", "QHH", "Q\ud800"])
def test_what_is_not_a_card(text):
    with pytest.raises(MalformedError, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    "text",
    ["bid 110", "pass", "redeal", "talon 2", "give 9S JC", "contract 140", "bomb", "play QH", "marry QH"],
)
def test_actions_round_trip_whatever_their_case_and_spacing(text):
    assert str(parse_action(text)) == text
    assert str(parse_action(f"  {text.swapcase().replace(' ', '   ')} ")) == text


@pytest.mark.parametrize(
    "text", ["", "fold", "bid", "bid -5", "bid 1e2", "bid ١٠٠", "bid 1234567", "pass 1", "give 9S", "play 2C"]
)
def test_what_is_not_an_action(text):
    with pytest.raises(MalformedError):
        parse_action(text)

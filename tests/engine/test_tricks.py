import pytest

from games.engine.actions import parse_action
from games.engine.cards import Suit, parse_cards
from games.engine.deal import Played
from games.engine.events import TrickTaken
from games.engine.tricks import winning
from tests.engine.positions import duel, made, table, totals


@pytest.mark.parametrize(
    ("trump", "trick", "winner"),
    [
        ("", "KS TS QS", 1),
        ("", "9S AH AC", 0),
        ("H", "AS 9H TS", 1),
        ("H", "AS 9H JH", 2),
        ("H", "JH AS 9H", 0),
        ("H", "JS AC QS", 2),
        ("", "TD AD", 1),
    ],
)
def test_the_highest_trump_wins_else_the_highest_of_the_suit_led(trump, trick, winner):
    plays = [Played(seat, card) for seat, card in enumerate(parse_cards(trick))]
    assert winning(plays, Suit(trump) if trump else None).seat == winner


@pytest.mark.parametrize("players", [3, 4])
def test_the_declarer_leads_without_a_trump_and_then_each_winner(players):
    match = table("bid 100, pass, bid 105, pass, contract 105, give QS JS", players=players)
    assert match.deal.trump is None
    turns = []
    for card in ("KC", "9C", "AC"):
        turns.append(match.to_act)
        match, events = match.apply(parse_action(f"play {card}"))
    assert (turns, match.to_act) == ([2, 0, 1], 1)
    assert events == [TrickTaken(match.deal.tricks[0])]


def test_a_total_is_the_cards_taken_and_the_marriages_announced():
    assert totals(made()) == (82 + 40 + 60, 38, 0)


def test_with_two_players_the_last_trick_takes_what_lies_aside():
    assert totals(duel()) == (48 + 21, 51)


def test_also_when_the_defender_wins_it():
    cards = "KH QH JH 9H KS QS JS 9S 9C 9D / AH TH AS TS AC TC KC QC AD TD | JC JD | KD QD"
    match = table("bid 100, pass, talon 1, contract 100, give JC JD", cards)
    while match.in_play:
        match, _ = match.apply(match.legal()[0])
    in_tricks = sum(p.card.points for trick in match.deal.tricks if trick.winner == 1 for p in trick.plays)
    assert (match.deal.tricks[-1].winner, totals(match)[1]) == (1, in_tricks + 4 + 7)

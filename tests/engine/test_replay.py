import pytest

from games.engine.errors import RecordError
from games.engine.position import position
from tests.engine.positions import CARDS, TWO_HANDS, WON, deal, made, record, replayed

BOMBED = deal(CARDS, f"{WON}, bomb")
NINES = "9S 9C 9D 9H AS TS KS / QS JS AC TC KC QC JC / AD TD KD QD JD AH TH | KH QH JH"
FOUR_HANDS = CARDS.replace("|", "/ |")
FOUR = {"preset": "polish", "players": 4}


def test_results_are_those_of_the_scored_deals():
    replay = replayed(record(deal(NINES, "redeal"), BOMBED, BOMBED, deal(), rules="polish"))
    assert [(result.number, result.declarer) for result in replay.results] == [(1, 0), (2, 1)]
    assert (len(replay.endings), replay.match.deals_dealt) == (3, 4)


@pytest.mark.parametrize(
    ("actions", "phase", "trump"),
    [
        ("", "auction", None),
        ("bid 100, pass", "talon", None),
        ("bid 100, pass, talon 1", "contract", None),
        ("bid 100, pass, talon 1, contract 100", "give", None),
        ("bid 100, pass, talon 1, contract 100, give 9S 9D, marry QC, play JC", "play", "C"),
    ],
)
def test_the_position_in_each_phase(actions, phase, trump):
    reached = position(replayed(record(deal(TWO_HANDS, actions), rules={"players": 2})).match)
    assert [reached[key] for key in ("phase", "trump", "to_act", "dealer")] == [phase, trump, 0, 1]


def test_the_trump_is_gone_between_deals():
    reached = position(made())
    assert [reached[key] for key in ("phase", "trump", "to_act", "dealer")] == ["deal", None, None, 0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            record(
                made.classic(), deal(CARDS, f"{WON}, contract 100, give 9D JC, play JH, play JS, play AS")
            ),
            "deal 2, action 8: seat 0 must follow hearts",
        ),
        (record(deal(CARDS, f"{WON}, bomb, pass"), rules="polish"), "deal 1, action 5: the deal is over"),
        (record(deal(NINES, "redeal, bid 100"), rules="polish"), "deal 1, action 2: the deal is over"),
        (record(deal(TWO_HANDS)), "deal 1: there must be 3 hands, one a seat, not 2"),
        (record(deal(CARDS + "|")), "deal 1: 3 players have one talon, not 2"),
        (record(deal(CARDS.replace("JH ", ""))), "deal 1: the hand of seat 1 must have 7 cards, not 6"),
        (record(deal(CARDS + " AH")), "deal 1: talon 1 must have 3 cards, not 4"),
        (
            record(deal(CARDS.replace("JD", "AH"))),
            "deal 1: AH is dealt more than once, in the hand of seat 0 and talon 1; missing: JD",
        ),
        (
            record(deal(FOUR_HANDS), rules=FOUR, start={"dealer": 0}),
            'deal 1: seat 0 deals and sits out, so its hand must be ""',
        ),
        # In these two the second deal's hands are wrong as well.
        (record(deal(FOUR_HANDS), deal("AH"), rules=FOUR), "deal 2: the deal before it is not finished"),
        (
            record(deal(FOUR_HANDS, f"{WON}, bomb"), deal(FOUR_HANDS), rules=FOUR | {"deal_limit": 1}),
            "deal 2: the match is over",
        ),
    ],
)
def test_a_fault_is_named_with_its_place(data, message):
    with pytest.raises(RecordError) as caught:
        replayed(data)
    assert str(caught.value) == message

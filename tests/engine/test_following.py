import pytest

from games.engine.cards import Suit, parse_cards
from games.engine.deal import Played
from games.engine.errors import Breach
from games.engine.rules import Rules
from games.engine.tricks import playable
from tests.engine.positions import WON, refusal, table

LEAD = f"{WON}, contract 100, give 9S 9C"


@pytest.mark.parametrize(
    ("trump", "trick", "hand", "freely", "beating"),
    [
        pytest.param("H", "", "AS 9H 9C", "AS 9H 9C", "AS 9H 9C", id="lead anything"),
        pytest.param("H", "KS", "AS TS 9S AH", "AS TS 9S", "AS TS", id="follow"),
        pytest.param("H", "AS", "TS 9S AH", "TS 9S", "TS 9S", id="follow though a trump would win"),
        pytest.param("", "JS TS", "AS KS", "AS KS", "AS", id="beat the best card, not the lead"),
        pytest.param("", "JS AC", "QS 9S", "QS 9S", "QS", id="a discard need not be beaten"),
        pytest.param("H", "KS", "AH 9H AC", "AH 9H", "AH 9H", id="trump when void"),
        pytest.param("H", "KS QH", "AH 9H AC", "AH 9H", "AH", id="overtrump"),
        pytest.param("H", "KS AH", "TH 9H AC", "TH 9H", "TH 9H", id="undertrump"),
        pytest.param("H", "KS 9H", "AS 9S AH", "AS 9S", "AS 9S", id="any of the suit once trumped"),
        pytest.param("H", "QH", "AH 9H AS", "AH 9H", "AH", id="trumps led"),
        pytest.param("H", "KS", "AC 9D", "AC 9D", "AC 9D", id="neither suit nor trump"),
        pytest.param("", "KS", "AH 9D", "AH 9D", "AH 9D", id="void without a trump suit"),
    ],
)
def test_what_may_be_played(trump, trick, hand, freely, beating):
    plays = [Played(seat, card) for seat, card in enumerate(parse_cards(trick))]
    for must_beat, cards in [(False, freely), (True, beating)]:
        allowed = playable(
            Rules(must_beat=must_beat), parse_cards(hand), plays, Suit(trump) if trump else None
        )
        assert " ".join(allowed) == cards


@pytest.mark.parametrize(
    ("actions", "card", "breach"),
    [
        ("", "AC", Breach.NOT_IN_HAND),
        ("play QC", "TS", Breach.MUST_FOLLOW),
        ("play QC", "JC", Breach.MUST_BEAT),
        ("marry QH, play 9H, play 9C, play QD, play 9D, play AD, play TD, play JD", "AC", Breach.MUST_TRUMP),
    ],
)
def test_a_refusal_names_the_duty(actions, card, breach):
    assert refusal(table(f"{LEAD}, {actions}", must_beat=True), f"play {card}") is breach

import pytest

from games.engine.actions import Redeal
from games.engine.deal import Phase
from games.engine.errors import Breach
from games.engine.events import Redealt
from tests.engine.positions import CARDS, legal, refusal, table

NINES, CLUBS, REDS = "9S 9C 9D 9H AS TS KS", "QS JS AC TC KC QC JC", "AD TD KD QD JD AH TH"
OPENER = f"{NINES} / {CLUBS} / {REDS} | KH QH JH"


@pytest.mark.parametrize(
    ("cards", "actions"),
    [
        (OPENER, ""),
        (f"{CLUBS} / {NINES} / {REDS} | KH QH JH", "bid 100"),
        (f"{CLUBS} / {REDS} / {NINES} / | KH QH JH", "bid 100, pass"),
        (f"{CLUBS} AD TD KD / {NINES} QD JD AH | TH KH | QH JH", "bid 100"),
    ],
)
def test_four_nines_may_ask_on_their_first_turn(cards, actions):
    assert "redeal" in legal(table(actions, cards, four_nines_redeal=True))


@pytest.mark.parametrize(
    ("cards", "actions", "allowed"),
    [
        (OPENER, "", False),
        (OPENER, "bid 100, bid 110, pass", True),
        (OPENER, "bid 100", True),
        (CARDS, "", True),
        (f"9S 9C 9D JH AS TS KS / {CLUBS} / {REDS} | KH QH 9H", "", True),
    ],
    ids=["option off", "second turn", "another's nines", "two nines", "three nines"],
)
def test_otherwise_nobody_may(cards, actions, allowed):
    assert refusal(table(actions, cards, four_nines_redeal=allowed), "redeal") is Breach.NO_REDEAL


def test_a_fourth_nine_from_the_talon_comes_too_late():
    cards = f"9S 9C 9D JH AS TS KS / {CLUBS} / {REDS} | KH QH 9H"
    assert refusal(table("bid 100, pass, pass", cards, preset="polish"), "redeal") is Breach.WRONG_PHASE


def test_a_redeal_moves_nothing():
    start = {"scores": [880, 10, 20], "bolts": [1, 2, 2], "barrel_tries": [2, 0, 0]}
    before = table("", OPENER, four_nines_redeal=True, deal_limit=1, start=start)
    match, events = before.apply(Redeal())
    assert (match.phase, match.dealer, match.standings) == (Phase.DEAL, 2, before.standings)
    assert (events, match.deals_scored) == ([Redealt(0)], 0)

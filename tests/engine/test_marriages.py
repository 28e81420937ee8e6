import pytest

from games.engine.errors import Breach
from games.engine.view import seat_view
from tests.engine.positions import WON, after, legal, made, refusal, swept, table, totals

LEAD = f"{WON}, contract 100, give 9S 9C"


@pytest.mark.parametrize("card", ["KH", "QH"])
def test_either_card_announces_it_and_makes_the_trump_at_once(card):
    view = seat_view(table(f"{LEAD}, marry {card}"), None)
    assert (view.trump, view.totals, view.trick[0].card) == ("H", (100, 0, 0), card)


def test_unannounced_it_scores_nothing_and_is_gone():
    match = table(f"{LEAD}, play QH, play 9H, play 9C")
    assert (match.deal.trump, seat_view(match, 0).totals) == (None, (3, 0, 0))
    assert refusal(match, "marry KH") is Breach.NO_MARRIAGE


def test_a_new_marriage_changes_the_trump_for_its_own_trick():
    # Seat 0 could trump with a heart before; now it has neither clubs nor trumps.
    match = table(
        f"{WON}, contract 100, give 9C QC, marry QH, play 9H, play JS, play JD, play 9D, play AD, marry KC"
    )
    assert match.deal.trump == "C"
    assert legal(match) == {f"play {card}" for card in match.deal.hand}
    assert seat_view(match, None).totals[2] == 13 + 60


@pytest.mark.parametrize("card", ["AH", "QD"])
def test_it_takes_the_king_or_queen_of_a_pair(card):
    assert refusal(table(LEAD), f"marry {card}") is Breach.NO_MARRIAGE


def test_only_the_leader_announces():
    match = table(f"{WON}, contract 100, give 9S QC, play 9C, play JC")
    assert refusal(match, "marry QC") is Breach.MARRIAGE_NOT_LED


def test_the_first_lead_may_be_closed_to_marriages():
    match = table(LEAD, marriage_on_first_lead=False)
    assert refusal(match, "marry QH") is Breach.MARRIAGE_TOO_EARLY
    assert {"marry QH", "marry KH"} <= legal(after(match, "play AH, play 9H, play 9C"))


def test_the_values_are_the_tables_own():
    assert totals(made(marriage_values={"H": 10, "D": 20, "C": 200, "S": 30}))[0] == 82 + 200 + 30


@pytest.mark.parametrize(("needs_trick", "total", "score"), [(True, 0, -100), (False, 100, 100)])
def test_a_marriage_without_a_trick(needs_trick, total, score):
    match = swept(marriage_needs_trick=needs_trick)
    assert (totals(match)[0], match.scores[0]) == (total, score)

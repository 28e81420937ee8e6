import pytest

from games.engine.scoring import rounded
from tests.engine.positions import WON, duel, failed, made, swept, table, totals


def test_the_declarer_scores_the_contract_not_the_total():
    assert made(120).scores == (120, 40, 0)


def test_a_failed_contract_is_subtracted():
    assert failed(110).scores == (-110, 30, 30)
    assert duel().scores == (-100, 50)


def test_reaching_the_contract_exactly_makes_it():
    assert swept(100, marriage_needs_trick=False).scores[0] == 100


def test_the_declarers_total_is_never_rounded():
    # 58 and the heart marriage could only reach 160 by rounding.
    match = table(
        f"{WON}, contract 160, give 9S 9C, marry KH, play 9H, play 9C, play AH, play JH, play JS, play TH, "
        "play 9D, play QS, play AS, play 9S, play KC, play QH, play KS, play KD, play QC, play AC, play TC, "
        "play TS, play TD, play JD, play JC, play AD, play QD"
    )
    assert (totals(match)[0], match.scores[0]) == (158, -160)


@pytest.mark.parametrize(
    ("total", "step", "score"),
    [(47, 5, 45), (48, 5, 50), (2, 5, 0), (44, 10, 40), (45, 10, 50), (25, 10, 30), (0, 10, 0)],
)
def test_halves_round_up(total, step, score):
    assert rounded(total, step) == score


@pytest.mark.parametrize(("rounding", "scores"), [(5, (160, 45, 15)), (10, (160, 50, 10))])
def test_defenders_are_rounded_as_the_table_says(rounding, scores):
    # The defenders take 47 and 13.
    match = table(
        f"{WON}, contract 160, give AH AC, play AD, play JD, play TD, marry QH, play 9H, play TH, play QS, "
        "play JS, play AS, play AH, play AC, play JH, play KD, play QD, play 9D, play QC, play 9C, play KC, "
        "play TS, play 9S, play KS, play KH, play JC, play TC",
        "9D AH KC KH JS JH QH / JD KD JC QC 9H 9S AS / QD KS 9C QS TH TD TC | AD AC TS",
        rounding=rounding,
    )
    assert match.scores == scores

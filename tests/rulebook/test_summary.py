import pytest

from games.rulebook.summary import rule_lines

NO_ZONE = {"end_zone": "none"}
ANY_POINTS = {"win_by_contract_only": False}


@pytest.mark.parametrize(
    ("words", "true_of", "untrue_of"),
    [
        ("The first to 1000 wins", NO_ZONE | ANY_POINTS, NO_ZONE),
        (
            "with a contract of their own",
            {"win_by_contract_only": False},
            NO_ZONE | ANY_POINTS,
        ),
        ("knocks you off the barrel", {"barrel_failure": "falls"}, {}),
        ("from 100 to 120", {"max_bid": 120}, {}),
        ("120 plus the marriages", {}, {"max_bid": 120}),
        ("bidding over 100 cost 120", {}, {"bolt": "no_tricks"}),
    ],
)
def test_a_line_is_there_only_when_it_is_true(words, true_of, untrue_of):
    assert words in " ".join(rule_lines(true_of))
    assert words not in " ".join(rule_lines(untrue_of))

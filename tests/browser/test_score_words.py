"""The rarer ways in which a score comes about, told by the page from views that the engine made."""

import pytest

from games.bots import rule_of_thumb
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.plain import plain_view
from games.engine.settlement import Standing
from games.engine.shuffle import next_layout
from games.engine.view import seat_view

TELL = """async ([view, seat]) =>
  (await import("/static/js/table/scores.js")).howScored(view, view.last_result, seat)"""


def deals(score, **options):
    rules = read_rules(options)
    start = Match(rules, (Standing(score),) * rules.players, dealer=0)
    for secret in range(300):
        match = start.deal_cards(next_layout(start, str(secret)))
        while match.to_act is not None:
            match, _ = match.apply(rule_of_thumb.choose(seat_view(match, match.to_act)))
        view = plain_view(seat_view(match, None))
        if view["ending"] == "played":
            yield view | {"players": [{}] * rules.players}


def bonus_lost(view, seat):
    return seat == view["sitting_out"] and view["last_result"]["entries"][seat]["result"] > 0


def past_the_target(view, seat):
    return seat != view["declarer"] and view["scores"][seat] >= 1000


def last_trick(view, seat):
    return view["tricks"][-1]["winner"] == seat


@pytest.mark.parametrize(
    ("happened", "words", "score", "options"),
    [
        (bonus_lost, "On the barrel, it does not count", 880, {"players": 4, "dealer_bonus": True}),
        (past_the_target, "To win at 1000, it takes a contract", 990, {"end_zone": "none"}),
        (last_trick, "the cards set aside", 0, {"players": 2}),
    ],
)
def test_it_is_told_of_just_those_it_happened_to(visitor, happened, words, score, options):
    page = visitor().post("/play/").page
    for view in deals(score, **options):
        seats = range(len(view["players"]))
        expected = [happened(view, seat) for seat in seats]
        assert [words in page.evaluate(TELL, [view, seat]) for seat in seats] == expected
        if any(expected):
            return
    pytest.fail("It happened in no deal")

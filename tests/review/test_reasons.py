import random
from dataclasses import replace

import pytest
from django.utils import translation
from hypothesis import given

from games.bots import judging
from games.bots.explaining.facts import Catch, Explanation, Kind, Option, Side, kind_of
from games.engine.actions import parse_action
from games.engine.cards import Card
from games.engine.options import PRESETS
from games.engine.plain import from_plain, to_plain
from games.engine.view import seat_view
from games.review.wording.phrases import odds, phrase
from games.review.wording.reasons import worded
from tests.bots.test_agreements import ACES, WITH_TEN
from tests.engine.chance import any_rules, near_the_end, play, seeded, seeds
from tests.engine.positions import CARDS, POOR_TALON, WON, split
from tests.engine.positions import table as position

pytestmark = pytest.mark.usefixtures("expert")

GIVEN = f"{WON}, give 9S 9C"
PLAYING = f"{WON}, contract 140, give 9S 9C"


def explained(match, actions):
    return judging.explain(seat_view(match, match.to_act), 0, [*map(parse_action, split(actions))])


def told(match, actions):
    """Why the first is better than the second."""
    return plain(worded(explained(match, actions), match.rules, split(actions)[1]))


def plain(why):
    return " ".join(why.sentences).replace("\ufe0e", "")


@seeded(12)
@given(any_rules(), seeds)
def test_every_action_has_words_and_reasons_in_every_language(rules, seed):
    rng = random.Random(seed)
    views = [seat_view(match, match.to_act) for match in play(near_the_end(rules, rng), rng, deals=2)[0]]
    by_verb = {type(action): (view, action) for view in views for action in view.legal}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judging, "IN_POINTS", judging.IN_POINTS._replace(samples=20, imagined=40))
        found = [judging.explain(view, 0, [action]) for view, action in by_verb.values()]
    assert all(phrase(action).text for view in views for action in view.legal)
    for explanation in found:
        assert from_plain(Explanation, to_plain(explanation)) == explanation
        for language in ("en", "pl", "ru", "uk"):
            with translation.override(language):
                for option in explanation.options:
                    assert 10 < len(worded(explanation, rules, option.action).briefly) < 200


def test_contracts_are_compared_by_how_often_they_make():
    match = position(WON)
    low, high = (
        next(one for one in explained(match, "contract 140, contract 220").options if one.contract == amount)
        for amount in (140, 220)
    )
    assert low.made > 90 > 10 > high.made
    assert high.behind > 200
    chances = odds(high.made, low.made)
    assert f"220 makes {chances[0]}, and 140 makes {chances[1]}." in told(match, "contract 140, contract 220")


def test_a_marriage_given_away_is_named():
    said = told(position(f"{WON}, contract 140"), "give 9S 9C, give KH QH")
    assert "your ♥ marriage 10 times in 10 after giving 9♠ 9♣, and 0 times in 10 after giving K♥ Q♥" in said


def test_a_ten_led_into_the_ace_is_caught_from_where_the_ace_is_known_to_lie():
    cards = "AH TH KH QH TS 9S 9C / JH 9H KS QS AC JC 9D / AS JS TC KC JD QD KD | QC TD AD"
    for gifts, side in (("AD 9C", Side.LEFT), ("9C AD", Side.RIGHT)):
        match = position(f"{WON}, contract 100, give {gifts}", cards)
        ten = explained(match, "play TD").options[0]
        assert (ten.trick, ten.catch) == (0, Catch(Card("AD"), side, 100, 100))


def test_the_bidding_is_credited_only_where_it_moves_the_odds():
    def said(unread):
        ace = Option("play AH", declaring=True, contract=120, made=70, kept={"TS": 60}, trick=100)
        catch = Catch(Card("AS"), Side.LEFT, 80, unread)
        ten = Option("play TS", 30, 2, (), True, 120, 40, kept={"TS": 10}, trick=10, catch=catch)
        return plain(worded(Explanation(Kind.LEADS, (ace, ten)), PRESETS["classic"]))

    assert said(50) == (
        "10♠ is beaten 9 times in 10, most often by A♠ on your left. "
        "The bidding and play so far put A♠ there 8 times in 10, and chance alone 5 times in 10. "
        "If you keep 10♠, it takes a trick 6 times in 10. "
        "A contract of 120 makes 7 times in 10 after A♥, and 4 times in 10 after 10♠."
    )
    assert "bidding" not in said(75)


def test_an_explanation_does_not_depend_on_cards_that_the_seat_cannot_see():
    swapped = CARDS.replace("AC", "x").replace("AD", "AC").replace("x", "AD")
    assert explained(position(PLAYING), "play AS") == explained(position(PLAYING, swapped), "play AS")


def test_odds_neither_hide_a_difference_nor_pass_for_a_certainty():
    assert odds(68, 41) == ["7 times in 10", "4 times in 10"]
    assert odds(68, 72) == ["68 times in 100", "72 times in 100"]
    assert (odds(97), odds(1), odds(100)) == (["97 times in 100"], ["1 time in 100"], ["10 times in 10"])


def test_kinds_of_decision():
    views = [seat_view(one, one.to_act) for one in map(position, ("", f"{WON}, contract 140", WON, PLAYING))]
    defender = replace(views[-1], seat=1)
    assert [kind_of(view) for view in (*views, defender)] == list(Kind)
    assert kind_of(views[1], parse_action("bomb")) is Kind.CONTRACT


@pytest.mark.parametrize(
    ("actions", "scores", "choices", "words"),
    [
        ("", [300, 0, 0], "look, dark", "a dark bid counts double"),
        ("dark", [300, 0, 0], "pass, bid 200", "costs double"),
        (GIVEN, [415, 0, 0], "contract 135, contract 140", "Making 140 would put you on the dump truck"),
        ("dark, pass, pass, give 9S 9C", [315, 0, 0], "contract 125, contract 120", "Making 120 would"),
        (GIVEN, [-305, 0, 0], "contract 250, contract 120", "If 250 fails, the dump truck lifts your score"),
        (GIVEN, [740, 880, 0], "contract 140, contract 135", "knocks your opponent off"),
        (GIVEN, [0, 0, 0], "contract 135, contract 100", "the higher contract brings 35 more"),
        (WON, [-455, 0, 0], "bomb, give 9S 9C", "lifts your score"),
        (WON, [0, 495, 0], "bomb, give KH QH", "an opponent on the dump truck"),
        (WON, [0, 0, 0], "give 9S 9C, bomb", "scores −100 for you, and 60 for each defender"),
    ],
)
def test_a_reason_names_the_agreement_behind_it(actions, scores, choices, words):
    setup = {
        "preset": "russian",
        "dark_from": 300 if "dark" in actions + choices else None,
        "bid_cap": "none",
    }
    assert words in told(position(actions, start={"scores": scores}, **setup), choices)


def test_a_redeal_is_held_against_playing_on():
    assert "a redeal gains nothing" in told(position(WON, POOR_TALON, preset="russian"), "give 9H 9S, redeal")


@pytest.mark.parametrize(
    ("actions", "choices"),
    [(WON, "give 9H QS, give AH AS"), (f"{WON}, give 9H QS, contract 300", "play TH, play AH")],
)
def test_a_reason_speaks_of_four_aces_still_to_be_announced(actions, choices):
    assert "four aces" in told(position(actions, WITH_TEN, **ACES), choices)


@pytest.mark.parametrize(
    ("behind", "noise", "said", "unclear"),
    [(0, 0, "about as good", False), (-14, 6, "may be better", False), (0, 40, "about as good", True)],
)
def test_an_alternative_that_is_not_worse_is_not_made_to_look_so(behind, noise, said, unclear):
    options = Option("bid 140"), Option("bid 130", behind, noise)
    why = worded(Explanation(Kind.BIDDING, options), PRESETS["polish"])
    assert said in why.sentences[-1]
    assert why.rows[1].unclear == unclear

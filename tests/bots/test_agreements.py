"""The simple bots, the stand-in, claims and orders under the Russian agreements."""

import random

import pytest

from games.bots import orders, stand_in
from games.bots.claim import sure_leads
from games.bots.heuristics import beginner, rule_of_thumb
from games.engine.view import seat_view
from tests.bots.matches import play_match
from tests.engine.chance import random_rules
from tests.engine.positions import FOUR_ACES, POOR_TALON, WON, after, table

BOTS = pytest.mark.parametrize("bot", [beginner, rule_of_thumb])
HOPELESS = "JH 9H 9S JS 9C JC QD / AH TH AS TS AC TC AD / KH QH KS KC TD KD QS | JD 9D QC"
NO_MARRIAGE_HELD = "JH 9H 9S JS 9C JC TD / AH TH AS TS AC TC AD / KH QH KS KC QC KD QS | JD 9D QD"
WITH_TEN = "AH AS AC AD KH QH TH / KD TS TC TD KS KC QD / 9C 9D 9S JS JC JH JD | 9H QS QC"
ACES = {"preset": "russian", "ace_marriage": True, "max_bid": 500}


def choice(bot, match):
    return str(bot.choose(seat_view(match, match.to_act)))


def follow(match, standing, **switches):
    view = seat_view(match, match.to_act)
    action = orders.follow(view, standing, **{"forced": True, "redeal": True} | switches).action
    return action and str(action)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_matches_are_finished_under_random_rules(players):
    rng, bots = (
        random.Random(players),
        [rule_of_thumb.choose, beginner.choose, stand_in.choose, beginner.choose],
    )
    for number in range(10):
        rules = random_rules(rng, players=players, target=600, deal_limit=12)
        match, deals = play_match(rules, bots[:players], str(number))
        assert min(match.places) == 1
        assert match.scores == tuple(
            sum(deal.entries[seat].change for deal in deals) for seat in range(players)
        )


@BOTS
def test_the_dark_bid_is_for_one_who_is_far_behind(bot):
    assert choice(bot, table(dark_from=240, start={"scores": [300, 350, 200]})) == "look"
    assert choice(bot, table(dark_from=240, start={"scores": [300, 800, 200]})) == "dark"


def test_the_medium_bot_does_not_go_dark_into_the_dump_truck():
    assert (
        choice(rule_of_thumb, table(preset="russian", dark_from=0, start={"scores": [315, 800, 0]})) == "look"
    )


@BOTS
def test_a_weak_hand_is_redealt_and_a_weak_talon_only_with_a_weak_hand(bot):
    assert choice(bot, table("bid 100, pass", FOUR_ACES, preset="russian")) == "redeal"
    assert choice(bot, table(WON, HOPELESS, preset="russian", redeal_talon_under=6)) == "redeal"
    assert choice(bot, table(WON, POOR_TALON, preset="russian")).startswith("give")


@BOTS
def test_a_hopeless_hand_is_written_off(bot):
    assert choice(bot, table(WON, NO_MARRIAGE_HELD, preset="russian", redeal_talon_under=0)) == "bomb"


@BOTS
def test_no_contract_is_named_that_would_land_on_555(bot):
    def contract(score):
        return int(
            choice(
                bot, table(f"{WON}, give 9S 9C", preset="russian", start={"scores": [score, 0, 0]})
            ).split()[1]
        )

    usual = contract(0)
    assert contract(555 - usual) != usual


@BOTS
def test_four_aces_are_kept_together_and_announced(bot):
    match = table(WON, WITH_TEN, **ACES)
    while not match.deal.marriages:
        match = after(match, choice(bot if match.to_act == 0 else stand_in, match))
    assert (match.deal.marriages[0].suit, match.deal.marriages[0].trick) == (None, 1)
    assert match.deal.contract >= 300


def test_the_stand_in_looks_and_announces_but_never_gives_a_deal_up():
    assert choice(stand_in, table(dark_from=0)) == "look"
    assert choice(stand_in, table(WON, POOR_TALON, preset="russian")).startswith("give")
    assert (
        choice(stand_in, table(f"{WON}, contract 100, give QS QC", FOUR_ACES, ace_marriage=True))
        == "marry AH"
    )


def test_a_claim_announces_the_aces_as_soon_as_it_must():
    cards = "AH AS AC AD TH TS TC / KH QH KS QS KC QC KD / 9C 9D 9S JS JC JH QD | TD 9H JD"
    leads = sure_leads(seat_view(table(f"{WON}, give 9H JD, contract 300", cards, **ACES), 0))
    assert [str(lead) for lead in leads][3:6] == ["play TS", "marry AH", "play AC"]


def test_only_four_nines_are_redealt_without_asking():
    assert follow(table("bid 120, pass", FOUR_ACES, preset="russian"), {}) is None
    assert follow(table(WON, POOR_TALON, preset="russian"), {}) is None


def test_a_golden_contract_is_forced_and_the_dark_bid_is_not():
    assert follow(table(golden_round="scores_stand"), {}) == "contract 120"
    assert follow(table(dark_from=0), {}) is None
    assert follow(table(dark_from=0), {"rest": "play out"}) == "look"


def test_what_can_be_ordered_in_the_dark():
    def choices(actions, seat):
        return orders.choices(seat_view(table(actions, dark_from=0), seat))

    assert choices("", 0) == {"rest": ["play out"]}
    assert choices("dark", 0) == {"rest": ["play out"], "auction": ["pass"]}
    assert choices("", 1)["auction"] == choices("look", 1)["auction"]


def test_a_silenced_player_can_order_no_bid_but_the_opening():
    match = table(silence_below=0, start={"scores": [-5, -5, 0]})
    assert [orders.choices(seat_view(match, seat))["auction"] for seat in (0, 1)] == [["bid 100"], ["pass"]]


def test_the_aces_can_be_ordered_for_the_next_lead():
    match = table(f"{WON}, contract 100, give QS QC", FOUR_ACES, ace_marriage=True)
    assert follow(match, {"lead": "marry AS"}) == "marry AS"

import random

from hypothesis import given

from games.bots.claim import sure_leads
from games.engine.cards import marriages_in
from games.engine.match import Match
from games.engine.view import seat_view
from tests.engine.chance import any_rules, play, seeded, seeds
from tests.engine.positions import WON, table

CARDS = "AH TH KH QH AS TS AC / JH 9H KS QS JS 9S 9C / TC KC QC JC TD KD QD | AD JD 9D"


def leads(match):
    found = sure_leads(seat_view(match, match.to_act))
    return found and ", ".join(map(str, found))


def test_side_winners_are_cashed_before_the_marriage():
    match = table(f"{WON}, contract 220, give JD 9D", CARDS)
    assert leads(match) == "play AH, play TH, play AC, play AD, play AS, play TS, marry KH, play QH"


def test_one_card_that_might_lose_is_enough_to_refuse():
    assert leads(table(f"{WON}, contract 220, give AD 9D", CARDS)) is None


def test_trumps_are_drawn_before_aces_are_cashed():
    cards = "AS TS KS QS AH TH AC / JH 9H KH QH JS 9S 9C / TC KC QC JC TD KD QD | AD JD 9D"
    match = table(f"{WON}, contract 160, give JD 9D, marry QS, play 9S, play JC", cards)
    assert leads(match).startswith("play AS, play AH")


def test_every_claim_holds_however_the_others_play():
    claims = []

    @seeded(300)
    @given(any_rules(), seeds)
    def check(rules, seed):
        rng = random.Random(seed)
        for match in play(Match.begin(rules), rng, deals=2)[0]:
            if match.in_play and (plan := sure_leads(seat_view(match, match.to_act))):
                claims.append(len(plan))
                seat, marriages = match.to_act, marriages_in(match.deal.hand)
                for lead in plan:
                    match, _ = match.apply(lead)
                    while match.deal.trick:
                        match, _ = match.apply(rng.choice(match.legal()))
                    assert match.deal.tricks[-1].winner == seat
                assert set(marriages) <= {one.suit for one in match.deal.marriages if one.seat == seat}

    check()
    assert sum(length >= 3 for length in claims) > 20

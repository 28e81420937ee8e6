"""The compiled game and the tables of outcomes against the engine: on random deals, and on rare ones."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from games.bots.expert import appraisal, stakes
from games.bots.expert.compiling import entry
from games.bots.expert.game import outcomes, play
from games.bots.expert.game.bits import MARRY, PER_SUIT, index, mask
from games.bots.expert.game.encoding import action_code, encode
from games.bots.expert.game.records import DEAL, HANDS
from games.bots.expert.policy import heuristic_policy, network
from games.bots.expert.worlds import imagine
from games.bots.heuristics import rule_of_thumb
from games.engine.actions import Give, Marry, Play, Redeal
from games.engine.cards import DECK, parse_cards
from games.engine.deal import Ending, Phase
from games.engine.options import read_rules
from games.engine.places import winners
from games.engine.scoring import ResultReason, is_third_bomb, score_seat
from games.engine.settlement import Note
from games.engine.talon import bomb_moment
from games.engine.view import seat_view
from tests.bots.matches import play_match
from tests.engine import chance, rare
from tests.engine.chance import any_rules, near_the_end, seeded, seeds
from tests.engine.positions import FOUR_ACES, WON, after, table, written


@entry
def walk(at_stake, deal, talon, actions, contract):
    """Whose turn it is, what is legal and the ceiling before each action; then each player's outcome."""
    position, rules = at_stake.position, at_stake.position.rules
    play.begin(deal, position.declarer, contract, talon)
    seen = []
    for action in actions:
        seen.append((deal.turn, play.legal(rules, deal), play.ceiling(rules, deal.hand[deal.turn])))
        play.apply(rules, deal, action)
    places = []
    for player in range(len(position.players)):
        own = position.volunteered >> player & 1
        places.append(outcomes.look_up(at_stake.tables, position, deal, position.bid, contract, player, own))
    worth = stakes.worth(at_stake, deal, position.bid, contract, position.volunteered)
    may_redeal = play.is_weak_talon(rules, talon) and position.bid <= rules.talon_redeal_up_to
    return seen, places, play.is_over(deal), worth, may_redeal


def numbered(match):
    """The seats, in the order of the compiled code's players."""
    return sorted(range(match.rules.players), key=match.deal.sits_out)


def random_deal(rules, seed):
    rng = random.Random(seed)
    positions, record = chance.play(near_the_end(rules, rng), rng, deals=1)
    return positions[1:], record.deals[0].actions


def check_against_the_engine(positions, actions):
    end, seats, rules = positions[-1], numbered(positions[-1]), positions[-1].rules
    taken = next(match for match in positions if match.deal.talon_taken is not None)
    # The last position before the first card, which knows of a contract that is then written off.
    ready = [match for match in positions[:-1] if bomb_moment(match.deal)][-1]
    view = seat_view(ready, taken.to_act)
    at_stake = stakes.stakes_of(view, encode(view), for_the_match=1.0)
    deal = np.zeros(1, DEAL)[0]
    for player, seat in enumerate(seats[:HANDS]):
        deal["hand"][player] = mask(taken.deal.hands[seat])

    codes, expected = [], []
    for match, action in zip(positions, actions, strict=False):
        player, hand = seats.index(match.to_act), set(match.deal.hand)
        if isinstance(action, Give):
            gifts = mask({card for a in match.legal() if isinstance(a, Give) for card in (a.first, a.second)})
            codes += [index(action.first), index(action.second)]
            expected.append((player, gifts, rules.ceiling(hand)))
            expected.append((player, gifts & ~mask([action.first]), rules.ceiling(hand - {action.first})))
        elif isinstance(action, Play | Marry):
            codes.append(action_code(action))
            legal = sum(1 << action_code(a) for a in match.legal() if isinstance(a, Play | Marry))
            expected.append((player, legal, rules.ceiling(hand)))

    bombed, talon = end.deal.ending is Ending.BOMBED, mask(end.deal.dealt.talons[end.deal.talon_taken])
    contract = outcomes.BOMBED if bombed else end.deal.contract or end.deal.bid
    seen, places, over, worth, may_redeal = walk(at_stake, deal, talon, np.array(codes, np.int64), contract)
    assert seen == expected
    assert (may_redeal and not end.deal.doubled) == (Redeal() in taken.legal())
    assert over == (end.deal.ending is Ending.PLAYED)
    if end.deal.ending is Ending.REDEALT:
        assert actions[-1] == Redeal() or (deal["redealt"], worth) == (1, 0)
        return
    assert not deal["redealt"]

    used, won = taken.standings[view.seat].bombs, winners(end.last_result)
    for seat, place, prospect in zip(seats, places, at_stake.after, strict=True):
        _, outcome, _ = score_seat(
            rules, end.deal, seat, first_bomb=used == 0, third_bomb=is_third_bomb(used)
        )
        assert outcomes.tabulate(rules, view.golden)[0][place] == outcome
        assert (prospect["claim"] > 0) == (Note.FINISHED in end.last_result.entries[seat].notes)
        distance = stakes._distance(
            rules, end.standings[seat], at_stake.deals_left, (seat - taken.dealer - 2) % rules.players
        )
        assert prospect["distance"] == (0 if seat in won else distance)
    if won:
        assert worth >= 0 if view.seat in won else worth <= 0


@seeded(400)
@given(any_rules(), seeds)
def test_it_plays_and_scores_as_the_engine_does(rules, seed):
    positions, actions = random_deal(rules, seed)
    if positions[-1].deal.talon_taken is not None:
        check_against_the_engine(positions, actions)


def checked(record):
    """The match after the record's one deal."""
    [deal] = record.deals
    positions = [record.start.deal_cards(deal.layout)]
    for action in deal.actions:
        positions.append(positions[-1].apply(action)[0])
    check_against_the_engine(positions, deal.actions)
    return positions[-1]


def test_it_does_so_for_every_reason_of_scoring():
    reached = set()
    for record, _, _ in rare.CASES + rare.AGREED:
        reached.update(*map(rare.reasons, checked(record).last_result.entries))
    assert reached == {*ResultReason, *Note}


@pytest.mark.parametrize("first_lead", [False, True])
def test_it_does_so_for_the_ace_marriage(first_lead):
    setup = {"ace_marriage": True, "max_bid": 500, "marriage_on_first_lead": first_lead}
    actions = [WON, "contract 300, give QS QC", "marry QH" if first_lead else "play QH"]
    actions.append("play TH, play JH, play QD, play 9D, play KD, marry AS")
    match = table(", ".join(actions), FOUR_ACES, **setup)
    while match.in_play:
        actions.append(str(match.legal()[0]))
        match = after(match, actions[-1])
    assert (
        None in checked(written(", ".join(actions), FOUR_ACES, **setup)).last_result.entries[0].haul.marriages
    )


def test_it_does_so_for_a_gifted_fourth_nine_and_imagines_none_that_was_not_redealt():
    gifts = f"{WON}, contract 100, give QS 9H"
    assert checked(written(gifts, FOUR_ACES, redeal_gifted_nines=True)).deal.ending is Ending.REDEALT
    nines = mask(parse_cards("9H 9D 9C 9S"))
    cards = "AH AS AC AD KH QH 9H / TH TS TC TD KS KC 9D / 9C QD 9S JS JC JH JD | KD QS QC"
    for redeals in (False, True):
        worlds, _ = worlds_of(table(gifts, cards, redeal_gifted_nines=redeals), reads=False)
        assert (worlds["hand"][:, 2] & nines == nines).any() != redeals


@entry
def by_thumb(rules, deal):
    return heuristic_policy.choose(rules, deal, play.legal(rules, deal))


@pytest.mark.parametrize(("preset", "players"), [("classic", 3), ("polish", 2)])
def test_the_yardsticks_policy_plays_nearly_always_as_the_medium_bot(preset, players):
    same = []

    def choose(view):
        action = rule_of_thumb.choose(view)
        if isinstance(action, Play | Marry) and len(view.legal) > 1:
            mind, position = network.brain(), encode(view)
            worlds, _ = imagine(mind, position, 1, False, np.random.default_rng(0))
            chosen = by_thumb(position.rules, worlds[0])
            # Equal ranks in different suits are often tied, and the two break ties differently.
            same.append(
                (chosen % PER_SUIT, chosen >= MARRY) == (action.card.strength, isinstance(action, Marry))
            )
        return action

    play_match(read_rules({"preset": preset, "players": players, "deal_limit": 30}), [choose] * players, "")
    assert sum(same) / len(same) > 0.9


def test_the_yardstick_plays_out_by_that_policy():
    view = seat_view(table(f"{WON}, contract 140, give 9S 9C"), 0)
    efforts = [appraisal.Effort(by_thumb=on, races=False) for on in (False, True)]
    learned, plain = (appraisal.appraise(view, 0, effort) for effort in efforts)
    assert learned.worth(view.legal[0]) != plain.worth(view.legal[0])


def worlds_of(match, wanted=300, reads=True):
    position = encode(seat_view(match, match.to_act))
    return imagine(network.brain(), position, wanted, reads, np.random.default_rng(0))


@seeded(80)
@given(any_rules(), seeds)
def test_every_world_is_one_that_could_be_and_late_on_the_true_one_is_among_them(rules, seed):
    positions, actions = random_deal(rules, seed)
    for step, match in enumerate(positions[:-1]):
        if match.phase is Phase.TALON:
            continue
        deal, seats = match.deal, numbered(match)[:3]
        late = len(deal.hand) <= 2 and rules.players > 2
        worlds, weights = worlds_of(match, 2000 if late else 20, reads=not late)
        assert len(worlds) > 0
        assert (weights > 0).all()
        imagined = {tuple(hands) for hands in worlds["hand"][:, : len(seats)].tolist()}
        assert not late or tuple(mask(deal.hands[seat]) for seat in seats) in imagined
        gone = mask(chance.played_cards(deal))
        for hands in imagined:
            assert match.phase is Phase.DARK or hands[seats.index(match.to_act)] == mask(deal.hand)
            assert [hand.bit_count() for hand in hands] == [len(deal.hands[seat]) for seat in seats]
            assert (sum(hands) + gone).bit_count() == sum(map(len, deal.hands)) + gone.bit_count()
        for hands in list(imagined)[:5]:
            for earlier, action in zip(positions[:step], actions, strict=False):
                if earlier.phase is Phase.PLAY:
                    assert action in legal_if(earlier, deal, hands[seats.index(earlier.to_act)])


def legal_if(earlier, deal, hand):
    """What the seat to act could have done then, if it holds this hand now."""
    seat = earlier.to_act
    since = set(earlier.deal.hand) - set(deal.hands[seat])
    held = tuple(card for card in DECK if card in since or hand >> index(card) & 1)
    hands = tuple(held if other == seat else cards for other, cards in enumerate(earlier.deal.hands))
    return replace(earlier, deal=replace(earlier.deal, hands=hands)).legal()


def chance_of(match, player, cards, reads=True):
    worlds, weights = worlds_of(match, 3000, reads)
    wanted = mask(parse_cards(cards))
    return weights[worlds["hand"][:, player] & wanted == wanted].sum() / weights.sum()


def test_a_bid_over_120_shows_a_marriage():
    assert chance_of(table("bid 205"), 0, "KH QH") > 0.6
    worlds, _ = worlds_of(table("bid 125"), reads=False)
    marriages = [mask(parse_cards(f"K{suit} Q{suit}")) for suit in "HDCS"]
    assert all(any(hand & pair == pair for pair in marriages) for hand in worlds["hand"][:, 0])


def test_a_pass_makes_a_marriage_less_likely():
    match = table("bid 100, pass")
    assert chance_of(match, 1, "KH QH") < chance_of(match, 1, "KH QH", reads=False) / 2


def test_the_stand_ins_pass_for_a_forfeited_seat_says_nothing():
    match = table("bid 100, pass")
    assert chance_of(replace(match, forfeits=(1,)), 1, "KH QH") > 2 * chance_of(match, 1, "KH QH")


def test_the_contract_tells_of_a_marriage_even_where_the_rules_do_not_ask_for_one():
    def chance(contract):
        match = table(f"{WON}, contract {contract}, give 9S 9C, play AS", bid_cap="none")
        worlds, weights = worlds_of(match, 3000)
        pairs = [mask(parse_cards(f"K{suit} Q{suit}")) for suit in "HDCS"]
        return np.average(
            np.any([worlds["hand"][:, 0] & pair == pair for pair in pairs], axis=0), weights=weights
        )

    assert chance(180) > 0.95
    assert chance(100) < 0.7


def test_the_shown_talon_is_with_the_declarer_but_for_one_gift():
    worlds, _ = worlds_of(table(f"{WON}, contract 100, give 9S 9C, play AH"))
    talon = mask(parse_cards("QC QD JD"))
    assert {int(hand & talon).bit_count() for hand in worlds["hand"][:, 0]} == {2, 3}

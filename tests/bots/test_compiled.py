"""The compiled game against the engine, on random deals under random rules."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from games.bots import rule_of_thumb
from games.bots.expert import layout as at
from games.bots.expert import network, play, settling
from games.bots.expert.compiling import entry
from games.bots.expert.encoding import action_code, encode, index, mask
from games.bots.expert.worlds import imagine
from games.engine.actions import Give, Marry, Play
from games.engine.cards import DECK, parse_cards
from games.engine.deal import Ending, Phase
from games.engine.options import read_rules
from games.engine.settlement import Note
from games.engine.view import seat_view
from tests.bots.matches import play_match
from tests.engine import chance
from tests.engine.chance import any_rules, near_the_end, seeded, seeds
from tests.engine.positions import WON, table


@entry
def walk(rules, players, deal, declarer, talon, actions, contract):
    """Whose turn it is and what is legal before each action; then the standings, and who has finished."""
    play.begin(deal, declarer, contract, talon)
    seen, after = np.zeros((len(actions), 2), np.int64), players.copy()
    for step in range(len(actions)):
        seen[step, 0], seen[step, 1] = deal[at.TURN], play.legal(rules, deal)
        play.apply(rules, deal, actions[step])
    finished = settling.settle(rules, players, deal, contract, settling.volunteers(rules, players), after)
    return seen, after, finished, play.is_over(deal)


def numbered(match):
    """The seats, in the order of the compiled code's players."""
    return sorted(range(match.rules.players), key=match.deal.sits_out)


def random_deal(rules, seed):
    rng = random.Random(seed)
    positions, record = chance.play(near_the_end(rules, rng), rng, deals=1)
    return positions[1:], record.deals[0].actions


@seeded(400)
@given(any_rules(), seeds)
def test_it_plays_and_scores_as_the_engine_does(rules, seed):
    positions, actions = random_deal(rules, seed)
    end, seats = positions[-1], numbered(positions[-1])
    if end.deal.ending is Ending.REDEALT:
        return
    taken = next(match for match in positions if match.deal.talon_taken is not None)
    known = encode(seat_view(taken, taken.to_act))
    deal = np.zeros(at.DEAL_SIZE, np.int64)
    for player, seat in enumerate(seats[:3]):
        deal[at.HAND + player] = mask(taken.deal.hands[seat])

    codes, expected = [], []
    for match, action in zip(positions, actions, strict=False):
        player = seats.index(match.to_act)
        if isinstance(action, Give):
            gifts = mask({card for a in match.legal() if isinstance(a, Give) for card in (a.first, a.second)})
            codes += [index(action.first), index(action.second)]
            expected += [[player, gifts], [player, gifts & ~mask([action.first])]]
        elif isinstance(action, Play | Marry):
            codes.append(action_code(action))
            legal = sum(1 << action_code(a) for a in match.legal() if isinstance(a, Play | Marry))
            expected.append([player, legal])

    bombed = end.deal.ending is Ending.BOMBED
    seen, after, finished, over = walk(
        known.rules,
        known.players,
        deal,
        seats.index(end.deal.declarer),
        mask(end.deal.dealt.talons[end.deal.talon_taken]),
        np.array(codes, np.int64),
        at.BOMBED if bombed else end.deal.contract,
    )
    entries = [end.last_result.entries[seat] for seat in seats]
    assert seen.tolist() == expected
    assert over != bombed
    assert after[:, :4].tolist() == [
        [e.standing.score, e.standing.bolts, e.standing.barrel_tries, e.standing.bombs] for e in entries
    ]
    assert finished == sum(1 << player for player, e in enumerate(entries) if Note.FINISHED in e.notes)


@entry
def by_thumb(mind, rules, deal):
    return network.best_action(mind, rules, deal)


@pytest.mark.parametrize(("preset", "players"), [("classic", 3), ("polish", 2)])
def test_the_yardsticks_policy_plays_nearly_always_as_the_medium_bot(preset, players):
    same = []

    def choose(view):
        action = rule_of_thumb.choose(view)
        if isinstance(action, Play | Marry) and len(view.legal) > 1:
            mind, position = network.brain(by_thumb=True), encode(view)
            worlds, _ = imagine(mind, position, 1, False, np.random.default_rng(0))
            chosen = by_thumb(mind, position.rules, worlds[0])
            # Equal ranks in different suits are often tied, and the two break ties differently.
            same.append((chosen % 6, chosen // 24) == (action_code(action) % 6, action_code(action) // 24))
        return action

    play_match(read_rules({"preset": preset, "players": players, "deal_limit": 30}), [choose] * players, "")
    assert sum(same) / len(same) > 0.9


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
        imagined = {tuple(hands) for hands in worlds[:, : len(seats)].tolist()}
        assert not late or tuple(mask(deal.hands[seat]) for seat in seats) in imagined
        gone = mask(chance.played_cards(deal))
        for hands in imagined:
            assert hands[seats.index(match.to_act)] == mask(deal.hand)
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
    return weights[worlds[:, at.HAND + player] & wanted == wanted].sum() / weights.sum()


def test_a_bid_over_120_shows_a_marriage():
    assert chance_of(table("bid 205"), 0, "KH QH") > 0.6
    worlds, _ = worlds_of(table("bid 125"), reads=False)
    marriages = [mask(parse_cards(f"K{suit} Q{suit}")) for suit in "HDCS"]
    assert all(any(hand & pair == pair for pair in marriages) for hand in worlds[:, at.HAND])


def test_a_pass_makes_a_marriage_less_likely():
    match = table("bid 100, pass")
    assert chance_of(match, 1, "KH QH") < chance_of(match, 1, "KH QH", reads=False) / 2


def test_the_shown_talon_is_with_the_declarer_but_for_one_gift():
    worlds, _ = worlds_of(table(f"{WON}, contract 100, give 9S 9C, play AH"))
    talon = mask(parse_cards("QC QD JD"))
    assert {int(hand & talon).bit_count() for hand in worlds[:, at.HAND]} == {2, 3}

"""Reshuffle what a viewer may not know, and every byte that they are sent stays the same."""

import random
from dataclasses import replace

import pytest

from games.engine.deal import Layout
from games.engine.shuffle import commitment
from games.table.socket.state import states
from tests.cast import fresh, friends_match, move, text


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_state_tells_nothing_of_the_other_hands(time, ala, borys, players):
    table = friends_match(ala, borys, players=players)
    move(table)
    table = fresh(table)
    seats, match = list(table.seats.all()), table.load_match()
    deal = match.deal
    hidden = [card for pile in (*deal.hands[1:], *deal.dealt.talons) for card in pile]
    random.Random(1).shuffle(hidden)
    piles = [tuple(hidden.pop() for _ in pile) for pile in (*deal.hands[1:], *deal.dealt.talons)]
    layout = Layout((deal.hands[0], *piles[: players - 1]), tuple(piles[players - 1 :])).in_order()
    other = replace(match, deal=replace(deal, dealt=layout, hands=layout.hands))

    real, reshuffled = states(table, seats, match), states(table, seats, other)
    own, theirs = str(ala.user.pk), str(borys.user.pk)
    assert real["players"][own] == reshuffled["players"][own]
    assert real["spectator"] == reshuffled["spectator"]
    assert real["players"][theirs] != reshuffled["players"][theirs]
    assert commitment(table.secret) in real["spectator"]
    assert table.secret not in str(real) + text(ala.get(table.get_absolute_url()))

import hashlib
import hmac
import random
from collections import Counter

import pytest

from games.engine.errors import RecordError
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.record import write_record
from games.engine.shuffle import below, commitment, next_layout, shuffled
from tests.engine.chance import play
from tests.engine.positions import replayed

SECRET = "0123456789abcdef" * 4


def independently(secret, number):
    deck = [rank + suit for suit in "HCDS" for rank in "ATKQJ9"]
    blocks = [hmac.new(secret.encode(), b"%d:%d" % (number, block), hashlib.sha256) for block in range(9)]
    stream = list(b"".join(block.digest() for block in blocks))
    for size in range(24, 1, -1):
        while (byte := stream.pop(0)) >= 256 // size * size:
            pass
        deck[size - 1], deck[byte % size] = deck[byte % size], deck[size - 1]
    return deck


@pytest.fixture
def data():
    return write_record(play(Match.begin(read_rules({})), random.Random(1), 3)[1])


def test_the_known_vector():
    assert commitment(SECRET) == "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e"
    expected = "AC AS QH 9S 9H KD QS KH QD TH TC TD JS JH 9D JC AD KC TS KS 9C AH QC JD"
    assert " ".join(shuffled(SECRET, 1)) == " ".join(independently(SECRET, 1)) == expected


def test_an_independent_implementation_agrees():
    assert all(shuffled(SECRET, number) == independently(SECRET, number) for number in range(1, 500))


@pytest.mark.parametrize("bound", range(2, 25))
def test_no_modulo_bias(bound):
    # Give it each byte in turn: those that it keeps must fall evenly on the outcomes.
    kept = Counter()
    for byte in range(256):
        stream = iter([byte, 0])
        outcome = below(bound, stream)
        kept[outcome] += len(list(stream))
    assert kept == dict.fromkeys(range(bound), 256 // bound)


def test_the_deck_is_cut_by_seat_past_a_dealer_who_sits_out():
    deck = shuffled(SECRET, 1)
    match = Match(read_rules({"players": 4}), (), dealer=1)
    layout = next_layout(match, SECRET)
    piles = [deck[:7], [], deck[7:14], deck[14:21], deck[21:]]
    assert [*map(set, layout.hands + layout.talons)] == [*map(set, piles)]


def test_a_redeal_gets_the_next_number():
    match = Match.begin(read_rules({"preset": "polish", "players": 2}))
    secrets = (str(number) for number in range(1000))
    secret = next(s for s in secrets if sum("9" in card for card in shuffled(s, 1)[:10]) == 4)
    match = match.deal_cards(next_layout(match, secret))
    match, _ = match.apply(match.legal()[-1])
    assert set(next_layout(match, secret).hands[0]) == set(shuffled(secret, 2)[:10])


def test_the_order_within_a_hand_is_free_and_the_match_need_not_be_over(data):
    first = data["deals"][0]
    first["hands"] = [" ".join(reversed(hand.split())) for hand in first["hands"]]
    data["shuffle"]["commitment"] = data["shuffle"]["commitment"].upper()
    match = replayed(data).match
    assert (match.deals_dealt, match.over) == (3, False)


def test_swapped_hands_are_refused_once_there_is_a_secret(data):
    data["deals"][2]["hands"].reverse()
    data["deals"][2]["actions"] = []
    with pytest.raises(RecordError, match=r"^deal 3: the hand of seat 0 does not match the shuffle"):
        replayed(data)
    del data["shuffle"]["secret"]
    assert replayed(data).match.deals_dealt == 3


def test_a_dropped_deal_is_refused(data):
    del data["deals"][0]
    with pytest.raises(RecordError, match=r"^deal 1: .* does not match the shuffle"):
        replayed(data)


def test_another_secret_is_refused(data):
    data["shuffle"]["secret"] = SECRET
    with pytest.raises(RecordError, match=r"^shuffle: the secret does not match the commitment"):
        replayed(data)
    data["shuffle"]["commitment"] = commitment(SECRET)
    with pytest.raises(RecordError, match=r"^deal 1: .* does not match the shuffle"):
        replayed(data)

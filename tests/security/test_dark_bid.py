"""One table is played again and again with the opener's cards reshuffled. They are sent the same bytes."""

import random
from dataclasses import replace

import pytest
from django.core import mail
from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from accounts.notices import mail as notices
from games.engine.actions import parse_action
from games.engine.cards import DECK, parse_cards
from games.engine.deal import Layout
from games.engine.options import PRESETS
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.table.actions import moves
from games.table.deal_source import DealSource
from games.table.socket.messages import encode
from games.table.socket.state import own_orders, states
from tests.cast import do, fresh, open_table
from tests.security.test_leaks import TOKENS

pytestmark = pytest.mark.sqlite_only("what is said, not stored")

# The others keep a marriage each, or a forced pass would end the auction at once.
KEPT = parse_cards("KH QH"), parse_cards("KS QS")
# Each would change something for a player who saw it: an automatic redeal, the ceiling, the orders.
HANDS = ["9H 9S 9C 9D JH JS JC", "AH AS AC AD TH KC QC", "KD QD KC QC AD TD 9H", "9H 9S JD JH JS JC QC"]
TRIED = ["redeal", "bid 100", "bid 300", "play AH", "marry AH", "play 9H", "bomb", "pass"]
ORDERS = [("auction", "bid 125"), ("auction", "bid 300"), ("H", "play 9H"), ("lead", "marry AH")]


def layout(hand):
    own = parse_cards(hand)
    rest = [card for card in DECK if card not in (*own, *KEPT[0], *KEPT[1])]
    random.Random(hand).shuffle(rest)
    return Layout((own, (*KEPT[0], *rest[:5]), (*KEPT[1], *rest[5:10])), (tuple(rest[10:]),))


def refusal(table, command, person, *arguments):
    with pytest.raises(RefusedError) as caught:
        do(table, command, person, *arguments)
    return caught.value.code, str(caught.value.message)


def state(person, table):
    table = fresh(table)
    return states(table, list(table.seats.all()), table.load_match())["players"][str(person.user.pk)]


def all_sent(person, table):
    table = fresh(table)
    match, here = table.load_match(), table.get_absolute_url()
    paths = [
        "",
        "story/",
        "sheet.json",
        "record.json",
        "review/",
        "deals/1/",
        f"hint/?version={table.version}",
    ]
    pages = {
        path: person.get(path).text for path in (*(here + path for path in paths), "/games/", "/notices/")
    }
    letters = [letter.subject + letter.body for letter in mail.outbox if letter.to == [person.user.email]]
    return {path: TOKENS.sub("", page) for path, page in pages.items()} | {
        "state": state(person, table),
        "orders": encode(own_orders(table, person.seat(table), seat_view(match, 0))),
        "mail": TOKENS.sub("", "".join(letters)),
        "refused moves": [
            refusal(table, moves.act, person, table.version, parse_action(one)) for one in TRIED
        ],
        "refused claim": refusal(table, moves.claim, person, table.version),
        "refused orders": [refusal(table, moves.order, person, 1, *order) for order in ORDERS],
    }


def act(table, person, action):
    do(table, moves.act, person, fresh(table).version, parse_action(action))


@pytest.fixture
def with_each_hand(time, settings, monkeypatch):
    settings.RATE_LIMITS = False
    monkeypatch.setitem(
        PRESETS, "classic", replace(PRESETS["russian_full"], dark_from=0, golden_round="none")
    )

    def with_each_hand(play):
        for hand in HANDS:
            monkeypatch.setattr(DealSource, "next_layout", lambda *_, hand=hand: layout(hand))
            with transaction.atomic():
                cache.clear()
                mail.outbox.clear()
                began = timezone.now()
                yield play()
                time.machine.move_to(began, tick=False)
                transaction.set_rollback(True)

    return lambda play: list(with_each_hand(play))


def test_nothing_sent_to_a_dark_bidder_depends_on_their_cards(with_each_hand, time, ala, borys, cezary):
    table = open_table(ala, pace="days")

    def play():
        for friend in (borys, cezary):
            friend.post(f"/tables/{table.id}/sit/")
        ala.post(f"/tables/{table.id}/start/")
        assert fresh(table).plays_forced
        time.passes(minutes=16)
        notices.send_due()
        blind = [all_sent(ala, table)]
        act(table, ala, "dark")
        do(table, moves.order, ala, 1, "auction", "pass")
        do(table, moves.order, ala, 1, "rest", "play out")
        blind.append(all_sent(ala, table))
        act(table, borys, "pass")
        blind.append(all_sent(ala, table))
        act(table, cezary, "bid 125")
        return blind, ala.get(f"/tables/{table.id}/story/").text, state(ala, table)

    (first, story, _), *others = played = with_each_hand(play)
    assert all(blind == first for blind, _, _ in others)
    assert first[0]["mail"]
    assert "in the dark" in story
    assert len({seen for _, _, seen in played}) == len(HANDS)  # an overcall ends it


def test_nor_does_a_hint(with_each_hand, expert, ala):
    def play():
        here = ala.post("/play/").url
        return ala.get(f"{here}hint/?version={ala.user.seats.get().table.version}").json()

    first, *others = with_each_hand(play)
    assert first["action"] in ("look", "dark")
    assert others == [first] * len(others)

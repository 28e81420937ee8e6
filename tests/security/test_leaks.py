"""All that a seat is sent during a match is recorded, and searched for cards that it may not know.

This finds a card that is named. `tests/table/test_secrets.py` finds one that could be worked out.
"""

import json
import random
import re
from dataclasses import dataclass, replace
from itertools import count

import pytest
from django.core import mail
from django.test import Client

from accounts.notices import mail as notices
from games.engine import view as engine_view
from games.engine.cards import DECK
from games.engine.options import PRESETS
from games.table.models import Status
from games.table.storage import history
from games.templatetags.cards import card_name
from tests.cast import fresh, friends_match, table_of
from tests.engine.chance import played_cards
from tests.security.world import open_sockets

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite_only("what is said, not stored")]

NEW_DEAL = "New cards are dealt"
# Random text, which may spell a card by chance.
TOKENS = re.compile(r'name="csrfmiddlewaretoken" value="\w+"|/unsubscribe/[^/]+/|csrftoken=\w+')


def cards_in(text):
    """In notation, which is also how a picture is asked for, or in words."""
    spellings = {card_name(card): card for card in DECK}
    found = re.findall(rf"\b[9JQKTA][HCDS]\b|{'|'.join(spellings)}", TOKENS.sub("", text))
    return [spellings.get(one, one) for one in found]


def known_to(seat, match):
    """Worked out from the rules of the game, and not by the code under test."""
    deal, rules = match.deal, match.rules
    if deal.ending == "redealt":
        return set(DECK)
    known = set(played_cards(deal))
    shown = {"always": True, "above_minimum": deal.bid > rules.min_bid, "never": False}[rules.talon_shown]
    if deal.talon_taken is not None and (shown or seat == deal.declarer):
        known |= set(deal.dealt.talons[deal.talon_taken])
    if seat is not None:
        known |= {*deal.dealt.hands[seat], *(gift.card for gift in deal.gifts if gift.to == seat)}
    return known


@dataclass(frozen=True)
class Sent:
    seat: int | None
    version: int
    source: str
    text: str


class Recording:
    """Plays a match through its sockets. `browsers` are by seat, with None for a spectator's."""

    def __init__(self, time, table, browsers, connect):
        self.time, self.table, self.browsers = time, table, browsers
        self.sockets = {seat: connect(one, f"/ws/tables/{table.id}/") for seat, one in browsers.items()}
        self.views, self.versions, self.sent, self.past = {}, dict.fromkeys(browsers, -1), [], {}
        self.rng = random.Random(table.load_match().rules.players)

    def play(self, hints=False):
        """Up to the last card. Pages are read at each new phase, and now and then between."""
        phase = None
        for step in count():
            self.catch_up()
            if self.table.status != Status.PLAYING:
                return
            match = self.table.load_match()
            new_phase, phase = match.phase != phase, match.phase
            if new_phase or step % 20 == 0:
                # The talon is taken and the gifts are given by the first lead, so all is read then.
                self.read_pages(match, every_page=new_phase and phase in ("play", "deal"))
            if new_phase and phase == "play" and match.deals_dealt == 2:  # it takes seconds, so only here
                self.sockets[0].until(lambda message: message["type"] == "heartbeat")
            if match.to_act in self.views and self.views[match.to_act]["legal"]:
                self.act(match.to_act, hints)
            else:
                self.time.passes(seconds=10)

    def catch_up(self):
        self.table = fresh(self.table)
        for seat, socket in self.sockets.items():
            while self.versions[seat] < self.table.version:
                state = socket.until(lambda message: message["type"] == "state")
                self.views[seat], self.versions[seat] = state["view"], state["version"]

    def act(self, seat, hints):
        socket, legal, version = self.sockets[seat], self.views[seat]["legal"], self.table.version
        if hints and self.rng.random() < 0.4:
            assert '"action"' in self.fetch(seat, f"/tables/{self.table.id}/hint/?version={version}")
        # Modest, so that no deal is thrown in, and the auction sometimes ends at the minimum.
        action = "pass" if "pass" in legal and self.rng.random() < 0.7 else legal[0]
        if self.rng.random() < 0.2:
            assert socket.refusal_of({"type": "act", "version": version, "action": "talon 3"})
        socket.send({"type": "act", "version": version, "action": action})
        state = socket.until(lambda message: message["type"] == "state")
        self.views[seat], self.versions[seat] = state["view"], state["version"]

    def read_pages(self, match, every_page):
        here, number = self.table.get_absolute_url(), self.table.sheet.count() + 1
        current, past = [f"{here}sheet.json"], [f"{here}record.json"]
        if every_page:
            current += [here, f"{here}deals/{number}/", "/games/", "/notices/"]
            past += [f"{here}review/", *([f"{here}deals/1/?step=9"] if number > 1 else [])]
        if match.to_act is not None and match.to_act in self.browsers:  # a bot would move meanwhile
            self.time.passes(minutes=16)
            notices.send_due()
        for seat, browser in self.browsers.items():
            for path in current:
                self.fetch(seat, path)
            self.keep(seat, "story", self.get(seat, f"{here}story/").rpartition(NEW_DEAL)[2])
            # These show finished deals with all cards open. A new deal must add nothing to them.
            for path in past:
                text = self.get(seat, path)
                if not match.in_play:
                    self.past[seat, path] = cards_in(text)
                assert cards_in(text) == self.past.get((seat, path), []), path
            for letter in mail.outbox:
                if seat is not None and letter.to == [browser.user.email]:
                    self.keep(seat, "mail", f"{letter.subject} {letter.body} {letter.alternatives}")
        mail.outbox.clear()
        assert fresh(self.table).version == self.table.version

    def get(self, seat, path):
        response = self.browsers[seat].get(path)
        text = f"{response.serialize_headers().decode()}\n{response.text}"
        assert self.table.secret not in text, f"the secret is in {path}"
        return text

    def fetch(self, seat, path):
        return self.keep(seat, path, self.get(seat, path))

    def keep(self, seat, source, text):
        self.sent.append(Sent(seat, self.table.version, source, text))
        return text

    def frames(self):
        for seat, socket in self.sockets.items():
            version = None
            for frame in socket.frames:
                message = json.loads(frame)
                version = message["version"] if message["type"] == "state" else version
                yield Sent(seat, version, message["type"], frame)

    def leaks(self):
        """Where a seat was told too much."""
        table = fresh(self.table)
        matches = {move.version: match for move, match in history.walk(table)}
        found = set()
        for sent in (*self.sent, *self.frames()):
            match = matches[max(version for version in matches if version <= sent.version)]
            unknown = set(cards_in(sent.text.replace(table.id, ""))) - known_to(sent.seat, match)
            if unknown or (table.secret in sent.text and not match.over):
                found.add(sent.source)
        return found


@pytest.fixture
def record(time, settings, monkeypatch, ala, borys):
    settings.RATE_LIMITS = False

    def record(players, talon, deals=1, bots=False):
        """Two people and a spectator, with bots in the other seats; or one person alone with bots."""
        monkeypatch.setitem(
            PRESETS, "classic", replace(PRESETS["classic"], talon_shown=talon, deal_limit=deals)
        )
        monkeypatch.setattr("games.lobby.forms._lengths", lambda *_: [(deals, "")])
        if bots:
            table, browsers = table_of(ala.post("/play/", {"players": players, "level": "easy"})), {0: ala}
        else:
            table = friends_match(ala, borys, players=players, pace="days", forced="never", deals=deals)
            browsers = {0: ala, 1: borys, None: Client()}
        assert (table.rules["talon_shown"], table.rules["deal_limit"]) == (talon, deals)
        with open_sockets() as connect:
            recording = Recording(time, table, browsers, connect)
            recording.play(hints=bots)
        return recording

    return record


@pytest.mark.parametrize(
    ("players", "talon", "deals"),
    [(2, "never", 1), (2, "always", 1), (3, "never", 2), (3, "always", 1), (4, "never", 1), (4, "always", 1)],
)
def test_no_seat_is_sent_a_card_that_it_may_not_know(record, players, talon, deals):
    recording = record(players, talon, deals)
    assert recording.leaks() == set()
    assert any(sent.source == "mail" for sent in recording.sent)
    assert any(sent.source == "story" and cards_in(sent.text) for sent in recording.sent)


def test_nor_in_a_hint(record, expert):
    recording = record(3, "above_minimum", bots=True)
    assert recording.leaks() == set()
    assert any("hint" in sent.source and cards_in(sent.text) for sent in recording.sent)


def test_a_planted_leak_is_found(record, monkeypatch):
    monkeypatch.setattr(engine_view.talon, "is_shown", lambda rules, deal: True)
    recording = record(3, "never")
    recording.sent.append(Sent(0, recording.sent[0].version, "the secret", recording.table.secret))
    assert recording.leaks() == {"state", "story", "the secret"}

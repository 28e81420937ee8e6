"""Every message of the table's socket, sent by everybody. One that is not in the table fails the test."""

import msgspec
import pytest

from games.engine.view import seat_view
from games.lobby.rooms import seating
from games.lobby.rooms.starting import Visitor
from games.lobby.terms import Terms
from games.table.chat import writing
from games.table.chat.models import ChatLine
from games.table.models import Mover, Table
from games.table.socket import protocol
from tests.cast import fresh
from tests.security.world import ROLES, cast, everything, open_sockets

pytestmark = pytest.mark.django_db(transaction=True)

# An error's code; `done` if any row of the database has changed; or else `ignored`.
#            stranger  guest    spectator other seat    suspended owner
ON_TURN = "  no_seat   no_seat  no_seat   not_your_turn no_seat   done"
BY_SEATS = " no_seat   no_seat  no_seat   done          no_seat   done"
BY_PLAYERS = "read_only done    done      done          read_only done"
EXPECTED = {
    "act": ON_TURN,
    "claim": "no_seat no_seat no_seat not_your_turn no_seat not_sure",
    "order": "no_seat no_seat no_seat done no_seat bad_order",  # the opener may not order a pass
    "seen": "ignored ignored ignored done ignored done",
    "take_seat_back": "no_seat no_seat no_seat done no_seat ignored",
    "pause": BY_SEATS,
    "resume": BY_SEATS,
    "hand_to_bot": BY_SEATS,
    "call_off": BY_SEATS,
    "speed": "no_seat no_seat no_seat not_alone no_seat not_alone",
    "skip": "no_seat no_seat no_seat not_alone no_seat not_alone",
    "next_deal": "no_seat no_seat no_seat ignored no_seat ignored",  # this one is not over
    "automatic": BY_SEATS,
    "chat": BY_PLAYERS,
    "mute": BY_PLAYERS,
    "report": BY_PLAYERS,
}


def test_every_message_is_in_the_table():
    kinds = [
        one for one in vars(protocol).values() if isinstance(one, type) and issubclass(one, msgspec.Struct)
    ]
    assert {kind.__struct_config__.tag for kind in kinds} == EXPECTED.keys()


@pytest.mark.sqlite_only("who is let in")
def test_each_message_serves_whom_it_should_and_refusals_change_nothing(time, settings, ala, borys, cezary):
    settings.RATE_LIMITS = False
    people = cast(ala, borys)

    def set_table(kind):
        """The owner is to act. The third seat has said a word, and has gone."""
        table = seating.open_table(Visitor(ala.user, ""), Terms.of("classic", "days"), public=False)
        for friend in (borys, cezary):
            seating.sit(table.id, Visitor(friend.user, ""))
        seating.start(table.id, ala.user, "easy")
        table = fresh(table)
        table.seats.filter(number=2).update(covered_by=Mover.STAND_IN)
        if kind == "take_seat_back":
            table.seats.filter(number=1).update(covered_by=Mover.STAND_IN)
        if kind == "resume":
            Table.objects.filter(pk=table.pk).update(paused_at=table.started_at)
        ChatLine.objects.all().delete()
        writing.say(table.id, cezary.user, "Hello", None)
        return fresh(table)

    def message(kind, table):
        fields = {
            "version": table.version,
            "action": str(seat_view(table.load_match(), 0).legal[0]),
            "deal": 1,
            "when": "auction",
            "do": "pass",
            "seat": 2,
            "speed": "fast",
            "only_card": True,
            "text": "Hello",
            "line": ChatLine.objects.get(author=cezary.user).pk,
        }
        return {"type": kind} | fields

    found = {}
    for kind in EXPECTED:
        outcomes = ["done"]
        for role in ROLES:
            if outcomes[-1] == "done":
                table = set_table(kind)
            with open_sockets() as connect:
                socket = connect(people[role], f"/ws/tables/{table.id}/")
                socket.until(lambda first: first["type"] == "state")
                before = everything()
                refusal = socket.refusal_of(message(kind, table))
                changed = everything() != before
            assert not (refusal and changed), (kind, role)
            outcomes.append(refusal or ("done" if changed else "ignored"))
        found[kind] = outcomes[1:]
    assert found == {kind: row.split() for kind, row in EXPECTED.items()}


def test_the_players_socket_opens_only_for_players(time, ala, borys):
    people = cast(ala, borys)
    with open_sockets() as connect:
        served = [role for role in ROLES if connect(people[role], "/ws/me/").until(lambda _: True)]
    assert served == ["guest", "spectator", "other seat", "owner"]

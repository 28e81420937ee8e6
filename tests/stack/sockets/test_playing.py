import json
import re
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.engine.reader import read_record
from games.engine.replay import replay
from tests.servers import wait_for
from tests.stack.remote import Remote, act, own_turn, play, receive


def message(version, action):
    return json.dumps({"type": "act", "version": version, "action": action})


def test_a_guest_plays_bots_to_the_end_and_the_record_checks_out(site):
    guest = Remote(site)
    table = guest.post("/tables/new/", nickname="Ala", preset="polish", players=2, pace="live", deals=6)
    guest.post(f"{table}start/", level="easy")
    with guest.open(table) as socket:
        view = play(socket)["view"]
    record = guest.http.get(f"{table}record.json")
    match = replay(read_record(record.content)).match
    assert (list(match.scores), list(match.places)) == (view["scores"], view["places"])
    assert record.json()["shuffle"]["commitment"] == view["commitment"]


def test_two_accounts_are_called_from_the_queue_and_play_for_a_rating(site):
    one, other = Remote(site, "one"), Remote(site, "other")
    with one.open("/me/") as status:
        one.post("/queue/", pool="duel")
        table = other.post("/queue/", pool="duel")
        assert receive(status, "status", lambda told: told["match"])["match"]["table"] in table
    with one.open(table) as first, other.open(table) as second, ThreadPoolExecutor() as threads:
        view = next(threads.map(play, [first, second]))["view"]
    place, places = view["places"][view["seat"]], sorted(view["places"])
    expected = 1500 if places == [1, 1] else 1530 if place == 1 else 1470
    assert one.http.get("/players/one/ratings.json").json() == {"duel": {"rating": expected, "games": 1}}


def test_bad_messages_get_errors_and_leave_the_table_playable(site):
    guest = Remote(site)
    with guest.open(guest.post("/play/")) as socket:
        state = own_turn(socket)
        version = state["version"]
        for sent, code in [
            ("", "malformed"),
            ("{", "malformed"),
            ("[]", "malformed"),
            ("[" * 1000, "malformed"),
            (b"\xff\x00", "malformed"),
            ('{"type": "dance"}', "malformed"),
            ('{"type": "act"}', "malformed"),
            (message("7", "pass"), "malformed"),
            (message(True, "pass"), "malformed"),
            (message(version, None), "malformed"),
            (message(version, "play 2X"), "malformed"),
            (message(version, "\ud800"), "malformed"),
            (message(version, "bid " + "9" * 5000), "too_large"),
            ("x" * 2**19, "too_large"),
            (message(version - 1, "bid 100"), "stale"),
            (message(10**30, "bid 100"), "stale"),
            (message(version, "pass"), "must_open"),
            (message(version, "play AH"), "wrong_phase"),
            (f'{{"type": "claim", "version": {version}}}', "not_sure"),
            ('{"type": "order", "deal": 1, "when": "\\u0000", "do": "pass"}', "bad_order"),
            ('{"type": "hand_to_bot", "seat": 99}', "not_absent"),
        ]:
            socket.send(sent)
            error = receive(socket, "error")
            assert (error["code"], bool(error["message"])) == (code, True), sent
        act(socket, state)
        assert receive(socket)["version"] == version + 1


def test_a_spectator_sees_no_hand_and_cannot_act(site):
    table = Remote(site).post("/play/")
    with Remote(site).open(table) as socket:
        state = receive(socket)
        assert [state["view"][key] for key in ("seat", "hand", "legal")] == [None, [], []]
        socket.send(message(state["version"], "bid 100"))
        assert receive(socket, "error")["code"] == "no_seat"


@pytest.mark.parametrize("origin", ["https://example.org", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_refused(site, origin):
    guest = Remote(site)
    with pytest.raises(InvalidStatus, match="403"), guest.open(guest.post("/play/"), origin):
        pass


@pytest.mark.parametrize("path", ["/tables/nothing/", "/me/", "/elsewhere/"])
def test_a_socket_to_nothing_is_refused(site, path):
    with pytest.raises(InvalidStatus, match="403"), Remote(site).open(path):
        pass


def test_after_kill_9_the_same_cards_are_there_and_the_bots_go_on_unwatched(site):
    guest = Remote(site)
    table = guest.post("/play/")
    with guest.open(table) as socket:
        before = play(socket, until=lambda view: len(view["tricks"]) == 2 and len(view["trick"]) < 2)
    # With long pauses, and no worker where that is separate, the next kill falls while a bot is to move.
    site.kill()
    site.env["THOUSAND_BOT_DELAY"] = "5"
    site.start(worker=False)
    with guest.open(table) as socket:
        state = own_turn(socket)
        assert (state["version"], state["view"]["hand"]) == (before["version"], before["view"]["hand"])
        act(socket, state)
        waiting = receive(socket)
        site.kill()
    assert waiting["view"]["to_act"] != 0
    site.env["THOUSAND_BOT_DELAY"] = "0"
    site.start()
    wait_for(lambda: "Your turn" in guest.http.get("/games/").text, "the bots to move")
    with guest.open(table) as socket:
        assert own_turn(socket)["view"]["hand"] == waiting["view"]["hand"]


def test_the_site_writes_nothing_into_the_folder_that_it_is_started_from(site):
    assert {path.name for path in site.log.parent.iterdir()} - {"data"} == {"site.log"}


def test_signing_out_closes_that_sessions_sockets(site):
    person = Remote(site, "leaver")
    with person.open(person.post("/play/")) as socket, person.open("/me/") as status:
        state = own_turn(socket)
        person.post("/accounts/logout/")
        act(socket, state)
        for closed in (socket, status):
            with pytest.raises(ConnectionClosed):
                receive(closed)


def test_a_static_file_is_one_gzip_stream_and_is_not_sent_twice(site):
    http = Remote(site).http
    path = "/static/img/deck.svg"
    first, again = http.get(path), http.get(path)  # like a browser, httpx reads only the first stream
    assert (first.headers["Content-Encoding"], first.text.endswith("</svg>\n")) == ("gzip", True)
    assert (again.text, again.headers["Content-Type"]) == (first.text, first.headers["Content-Type"])
    assert http.get(path, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert http.get(path, headers={"If-None-Match": '"older"'}).text == first.text
    plain = http.get(path, headers={"Accept-Encoding": "identity"})
    assert ("Content-Encoding" in plain.headers, plain.text) == (False, first.text)
    assert [http.get("/static/nothing.js").status_code for _ in range(2)] == [404, 404]


def test_an_oversized_form_is_refused_before_it_is_read(site):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=30)
    connection.request("POST", "/play/", headers={"Content-Length": str(2**30)})
    assert connection.getresponse().status == 413


def test_each_socket_is_refused_in_its_own_language(site):
    guest = Remote(site)
    table = guest.post("/play/")
    with guest.open(f"{table}?language=uk") as ukrainian, guest.open(table) as english:
        version = own_turn(english)["version"]
        for sent in ("{", message(version, "play 2X"), message(version, "pass"), message(0, "pass")):
            for socket in (ukrainian, english):
                socket.send(sent)
                in_cyrillic = re.match("[А-ЯІЇЄ]", receive(socket, "error")["message"])
                assert bool(in_cyrillic) == (socket is ukrainian), sent

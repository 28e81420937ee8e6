"""A real table's page that is shown positions of the test's choosing, for those that play seldom reaches."""

import json
from itertools import count

import msgspec
from playwright.sync_api import expect

from games.engine.plain import plain_view
from games.engine.view import seat_view
from games.table.forecasts.prospects import score_after_bomb, truck_warnings


class Stage:
    """It stands in for the table's socket. The person must be a newcomer."""

    def __init__(self, person):
        table = person.send("/play/")
        with person.socket(table) as socket:
            self.view = json.loads(socket.recv())["view"]
        self.page, self.versions, self.heard, sockets = person.page, count(1), [], []
        self.page.route_web_socket("**/ws/tables/**", lambda socket: sockets.append(socket))
        self.page.goto(table)
        while not sockets:
            self.page.evaluate("0")  # lets Playwright call back
        self.socket = sockets[0]
        self.socket.on_message(lambda text: self.heard.append(json.loads(text)))

    def show(self, match, seat=0):
        known, version = seat_view(match, seat), next(self.versions)
        warnings = truck_warnings(match, seat, known.legal)
        view = self.view | plain_view(known)
        person, *bots = self.view["players"]
        view["players"] = [*bots[:seat], person, *bots[seat:]]
        view["score_after_bomb"] = score_after_bomb(match, seat, known.legal)
        view["truck_warnings"] = msgspec.to_builtins(warnings)
        self.socket.send(json.dumps({"type": "state", "version": version, "view": view}))
        expect(self.page.locator("#table")).to_have_attribute("data-version", str(version))

    def last_action(self):
        self.page.evaluate("0")
        return [message["action"] for message in self.heard if message["type"] == "act"][-1]

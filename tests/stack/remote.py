"""A program that plays over HTTP and sockets, as the protocol's page describes."""

import json
import time

import httpx
from websockets.sync.client import connect

PASSWORD = "ten beats the king"
# Loading the certificates, which nothing here needs, takes longer than a request.
PLAIN_HTTP = {"verify": False, "trust_env": False, "timeout": 30}


class Remote:
    def __init__(self, site, name=None):
        self.site = site
        self.http = httpx.Client(base_url=site.url, headers={"Connection": "close"}, **PLAIN_HTTP)
        self.http.get("/")
        if name:
            form = {"email": f"{name}@example.org", "password1": PASSWORD, "password2": PASSWORD}
            self.post("/accounts/signup/", username=name, **form)

    def post(self, path, **form):
        """Where it redirects to."""
        response = self.http.post(path, data=form | {"csrfmiddlewaretoken": self.http.cookies["csrftoken"]})
        assert response.status_code == 302, response.text
        return response.headers["Location"]

    def open(self, path, origin=None, port=None):
        return open_socket(port or self.site.port, path, self.http.cookies.get("sessionid", ""), origin)


def open_socket(port, path, session, origin=None):
    address, cookie = f"127.0.0.1:{port}", {"Cookie": f"sessionid={session}"}
    origin = origin or f"http://{address}"
    return connect(
        f"ws://{address}/ws{path}", origin=origin, additional_headers=cookie, proxy=None, max_queue=None
    )


def receive(socket, kind="state", where=lambda message: True):
    deadline = time.monotonic() + 30
    while True:
        message = json.loads(socket.recv(deadline - time.monotonic()))
        if message["type"] == kind and where(message):
            return message


def own_turn(socket):
    return receive(socket, where=lambda state: state["view"]["legal"] or state["view"]["places"])


def cautious(legal):
    return "pass" if "pass" in legal else next((a for a in legal if a.startswith("marry")), legal[0])


def act(socket, state, action=None):
    action = action or cautious(state["view"]["legal"])
    socket.send(json.dumps({"type": "act", "version": state["version"], "action": action}))


def see(socket, state):
    """So that the next page tells no story of what was missed."""
    socket.send(json.dumps({"type": "seen", "version": state["version"]}))
    socket.send("{}")  # answers come in order
    receive(socket, "error")


def play(socket, until=lambda view: False):
    """Returns the state, on this seat's turn or at the end, at which it stopped."""
    while not ((state := own_turn(socket))["view"]["places"] or until(state["view"])):
        act(socket, state)
    return state

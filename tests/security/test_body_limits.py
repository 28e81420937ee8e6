"""Bodies, sent to a real daphne whose application only counts their bytes."""

import socket
import subprocess
import sys
from http.client import HTTPResponse

import pytest

KIB, MIB = 2**10, 2**20
SERVER = """
from daphne.server import Server
from thousand_site.http.body_limits import bound_bodies

async def count(scope, receive, send):
    size, more = 0, True
    while more:
        part = await receive()
        size, more = size + len(part["body"]), part["more_body"]
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": str(size).encode()})

bound_bodies()
Server.listen_success = lambda self, port: print(port.getHost().port, flush=True)
Server(count, endpoints=["tcp:port=0:interface=127.0.0.1"]).run()
"""


@pytest.fixture(scope="module")
def post():
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE) as server:

        def post(path, headers, body=b""):
            with socket.create_connection(("127.0.0.1", port), timeout=30) as line:
                line.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n".encode() + body)
                answer = HTTPResponse(line)
                answer.begin()
                return answer.status, answer.read().decode()

        try:
            port = int(server.stdout.readline())
            yield post
        finally:
            server.kill()


@pytest.mark.parametrize(("path", "largest"), [("/play/", 256 * KIB), ("/records/?a=b", 10 * MIB)])
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(post, path, largest):
    assert post(path, f"Content-Length: {largest}", bytes(largest)) == (200, str(largest))
    refusal = (413, f"That is too large. This page takes up to {largest // KIB} KiB.\n")
    assert post(path, f"Content-Length: {largest + 1}") == refusal
    assert post(path, f"Content-Length: {2**60}\r\nExpect: 100-continue") == refusal


def test_a_body_of_no_stated_length_is_cut_off(post):
    full = b"40000\r\n" + bytes(256 * KIB) + b"\r\n"
    assert post("/", "Transfer-Encoding: chunked", full + b"0\r\n\r\n") == (200, str(256 * KIB))
    assert post("/", "Transfer-Encoding: chunked", full + b"1\r\nx\r\n")[0] == 413


def test_the_event_loop_parses_no_form(post):
    """Twisted would, and would answer this one with 400."""
    headers = "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 7"
    assert post("/", headers, b"no form") == (200, "7")

import logging

import pytest
from django.core.handlers.asgi import ASGIHandler

from thousand_site.translations import ROOT

PATH = "/static/img/deck.svg"
DECK = (ROOT / PATH[1:]).read_bytes()


def test_no_request_changes_threads_between_one_middleware_and_the_next(settings, caplog):
    settings.DEBUG = True  # only then does Django tell
    with caplog.at_level(logging.DEBUG, "django.request"):
        ASGIHandler()
    borders = [line for line in caplog.messages if "for middleware" in line]
    assert borders == [f"Asynchronous handler adapted for middleware {settings.MIDDLEWARE[-1]}."]


@pytest.mark.parametrize(
    ("method", "headers", "status", "body"),
    [
        ("get", {}, 200, DECK),
        ("get", {"Range": "bytes=2-5"}, 206, DECK[2:6]),
        ("get", {"Range": "bytes=999999-"}, 416, b""),
        ("head", {}, 200, b""),
        ("post", {}, 405, b""),
    ],
    ids=["whole", "a part", "past its end", "head", "post"],
)
def test_a_static_file_is_answered_in_one_piece(client, method, headers, status, body):
    response = getattr(client, method)(PATH, headers=headers)
    assert (response.status_code, response.content) == (status, body)

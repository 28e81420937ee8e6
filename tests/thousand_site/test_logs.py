import logging

import pytest
from django.conf import settings
from django.utils.module_loading import import_string

SECRET = "5e" * 32


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("seat 1 does not hold QH", "QH"),
        ("Give(first='9S', second='TD')", "TD"),
        (f"KeyError: '{SECRET}'", SECRET),
        ("null value\nDETAIL:  Failing row contains (Żaneta, z@example.org).", "z@example.org"),
        ("cannot reach redis://:hunter2@cache:6379/0", "hunter2"),
        ("Internal Server Error: /accounts/password/reset/key/1-abc/", "1-abc"),
        ("Internal Server Error: /notices/unsubscribe/Mg:1tP:abc/", "1tP"),
    ],
)
def test_neither_a_message_nor_a_traceback_shows_cards_or_secrets(text, hidden):
    formatter = import_string(settings.LOGGING["formatters"]["plain"]["class"])()
    failure = (ValueError, ValueError(text), None)
    line = formatter.format(logging.makeLogRecord({"msg": f"At table a1B2: {text}", "exc_info": failure}))
    assert hidden not in line
    assert "At table a1B2: " in line
    assert "ValueError: " in line

"""Logs hold no cards and no secrets. Our own messages have none, but an exception's text might."""

import logging
import re

_HIDDEN = [
    (r"(?m)^(DETAIL|CONTEXT|LINE \d+):.*$", r"\1: …"),  # PostgreSQL quotes rows and statements
    (r"(?<=://)[^/\s@]*@", "…@"),  # a password in a URL
    (r"(/(?:key|confirm-email|unsubscribe)/)[^\s'\"]+", r"\1…"),  # links from mail
    (r"(?<![\w/-])(?=[\w-]*\d)[\w-]{32,}", "…"),  # sessions, keys and the shuffle's secret
    (r"\b(?:[9JQKTA]|10)[SCDH]\b", "??"),
]


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for pattern, replacement in _HIDDEN:
            text = re.sub(pattern, replacement, text)
        return text

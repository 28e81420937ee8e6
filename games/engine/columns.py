"""Plain text laid out for a terminal."""

import unicodedata
from collections.abc import Sequence

# Controls, direction overrides, lone surrogates and line breaks: each can forge or garble a page.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def printable(text: str) -> str:
    return "".join(char for char in text if unicodedata.category(char) not in _UNPRINTABLE)


def in_columns(rows: Sequence[Sequence[str]]) -> str:
    """Rows of equal length, aligned to the left."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - _width(cell))


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in ("W", "F") for char in text)
    return len(text) + wide - sum(unicodedata.category(char) == "Mn" for char in text)

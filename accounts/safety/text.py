"""Making what somebody typed fit to show."""

import re
import unicodedata

_JOINER = "\u200d"  # holds a family, or a profession, together as one emoji
_FLAG_TAGS = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f)")  # Scotland's, for one
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing


def clean(typed: str) -> str:
    """One line with no control or direction characters; empty if nothing in it can be seen."""
    parts = _FLAG_TAGS.split(unicodedata.normalize("NFC", typed))
    kept = "".join(part if index % 2 else "".join(filter(_allowed, part)) for index, part in enumerate(parts))
    return " ".join(kept.split()) if any(map(_visible, kept)) else ""


def _visible(letter: str) -> bool:
    return not (letter.isspace() or letter == _JOINER or unicodedata.category(letter)[0] == "M")


def _allowed(letter: str) -> bool:
    if letter in "\t\n\r" or letter == _JOINER:
        return True
    # Unassigned characters stay: they may be emoji that are newer than this Python.
    return unicodedata.category(letter) not in ("Cc", "Cf", "Cs") and letter not in _BLANKS

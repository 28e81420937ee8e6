"""Engine values as plain JSON data, and back."""

from typing import Any, TypeVar

import msgspec

from games.engine.view import SeatView

T = TypeVar("T")


def to_plain(value: object) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins(value, enc_hook=str)
    return plain


def from_plain(kind: type[T], plain: object) -> T:
    """For data that `to_plain` wrote; records from outside go through `reader.py`."""
    return msgspec.convert(plain, kind, dec_hook=lambda card, text: card(text))


def plain_view(view: SeatView) -> dict[str, Any]:
    return to_plain(view) | {"legal": [str(action) for action in view.legal]}

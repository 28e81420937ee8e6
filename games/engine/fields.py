"""Taking values of the right type out of JSON data, or saying where a wrong one is."""

import difflib
import json
import reprlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from games.engine.document import MAX_DIGITS, REPEATED, LongNumber
from games.engine.errors import RecordError, ThousandError


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever the engine refuses inside this block is the record's fault, at this place."""
    try:
        yield
    except ThousandError as error:
        raise RecordError(f"{place}: {error}") from error


def as_object(
    value: object, place: str, *, keys: Sequence[str] | None = None, required: Sequence[str] = ()
) -> dict[str, object]:
    """With `keys`, any other is refused: a misspelt one would quietly change the match."""
    if not isinstance(value, dict):
        raise wrong(place, "an object", value)
    for key, field in value.items():
        if keys and key not in keys:
            near = difflib.get_close_matches(key[:50].lower(), keys, n=1)
            hint = f"did you mean '{near[0]}'?" if near else f"the keys are {', '.join(keys)}"
            raise RecordError(f"{place}: unknown key {reprlib.repr(key)}; {hint}")
        if field is REPEATED:
            raise RecordError(f"{place}: the key {reprlib.repr(key)} is given twice")
    for key in required:
        if key not in value:
            raise RecordError(f"{place}: the key '{key}' is missing")
    return value


def as_list(value: object, place: str) -> list[object]:
    if not isinstance(value, list):
        raise wrong(place, "a list", value)
    return value


def as_text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise wrong(place, "a string", value)
    return value


def as_switch(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(place, "true or false", value)
    return value


def as_number(value: object, place: str) -> int:
    if isinstance(value, LongNumber):
        raise wrong(place, f"a whole number of up to {MAX_DIGITS} digits", value)
    if type(value) is not int:  # a bool is an int too
        raise wrong(place, "a whole number", value)
    return value


def as_seat(value: object, place: str, players: int) -> int:
    if type(value) is not int or not 0 <= value < players:
        raise wrong(place, f"a seat from 0 to {players - 1}", value)
    return value


def wrong(place: str, wanted: str, value: object) -> RecordError:
    match value:
        case dict():
            found = "an object"
        case list():
            found = "a list"
        case None | bool() | float():
            found = json.dumps(value)
        case _:
            found = reprlib.repr(value)
    return RecordError(f"{place}: must be {wanted}, not {found}")

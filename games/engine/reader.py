"""Reading a record: its form is checked here, and its cards and moves by `replay.py`."""

import re

from games.engine.actions import Action, parse_action
from games.engine.cards import Hand, parse_cards
from games.engine.deal import Layout
from games.engine.document import parse_document
from games.engine.errors import RecordError
from games.engine.fields import as_list, as_object, as_seat, as_switch, as_text, at, wrong
from games.engine.options import read_rules
from games.engine.record import FORMAT, Record, RecordedDeal, Shuffle
from games.engine.rules import Rules
from games.engine.start import read_start

__all__ = ["RecordError", "read_record"]

_KEYS = ("format", "rules", "start", "deals", "forfeits", "stopped", "shuffle")


def read_record(data: bytes | str) -> Record:
    """The record in this JSON, or `RecordError` says what is wrong with it and where."""
    document = parse_document(data)
    if not isinstance(document, dict):
        raise wrong("the record", "a JSON object", document)
    known = {key: document[key] for key in _KEYS if key in document}
    fields = as_object(known, "the record", required=("format", "deals"))
    if fields["format"] != FORMAT:
        raise wrong("format", repr(FORMAT), fields["format"])
    rules = _rules(fields.get("rules", {}))
    deals = as_list(fields["deals"], "deals")
    return Record(
        start=read_start(fields.get("start", {}), rules),
        deals=tuple(_deal(deal, f"deal {number}") for number, deal in enumerate(deals, 1)),
        forfeits=_forfeits(fields.get("forfeits", []), rules.players),
        stopped=as_switch(fields.get("stopped", False), "stopped"),
        shuffle=_shuffle(fields["shuffle"]) if "shuffle" in fields else None,
        names=_names(document.get("names"), rules.players),
    )


def _rules(value: object) -> Rules:
    if not isinstance(value, str | dict):
        raise wrong("rules", "a preset's name or an object", value)
    options = as_object({"preset": value} if isinstance(value, str) else value, "rules")
    if "marriage_values" in options:
        as_object(options["marriage_values"], "rules.marriage_values")
    with at("rules"):
        return read_rules(options)


def _deal(value: object, place: str) -> RecordedDeal:
    fields = as_object(value, place, keys=("hands", "talons", "actions"), required=("hands", "talons"))
    hands = as_list(fields["hands"], f"{place}, hands")
    talons = as_list(fields["talons"], f"{place}, talons")
    actions = as_list(fields.get("actions", []), f"{place}, actions")
    return RecordedDeal(
        Layout(
            tuple(_cards(hand, f"{place}, hand of seat {seat}") for seat, hand in enumerate(hands)),
            tuple(_cards(talon, f"{place}, talon {number}") for number, talon in enumerate(talons, 1)),
        ),
        tuple(_action(action, f"{place}, action {number}") for number, action in enumerate(actions, 1)),
    )


def _cards(value: object, place: str) -> Hand:
    text = as_text(value, place)
    with at(place):
        return parse_cards(text)


def _action(value: object, place: str) -> Action:
    text = as_text(value, place)
    with at(place):
        return parse_action(text)


def _forfeits(value: object, players: int) -> tuple[int, ...]:
    seats: list[int] = []
    for number, entry in enumerate(as_list(value, "forfeits"), 1):
        seat = as_seat(entry, f"forfeits, entry {number}", players)
        if seat in seats:
            raise RecordError(f"forfeits, entry {number}: seat {seat} is listed twice")
        seats.append(seat)
    return tuple(seats)


def _shuffle(value: object) -> Shuffle:
    fields = as_object(value, "shuffle", keys=("commitment", "secret"), required=("commitment",))
    commitment = as_text(fields["commitment"], "shuffle.commitment").strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", commitment):
        raise wrong("shuffle.commitment", "a SHA-256 hash in 64 hex digits", fields["commitment"])
    if fields.get("secret") is None:
        return Shuffle(commitment)
    secret = as_text(fields["secret"], "shuffle.secret")
    # JSON can spell half of a surrogate pair, which has no UTF-8 form to hash.
    if not secret or re.search("[\ud800-\udfff]", secret):
        raise wrong("shuffle.secret", "Unicode text of at least one character", secret)
    return Shuffle(commitment, secret)


def _names(value: object, players: int) -> tuple[str, ...]:
    """The key is not part of the format, so another writer may mean something else by it."""
    if isinstance(value, list) and len(value) == players and all(isinstance(name, str) for name in value):
        return tuple(value)
    return ()

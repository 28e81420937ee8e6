"""A table's row is drawn once for each language. All that is done for a viewer is to choose among rows."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from hashlib import blake2b
from threading import Lock
from typing import Any, Literal, NamedTuple, get_args

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import get_urlconf
from django.utils import timezone, translation
from django.utils.safestring import SafeString, mark_safe

from accounts.database.prepared import prepared
from accounts.models import User
from games.lobby import listing
from games.lobby.online.who import Here, everybody_here
from games.table.models import Seat, Table

KEPT_FOR = timedelta(minutes=1)  # a rating in a row may be this old; all else is read each time
_SEAT = "table player bot player__username player__nickname player__is_deleted"

Language = tuple[str, str | None]  # of the words, and the routes of the links
Role = Literal["seated", "account", "guest"]


class Piece(NamedTuple):
    """One element. Its key follows from what it shows, so a page that has the key need not be sent it."""

    key: str
    html: SafeString

    @classmethod
    def draw(cls, template: str, context: dict[str, Any]) -> "Piece":
        html = render_to_string(template, context).strip()
        key = blake2b(html.encode(), digest_size=5).hexdigest()
        return cls(key, mark_safe(html.replace(">", f' data-key="{key}">', 1)))


Lists = dict[str, list[Piece]]


class Entry(NamedTuple):
    """All of a listed table that can change."""

    table_id: str
    playing: bool
    seats: tuple[tuple[Any, ...], ...]

    @property
    def players(self) -> frozenset[int]:
        return frozenset(seat[0] for seat in self.seats if seat[0])


@dataclass(frozen=True, slots=True)
class Row:
    players: frozenset[int]
    pieces: dict[Role, Piece]
    drawn_at: datetime


@dataclass(frozen=True, slots=True)
class Board:
    """What the lists hold at one moment, in no language."""

    entries: list[Entry]
    here: Here

    @classmethod
    def read(cls) -> "Board":
        waiting, playing = listing.open_ids(), listing.watchable_ids()
        seats: dict[str, list[tuple[Any, ...]]] = {table_id: [] for table_id in (*waiting, *playing)}
        for seat in _seats(seats):
            seats[seat[0]].append(seat[1:])
        entries = [Entry(table_id, table_id in playing, tuple(own)) for table_id, own in seats.items()]
        return cls(entries, everybody_here())

    def seated(self) -> set[int]:
        return {player for entry in self.entries for player in entry.players}

    def lists_for(self, viewer: User | None, avoided: Collection[int]) -> Lists:
        """In the active language."""
        lists: Lists = {"open": [], "playing": [], "here": []}
        role: Role = "account" if viewer and not viewer.is_guest else "guest"
        for entry, row in _rows(self.entries).items():
            if row.players.isdisjoint(avoided):
                seated = viewer is not None and viewer.pk in row.players
                lists["playing" if entry.playing else "open"].append(row.pieces["seated" if seated else role])
        if not lists["open"]:
            lists["open"].append(Piece.draw("lobby/no_table.html", {}))
        if (here := self.here.without(avoided)).count:
            lists["here"].append(_online_now(tuple(here.names.items()), here.unnamed, _language()))
        return lists


@prepared
def _seats(table_ids: Collection[str]) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(table__in=table_ids).order_by("number").values_list(*_SEAT.split())


_kept: dict[Language, dict[Entry, Row]] = {}
_drawing = Lock()


def _language() -> Language:
    return translation.get_language(), get_urlconf()


@lru_cache(64)
def _online_now(names: tuple[tuple[int, str], ...], unnamed: int, language: Language) -> Piece:
    return Piece.draw("lobby/here.html", {"here": Here(dict(names), unnamed)})


def _rows(entries: list[Entry]) -> dict[Entry, Row]:
    """Only the rows that are listed now are kept."""
    language, now = _language(), timezone.now()
    with _drawing:  # those who ask meanwhile wait for this drawing
        rows = {e: row for e, row in _kept.get(language, {}).items() if abs(now - row.drawn_at) < KEPT_FOR}
        if missing := {entry.table_id: entry for entry in entries if entry not in rows}:
            for game in listing.listed(listing.with_seats(Table.objects.filter(pk__in=missing)), None):
                entry = missing[game.table.id]
                rows[entry] = _draw(game, entry, now)
        _kept[language] = {entry: rows[entry] for entry in entries if entry in rows}
        return _kept[language]


def _draw(game: listing.Listed, entry: Entry, now: datetime) -> Row:
    context: dict[str, Any] = {"game": game, "table": game.table, "playing": entry.playing}
    context["about"] = render_to_string("lobby/row_about.html", context)
    return Row(
        entry.players,
        {role: Piece.draw("lobby/row.html", context | {"role": role}) for role in get_args(Role)},
        now,
    )

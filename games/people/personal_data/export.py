"""A player's data as a ZIP of JSON files, made piece by piece: thousands of matches never sit in memory."""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from accounts.models import User
from accounts.personal_data import ACCOUNT, Export, all_personal_rows, fields_of
from games.table.deal_source import source_of
from games.table.models import Seat
from games.table.storage.history import public_record

PAGE = 100
File = tuple[str, Iterator[str] | list[str]]  # its name, and its text in pieces


class _Pipe(BytesIO):
    """Told that it cannot go back, ZipFile writes strictly forwards, so what it wrote can be taken away."""

    def tell(self) -> int:
        raise OSError

    def drain(self) -> bytes:
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written


def export(player: User) -> Iterator[bytes]:
    return zipped(_files(player))


def zipped(files: Iterator[File]) -> Iterator[bytes]:
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for name, pieces in files:
            with archive.open(name, "w") as file:
                for piece in pieces:
                    file.write(piece.encode())
                    if written := pipe.drain():
                        yield written
    yield pipe.drain()


def _files(player: User) -> Iterator[File]:
    yield "account.json", [_json(fields_of(player, ACCOUNT), indent=1)]
    for rows in all_personal_rows():
        if rows.export:
            yield f"{rows.export.name}.json", _listed(rows.export, rows.of(player))
    yield from record_files(player, player.seats.all())


def record_files(player: User, seats: QuerySet[Seat]) -> Iterator[File]:
    for seat in _paged(seats.exclude(table__started_at=None).select_related("table")):
        # The record that anybody may fetch, so it holds nothing that the player may not know yet.
        if source_of(seat.table).may_review(player):
            yield f"records/{seat.table_id}.json", [_json(public_record(seat.table), indent=1)]


def _listed(file: Export, rows: QuerySet[Any]) -> Iterator[str]:
    yield "["
    for index, row in enumerate(_paged(rows.filter(file.only).select_related(file.related))):
        yield (",\n" if index else "\n") + _json(file.more(row) | fields_of(row, file.fields))
    yield "\n]\n"


def _paged(rows: QuerySet[Any]) -> Iterator[Any]:
    """With no cursor left open, so that a slow download need not keep a connection."""
    rows = rows.order_by("pk")
    page = list(rows[:PAGE])
    while page:
        yield from page
        page = list(rows.filter(pk__gt=page[-1].pk)[:PAGE]) if len(page) == PAGE else []


def _json(data: object, indent: int | None = None) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=indent)

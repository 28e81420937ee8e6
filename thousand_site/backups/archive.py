"""The file: gzipped lines of JSON. A header, then for each table a heading and its rows, a list each.

Nothing here needs Django, whose settings cannot be read before the secret key is in place.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any, TypeVar

import msgspec

FORMAT = "thousand-backup/1"

Row = list[Any]
T = TypeVar("T")


class BackupError(Exception):
    """Its text is for the operator."""


class Header(msgspec.Struct):
    format: str
    version: str
    made_at: datetime
    secret_key: str
    migrations: list[tuple[str, str]]  # the schema that the rows fit


class Heading(msgspec.Struct):
    table: str
    columns: list[str]
    last_id: int | None  # ever given out: a cookie may still name a row that has been deleted


def write(file: IO[bytes], header: Header, tables: Iterable[tuple[Heading, Iterable[Row]]]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as packed:
        packed.write(msgspec.json.encode(header) + b"\n")
        for heading, rows in tables:
            packed.write(msgspec.json.encode(heading) + b"\n")
            for row in rows:
                # Unlike msgspec, `json` takes half a surrogate pair, which SQLite may hold.
                packed.write(json.dumps(row, default=msgspec.to_builtins).encode() + b"\n")


class Reader:
    """Holds one line at a time, and never seeks, so the file may be a pipe."""

    def __init__(self, file: IO[bytes]) -> None:
        self._packed = gzip.GzipFile(fileobj=file, mode="rb")
        try:
            first = self._read_line()
        except BackupError:
            first = None
        found = first.get("format") if isinstance(first, dict) else None
        if not str(found).startswith("thousand-backup/"):
            raise BackupError("this is not a file made by `thousand backup`")
        if found != FORMAT:
            raise BackupError(f"this backup's format, {found}, is of a later version: upgrade first")
        self.header = _as(Header, first)
        self._line = self._read_line()

    def tables(self) -> Iterator[tuple[Heading, Iterator[Row]]]:
        while self._line is not None:
            heading = _as(Heading, self._line)
            self._line = self._read_line()
            yield heading, self._rows()

    def _rows(self) -> Iterator[Row]:
        while isinstance(self._line, list):
            yield self._line
            self._line = self._read_line()

    def _read_line(self) -> Any:
        try:
            line = self._packed.readline()
            return json.loads(line) if line else None
        except (gzip.BadGzipFile, EOFError, ValueError, zlib.error) as error:
            raise damaged(error) from None


def damaged(cause: object) -> BackupError:
    return BackupError(f"the backup is damaged or cut short: {cause}")


def _as(kind: type[T], line: object) -> T:
    try:
        return msgspec.convert(line, kind)
    except msgspec.ValidationError as error:
        raise damaged(error) from None

"""A record's bytes as JSON data, whatever editor saved them."""

import io
import json
import re
from dataclasses import dataclass

from games.engine.errors import RecordError

MAX_BYTES = 1024 * 1024
TOO_LARGE = "the record is larger than 1 MiB"
MAX_DIGITS = 15  # what every JSON reader holds exactly
_TOO_DEEP = 100

# Flaws are left in the data as values and refused where they are read: only there is their place
# known, and under a key that readers ignore they do no harm.
REPEATED = object()  # stands for the values of a key that is given twice


@dataclass(frozen=True, slots=True)
class LongNumber:
    digits: int

    def __repr__(self) -> str:
        return f"a number of {self.digits} digits"


def open_text(source: io.BufferedReader) -> io.TextIOWrapper:
    """The one place where a record's bytes become text, in the encodings that `json` knows.

    Only names need more than ASCII, so a file in a Windows code page loses letters but no moves.
    """
    return io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), "replace", newline="\n")


def parse_document(data: bytes | str) -> object:
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise RecordError(TOO_LARGE)
    text = data if isinstance(data, str) else open_text(io.BufferedReader(io.BytesIO(data))).read()
    text = text.lstrip("\ufeff")  # a pasted record, or one in the middle of a stream, still has its mark
    if not text.strip():
        raise RecordError("the record is empty")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise _not_json(text, error.pos, cause[0].lower() + cause[1:]) from None
    except RecursionError:
        raise _not_json(text, _where_too_deep(text), "brackets are nested too deeply") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        fields[key] = REPEATED if key in fields else value
    return fields


def _integer(text: str) -> int | LongNumber:
    digits = len(text.lstrip("-"))
    return int(text) if digits <= MAX_DIGITS else LongNumber(digits)


def _where_too_deep(text: str) -> int:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*"|([\[{])|([\]}])', text):
        depth += bool(token[1]) - bool(token[2])
        if depth > _TOO_DEEP:
            return token.start()
    return 0


def _not_json(text: str, position: int, cause: str) -> RecordError:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return RecordError(f"line {line}, column {column}: cannot be read as JSON: {cause}")

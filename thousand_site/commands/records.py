"""Files and streams of records, for the commands that read them. Nothing here needs Django."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import cast

from games.engine.document import MAX_BYTES, open_text
from games.engine.errors import RecordError, ThousandError
from games.engine.reader import read_record
from games.engine.record import Record

STREAM = "-"
BROKEN_PIPE = 141  # what a shell reports for a program that SIGPIPE ended

Answer = Callable[[Record], Mapping[str, object]]


def answer_in_json(file: str, answer: Answer) -> int:
    """Print one line of JSON for the file, or for each line of the stream. Returns the exit status."""
    try:
        if file != STREAM:
            _say(json.dumps(answer(read_file(file))))
            return 0
        for line in _standard_input():
            try:
                reply = answer(read_record(line))
            except ThousandError as error:
                reply = {"error": str(error)}
            _say(json.dumps(reply))
    except ThousandError as error:
        _say(json.dumps({"error": str(error)}))
        return 1
    return 0


def answer_in_words(file: str, answer: Callable[[Record], str]) -> int:
    try:
        _say(answer(read_file(file)))
    except ThousandError as error:
        print(f"thousand: {error}", file=sys.stderr)
        return 1
    return 0


def read_file(file: str) -> Record:
    try:
        with Path(file).open("rb") as source:
            # A pipe has no size to ask for; one byte too many is enough to have it refused.
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot read {file!r}: {error.strerror}") from error
    return read_record(data)


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it is whole. One over the limit is cut just past it, and never held in full."""
    text = open_text(source)
    while line := text.readline(MAX_BYTES + len("\r\n")):
        yield line.removesuffix("\n").removesuffix("\r")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_BYTES)


def _standard_input() -> Iterator[str]:
    if sys.stdin is None:
        raise RecordError("cannot read standard input: it is closed")
    try:
        yield from read_lines(cast(io.BufferedReader, sys.stdin.buffer))
    except OSError as error:
        raise RecordError(f"cannot read standard input: {error.strerror}") from error


def _say(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a letter that the terminal lacks becomes a question mark
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(BROKEN_PIPE) from None
        raise SystemExit(f"thousand: cannot write the answer: {error.strerror}") from None

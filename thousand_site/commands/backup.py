"""Save the database and the secret key as one file."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from thousand_site.backups.archive import BackupError
from thousand_site.commands.records import STREAM


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"a new file; a folder, for a file in it named by the time; or {STREAM} for standard output",
    )


def run(args: argparse.Namespace) -> int:
    import django
    from django.db import DatabaseError

    django.setup()
    from thousand_site.backups.saving import save

    try:
        with _standard_output() if args.file == STREAM else _new_file(Path(args.file)) as file:
            save(file)
    except BackupError as error:
        sys.exit(f"thousand: {error}")
    except DatabaseError as error:
        sys.exit(f"thousand: cannot read the database: {error}")
    except OSError as error:
        sys.exit(f"thousand: cannot write {args.file!r}: {error.strerror}")
    return 0


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    if sys.stdout.isatty():
        raise BackupError("a backup is not for a terminal: redirect it to a file")
    yield sys.stdout.buffer
    sys.stdout.buffer.flush()


@contextmanager
def _new_file(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner may read it, and it gets its name only once it is whole and on the disk."""
    if path.is_dir():
        path /= f"thousand-{datetime.now(UTC):%Y%m%d-%H%M%S}.jsonl.gz"
    if path.exists():
        raise BackupError(f"{path} exists already, and is left as it is: give another name")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as draft:
            yield draft
            draft.flush()
            os.fsync(draft)
        Path(name).rename(path)
    finally:
        Path(name).unlink(missing_ok=True)
    print(f"Saved {path}")

"""Fill an empty database, of either kind, from a backup."""

import argparse
import os
import sys
from pathlib import Path

from thousand_site.backups.archive import BackupError, Reader
from thousand_site.commands.records import STREAM
from thousand_site.runtime.data_dir import secret_key


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=f"made by `thousand backup`; or {STREAM} for standard input"
    )
    parser.add_argument(
        "--new-key",
        action="store_true",
        help="do without the backup's secret key: everybody is signed out, and guests lose their matches",
    )


def run(args: argparse.Namespace) -> int:
    from django.db import DatabaseError

    try:
        with sys.stdin.buffer if args.file == STREAM else Path(args.file).open("rb") as file:
            backup = Reader(file)
            _restore(backup, new_key=args.new_key)
    except BackupError as error:
        sys.exit(f"thousand: {error}")
    except DatabaseError as error:
        sys.exit(f"thousand: cannot fill the database: {error}")
    except OSError as error:
        sys.exit(f"thousand: cannot read {args.file!r}: {error.strerror}")
    print(f"Restored the site as it was on {backup.header.made_at:%Y-%m-%d at %H:%M:%S} UTC.")
    return 0


def _restore(backup: Reader, *, new_key: bool) -> None:
    import django
    from django.conf import settings

    if not new_key and not os.environ.get("SECRET_KEY"):
        secret_key(backup.header.secret_key)  # before the settings generate another
    django.setup()
    from thousand_site.backups import restoring

    restoring.check_empty()  # the graver of the two faults
    if not new_key and backup.header.secret_key != settings.SECRET_KEY:
        raise BackupError(
            "the backup was made with another secret key, so nobody's cookie would work. Set SECRET_KEY to "
            "the one in its first line (`gzip -dc FILE | head -1`), or pass --new-key"
        )
    restoring.restore(backup)

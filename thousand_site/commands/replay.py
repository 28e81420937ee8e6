"""Check a record and print its score sheet."""

import argparse

from games.engine.position import position
from games.engine.replay import replay
from games.engine.sheet import score_sheet
from thousand_site.commands.records import STREAM, answer_in_json, answer_in_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"a record; or {STREAM} to answer each line of standard input with a line of JSON",
    )
    parser.add_argument("--json", action="store_true", help="print the position reached, as one line of JSON")


def run(args: argparse.Namespace) -> int:
    if args.json or args.file == STREAM:
        return answer_in_json(args.file, lambda record: position(replay(record).match))
    return answer_in_words(args.file, lambda record: score_sheet(replay(record)))

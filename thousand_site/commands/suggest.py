"""What a bot would do for the seat to act."""

import argparse

from games.bots import levels
from games.engine.errors import RecordError
from games.engine.record import Record
from games.engine.replay import replay
from games.engine.view import seat_view
from thousand_site.commands.records import STREAM, answer_in_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"a record; or {STREAM} to answer each line of standard input with a line of JSON",
    )
    choices = [level.value for level in levels.Level]
    parser.add_argument("--level", choices=choices, default="expert", help="(default: expert)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="fixes the choice (default: 0)")


def run(args: argparse.Namespace) -> int:
    def answer(record: Record) -> dict[str, str]:
        match = replay(record).match
        if match.to_act is None:
            cause = "the match is over" if match.over else "the next deal is not in the record"
            raise RecordError(f"nobody is to act: {cause}")
        return {"action": str(levels.choose(args.level, seat_view(match, match.to_act), args.seed))}

    return answer_in_json(args.file, answer)

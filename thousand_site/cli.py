"""The `thousand` command. Django is loaded only by the commands that need it."""

import argparse
import gc
import os
import sys
from importlib.metadata import version

from thousand_site.commands import arena, backup, beat, manage, replay, restore, serve, suggest, worker

GC_THRESHOLD = 10_000  # with Python's 700, collections slow the start and begin within every move
COMMANDS = {
    "serve": (serve, "run the site"),
    "worker": (worker, "play bot seats and fire timeouts, when REDIS_URL is set"),
    "beat": (beat, "schedule the sweep, when REDIS_URL is set; run exactly one"),
    "backup": (backup, "save the database and the secret key as one file, while the site runs"),
    "restore": (restore, "fill an empty SQLite or PostgreSQL database from a backup of either"),
    "replay": (replay, "check a record and print its score sheet"),
    "suggest": (suggest, "print what a bot would do next in a record"),
    "arena": (arena, "measure one bot against another"),
    "manage": (manage, "run a Django management command"),
}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    gc.set_threshold(GC_THRESHOLD)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "thousand_site.settings")
    if argv[:1] == ["manage"]:
        # Django reads its own flags, `--help` included.
        return manage.run(argparse.Namespace(arguments=argv[1:]))
    args = command_line().parse_args(argv)
    status: int = args.run(args)
    return status


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="thousand", description="The card game Thousand, as a site.")
    parser.add_argument("--version", action="version", version=version("thousand"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser

"""Bots against each other."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from games.bots.arena.entrants import NAMES, PROGRAM
from games.bots.arena.rounds import Contest, play_rounds
from games.bots.arena.summary import summarise
from games.engine.errors import ThousandError
from games.engine.options import PRESETS, read_rules

DEAL_LIMIT = 200  # unless the rules have one, for bots that overbid can sink for ever
RUN = 24  # deals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    who = f"{', '.join(NAMES)}, or '{PROGRAM}COMMAND' for a program that answers like `thousand suggest -`"
    parser.add_argument("bot", type=_entrant, metavar="BOT", help=f"the one to measure: {who}")
    parser.add_argument("opponent", type=_entrant, metavar="OPPONENT", help="the one in every other seat")
    parser.add_argument("--preset", choices=list(PRESETS), default="classic", help="(default: classic)")
    parser.add_argument("--players", type=int, choices=[2, 3, 4], default=3, help="(default: 3)")
    parser.add_argument(
        "--options", type=_options, default={}, metavar="JSON", help='changes, as in {"must_beat": true}'
    )
    parser.add_argument(
        "--rounds",
        type=_at_least(2),
        default=30,
        metavar="N",
        help="a round is a match from each seat, with the same cards (default: 30)",
    )
    parser.add_argument(
        "--no-target",
        action="store_true",
        help=f"play {RUN} deals a match, to 3000 with no barrel or lock, to measure the margin",
    )
    parser.add_argument("--seed", default="0", help="any text; it fixes cards and choices (default: 0)")
    parser.add_argument("--jobs", type=_at_least(1), metavar="N", help="processes (default: one a core)")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    try:
        contest = _contest(args)
        rounds = play_rounds(contest, args.rounds, args.jobs or os.cpu_count() or 1)
        found = summarise(list(tqdm(rounds, total=args.rounds, unit="round", leave=False, disable=None)))
    except ThousandError as error:
        print(f"thousand: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(json.dumps(found) if args.json else _in_words(contest, found))
    return 0


def _contest(args: argparse.Namespace) -> Contest:
    rules = read_rules({"preset": args.preset, "players": args.players, **args.options})
    rules = replace(rules, deal_limit=rules.deal_limit or DEAL_LIMIT)
    if args.no_target:
        rules = replace(rules, target=3000, end_zone="none")
    return Contest(args.bot, args.opponent, rules, args.seed, RUN if args.no_target else None)


def _in_words(contest: Contest, found: dict[str, Any]) -> str:
    def line(title: str, key: str, style: str) -> str:
        mean, low, high = (format(found[key][part], style) for part in ("mean", "low", "high"))
        return f"{title:<16}{mean:>7}   95% interval {low} to {high}"

    others = contest.rules.players - 1
    return "\n".join(
        [
            f"{contest.bot} against {others} × {contest.opponent}: {found['matches']} matches, "
            f"{found['deals']} deals",
            line("margin a deal", "margin", "+.1f"),
            line("matches won", "won", ".1%"),
            line("contracts made", "contracts_made", ".1%"),
            "thinking: median {median:.1f} ms, 99th percentile {p99:.1f} ms".format(**found["thinking_ms"]),
        ]
    )


def _entrant(text: str) -> str:
    if text not in NAMES and not text.startswith(PROGRAM):
        raise argparse.ArgumentTypeError(f"{text!r} is none of {', '.join(NAMES)} or '{PROGRAM}COMMAND'")
    return text


def _options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"not JSON: {error}") from None
    if not isinstance(options, dict):
        raise argparse.ArgumentTypeError('give an object, such as {"must_beat": true}')
    return options


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
        return int(text)

    return number

"""Explanations with their positions, to be read: `python -m tests.bench.explanations`.

The easy and the medium bot play, and the analysis explains some of their decisions, taking each kind in turn.
"""

import argparse
import os
from collections import defaultdict
from itertools import count, cycle, islice
from random import Random

import django
from django.utils import translation

from games.bots import judging, levels
from games.bots.explaining.facts import Kind, kind_of
from games.engine.deal import Phase
from games.engine.options import read_rules
from tests.bots.matches import play_match

PRESETS = ("classic", "polish", "russian_full")


def decisions(preset, players, level, secret):
    """Of the first seat, in a short match."""
    found = []

    def bot(view):
        action = levels.choose(level, view, 0)
        if view.seat == 0 and len(view.legal) > 1 and view.phase is not Phase.TALON:
            found.append((preset, view, action))
        return action

    play_match(read_rules({"preset": preset, "players": players, "deal_limit": 8}), [bot] * players, secret)
    return found


def position(view):
    def plays(trick):
        return " ".join(f"{played.seat}:{played.card}" for played in trick)

    yield f"scores {view.scores}, bolts {view.bolts}; you are seat 0 and hold {' '.join(view.hand)}"
    yield "calls " + ", ".join(f"{call.seat}:{call.bid or 'pass'}" for call in view.calls)
    if view.declarer is not None:
        gifts, talon = " ".join(gift.card for gift in view.gifts), " ".join(view.talon)
        yield f"seat {view.declarer} plays for {view.contract or view.bid}; talon {talon}; gifts {gifts}"
    if view.phase is Phase.PLAY:
        yield f"tricks {' | '.join(plays(trick.plays) for trick in view.tricks)}"
        yield f"totals {view.totals}; trump {view.trump}; on the table {plays(view.trick)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--seed", default="explanations")
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    translation.activate(arguments.language)
    from games.review.wording.phrases import in_a_line
    from games.review.wording.reasons import worded

    waiting, matches, rng = defaultdict(list), count(), Random(arguments.seed)
    for number, kind in enumerate(islice(cycle(Kind), arguments.count), 1):
        # Three in four are mistakes. The rest are whatever comes, as for a hint.
        while True:
            while not waiting[kind]:
                setup = rng.choice(PRESETS), rng.choice((3, 3, 3, 2)), rng.choice(("easy", "medium"))
                found = decisions(*setup, f"{arguments.seed} {next(matches)}")
                for one in rng.sample(found, min(len(found), 12)):
                    waiting[kind_of(*one[1:])].append(one)
            preset, view, action = waiting[kind].pop()
            if number % 4 == 0 or judging.judge(view, action, number).mistake:
                break
        verdict = judging.judge(view, action, number, explained=True)
        why = worded(verdict.explanation, view.rules, str(verdict.played))
        print(f"\n{number}. {kind}, {preset}: played {verdict.played}, the expert {verdict.best}")
        print(*(f"   {line}" for line in position(view)), sep="\n")
        print(*(f"   > {sentence}" for sentence in why.sentences), sep="\n")
        print("   " + "; ".join(f"{in_a_line(row.phrase)} {row.value:+} ±{row.noise}" for row in why.rows))


if __name__ == "__main__":
    main()

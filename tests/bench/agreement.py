"""What the analysis says of each bot: `python -m tests.bench.agreement`."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from games.bots import judging, levels
from games.bots.heuristics import rule_of_thumb
from games.engine.deal import Phase
from games.engine.options import read_rules
from tests.bots.matches import play_match

MATCHES, DEALS = 15, 10


def verdicts(level, number):
    found = []

    def judged(view):
        action = levels.choose(level, view, seed=10**12 + len(found))  # never a seed that the analysis uses
        if len(view.legal) > 1 and view.phase is not Phase.TALON:
            found.append(judging.judge(view, action, seed=len(found)))
        return action

    rules = read_rules({"preset": ("classic", "polish")[number % 2], "deal_limit": DEALS})
    play_match(rules, [judged, rule_of_thumb.choose, rule_of_thumb.choose], f"agreement {number}")
    return found


def main():
    print("| player | choices that mattered | the same as the expert's | mistakes in 100 decisions |")
    print("| --- " * 4 + "|")
    for level in levels.Level:
        with ProcessPoolExecutor() as workers:
            found = [one for match in workers.map(partial(verdicts, level), range(MATCHES)) for one in match]
        agreed = [one.played == one.best for one in found if one.mattered]
        mistakes = 100 * sum(one.mistake for one in found) / len(found)
        print(f"| {level} | {len(agreed)} | {sum(agreed) / len(agreed):.0%} | {mistakes:.1f} |", flush=True)


if __name__ == "__main__":
    main()

"""The bots' own ratings on the ladder: `python -m tests.bench.ladder`. Also its part of the Elo benchmark."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, stdev

from games.bots import levels, sprint, stand_in
from games.bots.heuristics import rule_of_thumb
from games.engine.actions import Play
from ratings.formulas import elo, ladder
from ratings.pools import LADDERS


def deal_of(preset, number):
    return sprint.dealt(sprint.rules_of(preset), f"bench {number // sprint.DEALS}", number % sprint.DEALS)


def slipping(chance, number):
    """In one deal all players draw the same numbers, so most play it alike, and it is thought out once."""
    rng = random.Random(number)

    def choose(view):
        cards = [action for action in view.legal if isinstance(action, Play)]
        slip, which = rng.random(), rng.random()
        return cards[int(which * len(cards))] if cards and slip < chance else rule_of_thumb.choose(view)

    return choose


def margins(deal, players, *, quick):
    expert = cache(partial(sprint.expert_choice, quick=quick))
    return [sprint.margin(sprint.play_out(deal, [player, expert, expert])[1]) for player in players]


def one_deal(chances, number):
    """Par, and each player's margin."""
    deal = deal_of("classic", number)
    return sprint.par(deal), margins(deal, [slipping(chance, number) for chance in chances], quick=True)


def season(pool, sprints, rng):
    """The ratings with par and without. Each player draws deals of their own, and puts them back."""
    with_par, without = [], []
    for player in range(len(pool[0][1])):
        drawn = [rng.choices(pool, k=sprint.DEALS) for _ in range(sprints)]
        with_par.append(rate([fmean(made[player] - par for par, made in deals) for deals in drawn]))
        without.append(rate([fmean(made[player] for _, made in deals) for deals in drawn]))
    return with_par, without


def rate(scores):
    rating = elo.START
    for played, score in enumerate(scores):
        rating += ladder.change(rating, played, ladder.performance(score, sprint.VERSION))
    return rating


def entrants(number):
    rng = random.Random(number)

    def any_card(view):
        cards = [action for action in view.legal if isinstance(action, Play)]
        return rng.choice(cards) if cards else levels.choose("easy", view, 0)

    return {
        **{level.value: partial(sprint.choice_of, level) for level in reversed(levels.Level)},
        "stand-in": stand_in.choose,
        "easy, with every card at random": any_card,
    }


def scores_of_bots(preset, number):
    deal = deal_of(preset, number)
    par = sprint.par(deal)
    return [margin - par for margin in margins(deal, entrants(number).values(), quick=False)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=720)
    parser.add_argument("--rules", nargs="+", choices=LADDERS, default=LADDERS)
    parser.add_argument("--cores", type=int)
    args = parser.parse_args()
    print("| rules | player | against par, a deal | rating |")
    print("| --- " * 4 + "|")
    for preset in args.rules:
        with ProcessPoolExecutor(args.cores) as workers:
            rows = list(workers.map(partial(scores_of_bots, preset), range(args.deals)))
        for name, scores in zip(entrants(0), zip(*rows, strict=True), strict=True):
            mean, error = fmean(scores), stdev(scores) / len(scores) ** 0.5
            rating = ladder.performance(mean, sprint.VERSION)
            print(f"| {preset} | {name} | {mean:+.1f} ± {error:.1f} | {rating:.0f} |", flush=True)


if __name__ == "__main__":
    main()

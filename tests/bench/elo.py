"""How well ratings find players of known strength: `python -m tests.bench.elo`.

Every match is played out by the engine, so the luck is the game's own. A player is the rule-of-thumb bot with
a fixed chance of playing a random card instead; the lower that chance, the stronger the player.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from statistics import correlation, mean, quantiles

from games.bots.heuristics import rule_of_thumb
from games.engine.actions import Play
from games.engine.options import read_rules
from ratings.formulas import elo
from tests.bench import ladder
from tests.bots.matches import play_match

PLAYERS = 30
WORST = 0.3  # the weakest player's chance of a random card
CHECKPOINTS = (20, 50, 200)
SPRINTS = (20, 83, 200)  # 83 are 498 deals, about as many as in 20 matches
POOLS = {"classic": {"preset": "classic"}, "duel": {"preset": "polish", "players": 2, "bomb_limit": 3}}


def places(pool, players, secret):
    rng = random.Random(secret)

    def choose(view):
        cards = [action for action in view.legal if isinstance(action, Play)]
        slips = cards and rng.random() < WORST * players[view.seat] / (PLAYERS - 1)
        return rng.choice(cards) if slips else rule_of_thumb.choose(view)

    rules = read_rules(POOLS[pool] | {"deal_limit": 60})
    return list(zip(players, play_match(rules, [choose] * len(players), secret)[0].places, strict=True))


def one_round(pool, number):
    """Everybody plays once, against opponents drawn at random."""
    order, size = random.Random(number).sample(range(PLAYERS), PLAYERS), POOLS[pool].get("players", 3)
    return [places(pool, order[at : at + size], f"{number} {at}") for at in range(0, PLAYERS, size)]


def rate(rounds):
    ratings = [elo.START] * PLAYERS
    for games, matches in enumerate(rounds):
        for match in matches:
            finishers = [elo.Finisher(ratings[player], games, place) for player, place in match]
            for (player, _), change in zip(match, elo.changes(finishers), strict=True):
                ratings[player] += change
    return ratings


def rank_correlation(ratings):
    """The players are numbered from the strongest."""
    players = list(range(len(ratings)))
    return correlation(sorted(players, key=lambda player: -ratings[player]), players)


def cell(seasons):
    found = [rank_correlation(ratings) for ratings in seasons]
    low, *_, high = quantiles(found, n=20)
    return f"{mean(found):.2f} ({low:.2f} to {high:.2f})"


def line(seasons, field):
    cells = [cell(ratings[:field] for ratings in seasons[games]) for games in CHECKPOINTS]
    spread = mean(ratings[0] - ratings[field - 1] for ratings in seasons[CHECKPOINTS[-1]])
    return f"{spread:.0f} | {' | '.join(cells)}"


def matches(args):
    rng = random.Random(0)
    print("| pool | players compared | points from first to last | 20 games | 50 games | 200 games |")
    print("| --- " * 6 + "|")
    for pool in POOLS:
        with ProcessPoolExecutor(args.cores) as workers:
            rounds = list(workers.map(one_round, [pool] * args.rounds, range(args.rounds)))
        seasons = {games: [rate(rng.sample(rounds, games)) for _ in range(200)] for games in CHECKPOINTS}
        for field in (PLAYERS, 10):
            print(f"| `{pool}` | the best {field} | {line(seasons, field)} |", flush=True)


def sprints(args):
    rng, best = random.Random(0), [WORST * player / (PLAYERS - 1) for player in range(10)]
    with ProcessPoolExecutor(args.cores) as workers:
        pool = list(workers.map(ladder.one_deal, [best] * args.deals, range(args.deals)))
    seasons = [[ladder.season(pool, count, rng) for _ in range(1000)] for count in SPRINTS]
    print("| the best 10 on the ladder |", " | ".join(f"{count} sprints" for count in SPRINTS), "|")
    print("| --- " * 4 + "|")
    for column, name in enumerate(("against par", "without par")):
        print(f"| {name} |", " | ".join(cell(both[column] for both in drawn) for drawn in seasons), "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--deals", type=int, default=4000, help="that the ladder's seasons are drawn from")
    parser.add_argument("--only", choices=["matches", "sprints"])
    parser.add_argument("--cores", type=int)
    args = parser.parse_args()
    for part in (matches, sprints):
        if args.only in (None, part.__name__):
            part(args)


if __name__ == "__main__":
    main()

"""The medium bot against itself and against stand-ins: `python -m tests.bench.self_play`."""

import argparse
from statistics import median

from games.bots import stand_in
from games.bots.heuristics import rule_of_thumb
from games.engine.options import read_rules
from tests.bots.matches import play_match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()
    secrets = [f"{args.seed} {number}" for number in range(args.matches)]
    print("| rules | contracts made | deals bombed | deals a match, median | wins against stand-ins |")
    print("| --- | --- | --- | --- | --- |")
    for preset, players in [("classic", 3), ("polish", 3), ("polish", 2)]:
        rules = read_rules({"preset": preset, "players": players, "deal_limit": 200})
        matches = [play_match(rules, [rule_of_thumb.choose] * players, secret)[1] for secret in secrets]
        deals = [deal for match in matches for deal in match]
        played = [deal.made for deal in deals if not deal.bombed]
        mixed = [rule_of_thumb.choose] + [stand_in.choose] * (players - 1)
        wins = sum(play_match(rules, mixed, secret)[0].places[0] == 1 for secret in secrets)
        made, bombed = sum(played) / len(played), 1 - len(played) / len(deals)
        cells = f"{made:.0%} | {bombed:.0%} | {median(map(len, matches)):.0f} | {wins / len(secrets):.0%}"
        print(f"| {preset}, {players} players | {cells} |")


if __name__ == "__main__":
    main()

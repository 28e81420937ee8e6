"""The ladder's rating: a running mean of performances, measured from par."""

from ratings.pools import Pool

# What playing exactly to par is worth, by the bots' version. A stronger expert gets a higher figure,
# so that the medium bot keeps its rating. No line may change, for the ledger is rebuilt from them.
PAR_RATINGS = {1: 2000, 2: 2050}
SCALE = 15  # rating points for a point a deal
START_WEIGHT = 5  # the starting rating counts as this many sprints, so that one lucky sprint tops no board
MEMORY = 50  # sprints; a new one never counts for less than one in so many

# The bots' own ratings, as `python -m tests.bench.ladder` measures them.
LANDMARKS: dict[str, dict[str, int]] = {
    Pool.LADDER_CLASSIC: {"expert": 2037, "strong": 1930, "medium": 1768, "easy": 1550},
    Pool.LADDER_POLISH: {"expert": 2037, "strong": 1920, "medium": 1823, "easy": 1668},
    Pool.LADDER_RUSSIAN: {"expert": 2041, "strong": 1940, "medium": 1790, "easy": 1560},
}


def performance(score: float, bots_version: int) -> float:
    """Of a mean score a deal, against par."""
    return PAR_RATINGS[bots_version] + SCALE * score


def change(rating: float, sprints: int, performed: float) -> float:
    return (performed - rating) / min(START_WEIGHT + sprints + 1, MEMORY)

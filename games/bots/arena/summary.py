"""What the rounds add up to. Matches of one round share their cards, so a round is one observation."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any

from games.bots.arena.rounds import Round

Z = NormalDist().inv_cdf(0.975)


def summarise(rounds: Sequence[Round]) -> dict[str, Any]:
    """These keys are what `thousand arena --json` prints."""
    times = sorted(seconds for one in rounds for seconds in one.thinking)
    return {
        "matches": sum(one.matches for one in rounds),
        "deals": sum(one.deals for one in rounds),
        "margin": ratio([(one.margin, one.deals) for one in rounds]),
        "won": share([(one.won, one.matches) for one in rounds]),
        "contracts_made": share([(one.made, one.contracts) for one in rounds]),
        "thinking_ms": {
            name: 1000 * times[int(part * len(times))] if times else 0.0
            for name, part in [("median", 0.5), ("p99", 0.99)]
        },
    }


def ratio(pairs: Sequence[tuple[float, int]]) -> dict[str, float]:
    """The ratio of the sums, with its 95% interval. It needs two pairs."""
    size, count = max(sum(under for _, under in pairs), 1), len(pairs)
    mean = sum(over for over, _ in pairs) / size
    error = sqrt(sum((over - mean * under) ** 2 for over, under in pairs) * count / (count - 1)) / size
    reach = _student(count - 1) * error
    return {"mean": mean, "low": mean - reach, "high": mean + reach}


def share(pairs: Sequence[tuple[float, int]]) -> dict[str, float]:
    found = ratio(pairs)
    # All or none has no spread to go by: the rule of three gives the interval.
    if found["mean"] in (0, 1):
        found["low"], found["high"] = found["mean"] - 3 / len(pairs), found["mean"] + 3 / len(pairs)
    return {key: min(max(value, 0.0), 1.0) for key, value in found.items()}


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by Fisher's series."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)

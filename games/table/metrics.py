"""What this process has done at tables. `docs/monitoring.md` explains each."""

from functools import cache

from prometheus_client import Counter, Histogram

moves_by = cache(Counter("thousand_moves", "Moves committed", ["mover"]).labels)
MOVE_SECONDS = Histogram(
    "thousand_move_seconds",
    "From a player's move arriving to its answer being sent",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
TIMEOUT_LATENESS = Histogram(
    "thousand_timeout_lateness_seconds",
    "From a player's time running out to the timeout",
    buckets=(0.5, 1, 2, 3, 5, 10, 30, 60, 300),
)

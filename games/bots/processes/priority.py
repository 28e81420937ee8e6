"""Leaving the cores to people's moves."""

import os

NICENESS = 10  # any lower a priority, and a busy machine would starve the process


def lower_priority() -> None:
    """Unless it is that low already. On Linux this holds for the calling thread, and those that it starts."""
    wanted = int(os.environ.get("THOUSAND_NICENESS", "").strip() or NICENESS)  # a child has no settings
    if hasattr(os, "nice"):
        os.nice(max(0, wanted - os.nice(0)))

"""Why one action is better than another, as figures. `review/wording/reasons.py` puts them into words."""

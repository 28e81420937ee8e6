"""The expert: it imagines the hidden cards, and plays each choice out with a learned policy."""

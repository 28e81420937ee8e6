"""One sprint, whatever it is played for: its cards, its start and end, and its score beside par."""

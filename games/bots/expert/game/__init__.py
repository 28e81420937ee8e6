"""The game as compiled code sees it."""

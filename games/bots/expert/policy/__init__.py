"""How each seat bids and plays in an imagined world."""

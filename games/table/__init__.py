"""A match being played: committing actions, clocks, the socket and what falls due."""

"""A table's socket: what it takes from a client, and what it sends."""

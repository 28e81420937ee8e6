"""Sockets, pub/sub and heartbeats. Nothing here knows a table or a card."""

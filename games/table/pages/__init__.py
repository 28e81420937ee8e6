"""A table over HTTP: its record, its score sheet, and what happened since a player left."""

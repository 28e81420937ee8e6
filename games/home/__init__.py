"""The front page, the lobby's page and my games, put together from the other features."""

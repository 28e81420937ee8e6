"""The moderators' pages, and what their acts do to a player."""

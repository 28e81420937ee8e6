"""Telling players things: on the site, by mail and by web push."""

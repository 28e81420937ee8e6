"""What the site holds about a player: handing it over, erasing it, and letting it expire."""

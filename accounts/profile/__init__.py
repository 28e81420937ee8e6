"""What a player chooses for themselves: a face, a time zone, and which notices to get."""

"""What players are told of their matches."""

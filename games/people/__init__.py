"""What needs both users and matches."""

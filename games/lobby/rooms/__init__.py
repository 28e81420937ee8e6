"""Tables that have not begun: opening, inviting, seating, starting and clearing away."""

"""Moves that nobody has to make: forced ones, standing orders, and bots' turns."""

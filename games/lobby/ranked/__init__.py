"""Ranked play: the queues, who is matched with whom, and rating the result."""

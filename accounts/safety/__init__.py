"""Keeping players from harm by others: blocks, reports, and text that is fit to show."""

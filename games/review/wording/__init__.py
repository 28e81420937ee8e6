"""Actions, and why one is better than another, in words."""

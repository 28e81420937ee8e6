"""The day's deals, their standings and their reminder."""

"""Time at a table: clocks, deadlines, timeouts, vacation, downtime and the scheduler."""

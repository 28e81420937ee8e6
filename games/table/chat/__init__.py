"""Chat at a table. It makes no version of the table, and never waits for its lock."""

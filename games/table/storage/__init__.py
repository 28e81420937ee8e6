"""Reading and writing a table's rows, its snapshot and its log."""

"""The expert's opinion of a finished match."""

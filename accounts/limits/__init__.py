"""Rate limits: their figures, who is counted, and where the counts are kept."""

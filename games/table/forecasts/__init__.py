"""What a choice would do to the score, so that the table can say so beforehand."""
